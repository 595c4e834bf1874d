package org.twinlux.experiments.golden;

import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.twinlux.core.scene.Film;
import org.twinlux.core.scene.Filter;
import org.twinlux.experiments.render.Framing;
import org.twinlux.experiments.verify.Stage;
import org.twinlux.experiments.verify.Tolerance;

/**
 * What the user asked a golden to be.
 *
 * @param scene a built-in name, or a path from the folder of goldens
 * @param size such as 64x36, or {@link #DEFAULT}
 * @param filter a name, or {@link #DEFAULT}
 * @param spp the steps of one replicate, or 0 to choose them by the size
 * @param tiles along the longer side
 */
public record Recipe(
        String scene,
        String method,
        SortedMap<String, String> variables,
        SortedMap<String, String> settings,
        String size,
        String filter,
        int spp,
        Tolerance tolerance,
        int tiles) {
    public static final String DEFAULT = "default";

    private static final int SIDE = 48;
    private static final int TILES = 4;

    public static Recipe of(String scene, String method) {
        return new Recipe(
                scene, method, new TreeMap<>(), new TreeMap<>(), DEFAULT, DEFAULT, 0, Tolerance.OUTSIDE, TILES);
    }

    /** The entries of both; the second's win. */
    public static SortedMap<String, String> merged(Map<String, String> old, Map<String, String> changes) {
        SortedMap<String, String> merged = new TreeMap<>(old);
        merged.putAll(changes);
        return merged;
    }

    boolean isFor(Recipe other) {
        return scene.equals(other.scene) && method.equals(other.method);
    }

    Film film(Film own) {
        return new Framing(
                        size.equals(DEFAULT) ? Stage.shrunk(own, SIDE) : Framing.Size.parse(size),
                        filter.equals(DEFAULT) ? null : Filter.named(filter))
                .applyTo(own);
    }
}
