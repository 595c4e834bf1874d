package org.twinlux.experiments.golden;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.load.Scenes;
import org.twinlux.core.method.Method;
import org.twinlux.core.method.Parameters;
import org.twinlux.core.scene.ContentHash;
import org.twinlux.core.scene.Film;
import org.twinlux.core.scene.Scene;
import org.twinlux.experiments.render.Framing;
import org.twinlux.experiments.render.Renderer;
import org.twinlux.experiments.verify.Plan;
import org.twinlux.experiments.verify.Stage;

/** A recipe with its scene loaded, as it is today. */
record Staging(Recipe recipe, Stage stage) {
    private static final int SAMPLES_PER_REPLICATE = 1 << 17;

    static Staging load(Recipe recipe, GoldenFolder folder) {
        Scene scene = Scenes.load(folder.locate(recipe.scene()), Path.of(""), recipe.variables());
        return new Staging(recipe, new Stage(recipe.scene(), CompiledScene.of(scene), recipe.film(scene.film())));
    }

    Renderer<?> renderer(Method<?> method, Map<String, String> changes) {
        return Renderer.controlled(
                method, Recipe.merged(recipe.settings(), changes), stage.scene().source());
    }

    /** Of one replicate. */
    int steps() {
        return recipe.spp() > 0 ? recipe.spp() : Plan.stepsFor(stage.film(), SAMPLES_PER_REPLICATE);
    }

    /** An unbiased method's settings change only its noise, except for the depth. Any other's may change its image. */
    SortedMap<String, String> basis(Renderer<?> renderer) {
        SortedMap<String, String> basis = new TreeMap<>(renderer.settings());
        if (renderer.convergence() == Method.Convergence.UNBIASED) {
            basis.keySet().retainAll(List.of(Parameters.MAX_DEPTH));
        } else {
            basis.put("spp", Integer.toString(steps()));
        }
        Film film = stage.film();
        basis.put("scene", ContentHash.of(stage.scene().source()));
        basis.put("film", film.width() + "x" + film.height() + " " + Framing.name(film.filter()));
        return basis;
    }
}
