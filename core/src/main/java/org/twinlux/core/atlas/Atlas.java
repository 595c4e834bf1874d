package org.twinlux.core.atlas;

import java.util.List;
import java.util.stream.IntStream;
import org.twinlux.core.compile.CompiledScene;

/**
 * A rectangle of texels for all the surfaces of a scene. Texel {@code y * width + x} has its centre at (x + 0.5, y +
 * 0.5). A chart is one side of one patch of one placement; odd charts are backs.
 *
 * <p>A chart owns every texel to which a bilinear lookup on it gives weight. Those without locations are its padding,
 * for dilation to fill. Taps of no weight may be another chart's, but lie inside the rectangle.
 *
 * @param charts by texel, or -1
 * @param chartPlacements by chart; -1 for triangles in world space
 * @param firstLocations by texel, and one more: where its sample locations begin
 * @param locationTriangles by location; -1 on a quadric
 * @param locationPoints three floats a location: the second and third barycentric coordinates and 0, or the point on a
 *     quadric in its own frame
 * @param notes what the user should know, such as a UV set that could not be used
 */
public record Atlas(
        int width,
        int height,
        AtlasMap map,
        int[] charts,
        int[] chartPlacements,
        int[] firstLocations,
        int[] locationTriangles,
        float[] locationPoints,
        List<String> notes) {
    /** Depends on nothing but its arguments. */
    public static Atlas of(CompiledScene scene, AtlasSettings settings) {
        return new Unwrapper(scene, settings).atlas();
    }

    /** The map for hits on the {@code full} meshes, if this atlas was made for their {@link Proxies}. */
    @SuppressWarnings("ReferenceEquality") // a scene with no proxies is its own
    public AtlasMap lentTo(CompiledScene proxies, CompiledScene full) {
        return proxies == full ? map : new Loan(map, proxies, full).map();
    }

    public int locationCount(int texel) {
        return firstLocations[texel + 1] - firstLocations[texel];
    }

    /** How many texels have locations. */
    public int texels() {
        return (int) IntStream.range(0, charts.length)
                .filter(texel -> locationCount(texel) > 0)
                .count();
    }
}
