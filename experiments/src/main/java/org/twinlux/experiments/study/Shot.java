package org.twinlux.experiments.study;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.twinlux.core.scene.ContentHash;
import org.twinlux.core.scene.Film;
import org.twinlux.core.scene.Scene;

/** A scene on its film, as a study loads it or as a method sees it. Hashes are worked out once. */
public final class Shot {
    private final Scene scene;
    private final ContentHash hasher;
    private final String hash;
    private final Map<Integer, String> frameHashes = new HashMap<>();
    private final Map<List<?>, Shot> relatives;

    Shot(Scene scene) {
        this(scene, new ContentHash(), new HashMap<>());
        relatives.put(List.of(hash, film()), this);
    }

    private Shot(Scene scene, ContentHash hasher, Map<List<?>, Shot> relatives) {
        this.scene = scene;
        this.hasher = hasher;
        this.relatives = relatives;
        hash = hasher.next(scene);
    }

    /** The shot of a scene that was made from this one. Equal contents give the same object. */
    Shot derive(Scene changed) {
        Shot shot = new Shot(changed, hasher, relatives);
        return relatives.computeIfAbsent(List.of(shot.hash, shot.film()), _ -> shot);
    }

    public Scene scene() {
        return scene;
    }

    public Film film() {
        return scene.film();
    }

    /** Of all frames. */
    public String hash() {
        return hash;
    }

    /** Equal for frames that look alike. */
    public String hash(int frame) {
        return frameHashes.computeIfAbsent(frame, _ -> hasher.next(scene.frozenAt(frame)));
    }
}
