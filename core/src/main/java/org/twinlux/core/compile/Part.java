package org.twinlux.core.compile;

import static org.twinlux.core.InputException.require;

import java.util.stream.Stream;
import org.twinlux.core.scene.Material;
import org.twinlux.core.scene.Mesh;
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
 * @param extras how many vertices after each of its own the second UV and the colour lie, or 0 if none are read
 */
public record Part(
        String name,
        Material material,
        int light,
        boolean masked,
        boolean specular,
        boolean textured,
        boolean oriented,
        Shape shape,
        int extras) {
    static Part of(Shape shape, int light) {
        Material material = shape.material();
        boolean oriented = material.flattened().anyMatch(Part::isOriented);
        boolean textured = !textures(shape).allMatch(Texture.Constant.class::isInstance);
        boolean specular = material.flattened()
                .noneMatch(m -> m instanceof Material.Diffuse
                        || m instanceof Material.Translucent
                        || m instanceof Material.Plastic
                        || m instanceof Material.Layered
                        || m.roughness() != null);
        return new Part(
                shape.name(),
                material,
                light,
                material.contains(Material.Mask.class),
                specular,
                textured,
                oriented,
                shape,
                extras(shape));
    }

    static int extras(Shape shape) {
        boolean read = textures(shape)
                .anyMatch(texture -> texture instanceof Texture.Product(var factors)
                        && factors.stream().anyMatch(factor -> factor.source() != Texture.Source.UVS));
        require(!read || shape.geometry() instanceof Mesh, "%s has no second UVs or vertex colours", shape.name());
        return read ? ((Mesh) shape.geometry()).vertexCount() : 0;
    }

    private static Stream<Texture> textures(Shape shape) {
        return Stream.concat(
                Stream.ofNullable(shape.radiance()),
                shape.material().flattened().flatMap(m -> m.textures().stream()));
    }

    private static boolean isOriented(Material material) {
        Material.Roughness roughness = material.roughness();
        return material instanceof Material.Perturbed
                || (material instanceof Material.Principled m && !Material.isZero(m.anisotropy()))
                || (roughness != null && !roughness.alphaU().equals(roughness.alphaV()));
    }
}
