package org.twinlux.core.lightmap;

import static org.twinlux.core.InputException.require;

import java.lang.ref.SoftReference;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.atlas.Atlas;
import org.twinlux.core.atlas.AtlasSettings;
import org.twinlux.core.atlas.Proxies;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.scene.Scene;

/** A scene with its materials reduced, both in full and with proxies in place of its meshes, and the atlases of that. */
final class Unwrapped {
    /** Sites are numbered in floats. */
    private static final int MOST_TEXELS = 1 << 24;

    private static SoftReference<@Nullable Unwrapped> last = new SoftReference<>(null);

    final CompiledScene full;
    final CompiledScene proxies;
    private final CompiledScene original;
    private final Map<AtlasSettings, Atlas> atlases = new HashMap<>();

    Unwrapped(CompiledScene original, Scene scene) {
        this.original = original;
        full = compile(Reduction.of(scene), original);
        proxies = compile(Proxies.of(full.source()), full);
    }

    /** A study starts many runs of one scene in a row, so the last is kept while memory allows. */
    @SuppressWarnings("ReferenceEquality") // comparing contents would cost as much as unwrapping
    static synchronized Unwrapped of(CompiledScene scene) {
        Unwrapped known = last.get();
        if (known == null || known.original != scene) {
            known = new Unwrapped(scene, scene.source());
            last = new SoftReference<>(known);
        }
        return known;
    }

    synchronized Atlas atlas(AtlasSettings settings) {
        Atlas atlas = atlases.computeIfAbsent(settings, _ -> Atlas.of(proxies, settings));
        require(
                atlas.charts().length < MOST_TEXELS,
                "an atlas of %dx%d is too large to bake: ask for fewer texels",
                atlas.width(),
                atlas.height());
        return atlas;
    }

    private static CompiledScene compile(Scene scene, CompiledScene known) {
        return scene.equals(known.source()) ? known : CompiledScene.of(scene);
    }
}
