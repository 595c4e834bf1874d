package org.twinlux.experiments.verify;

import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.method.Method;
import org.twinlux.core.scene.Film;
import org.twinlux.core.scene.Scene;
import org.twinlux.experiments.render.Framing;

/** A scene by the user's name for it, and the film that it is checked on. */
public record Stage(String name, CompiledScene scene, Film film) {
    /** The film's shape, with no side over {@code side}. Regions' means need many samples, not many pixels. */
    public static Framing.Size shrunk(Film film, int side) {
        double scale = Math.min(1, (double) side / Math.max(film.width(), film.height()));
        return new Framing.Size((int) Math.max(1, Math.round(scale * film.width())), (int)
                Math.max(1, Math.round(scale * film.height())));
    }

    /** As the method sees it. */
    Stage framedBy(Method<?> method) {
        Scene own = scene.source().seenBy(scene.source().camera(), film);
        Scene framed = method.framing(own);
        return framed.equals(own) ? this : new Stage(name, CompiledScene.of(framed), framed.film());
    }
}
