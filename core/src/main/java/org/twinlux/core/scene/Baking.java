package org.twinlux.core.scene;

import static org.twinlux.core.InputException.require;

import org.jspecify.annotations.Nullable;

/**
 * What a shape asks of a light map.
 *
 * @param density its texels along a unit of length, relative to other shapes
 * @param scales whether a larger instance gets more texels
 * @param proxy a simpler mesh in the shape's own coordinates, which is baked in its place
 */
public record Baking(
        double density, boolean scales, @Nullable Mesh proxy) {
    public static final Baking DEFAULT = new Baking(1, true, null);

    public Baking {
        require(density >= 1e-3 && density <= 1e3, "a light map's density must lie between 0.001 and 1000");
    }
}
