package org.twinlux.core.atlas;

import java.util.List;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.image.Layers;
import org.twinlux.core.math.Vec3;

/** A run that bakes light maps, which {@code twinlux bake} can write out. */
public interface Baked {
    /**
     * A grid of probes. Probe (i, j, k) lies at {@code first + (i, j, k) * spacing}, in the space of the compiled scene.
     *
     * @param coefficients of radiance in real spherical harmonics: red, green and blue of each of {@code harmonics},
     *     for each probe, with i running fastest and k slowest
     */
    record Volume(Vec3 first, Vec3 spacing, int countX, int countY, int countZ, int harmonics, float[] coefficients) {}

    Atlas atlas();

    /** The scene with its full meshes, and with the materials that were baked. */
    CompiledScene shown();

    /** For hits on that scene. */
    AtlasMap shownMap();

    /** Whether a placement of that scene, or the world for -1, moves and so has nothing in the light map. */
    boolean litByVolume(int placement);

    /** Images of the atlas's size, ready to show: irradiance as the colour, and others by name. */
    Layers maps();

    List<Volume> volumes();
}
