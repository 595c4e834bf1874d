package org.twinlux.core.compile;

import org.jspecify.annotations.Nullable;
import org.twinlux.core.scene.Material;
import org.twinlux.core.scene.Shape;
import org.twinlux.core.scene.Texture;

/**
 * What shading needs to know of one shape.
 *
 * @param light its number in the light table, or -1
 * @param masked whether rays may pass through it
 * @param specular whether it scatters into single directions only
 * @param textured whether anything on it depends on UV
 * @param oriented whether its material depends on the direction of dp/du
 * @param shape as it stood when the scene was compiled
 */
public record Part(
        String name,
        Material material,
        int light,
        boolean masked,
        boolean specular,
        boolean textured,
        boolean oriented,
        Shape shape) {
    static Part of(Shape shape, int light) {
        Material material = shape.material();
        boolean oriented = material.flattened().anyMatch(Part::isOriented);
        boolean textured = varies(shape.radiance())
                || material.flattened().flatMap(m -> m.textures().stream()).anyMatch(Part::varies);
        boolean specular = material.flattened()
                .noneMatch(m -> m instanceof Material.Diffuse
                        || m instanceof Material.Translucent
                        || m instanceof Material.Plastic
                        || m.roughness() != null);
        return new Part(
                shape.name(),
                material,
                light,
                material.contains(Material.Mask.class),
                specular,
                textured,
                oriented,
                shape);
    }

    private static boolean varies(@Nullable Texture texture) {
        return texture != null && !(texture instanceof Texture.Constant);
    }

    private static boolean isOriented(Material material) {
        Material.Roughness roughness = material.roughness();
        return material instanceof Material.Perturbed
                || (roughness != null && !roughness.alphaU().equals(roughness.alphaV()));
    }
}
