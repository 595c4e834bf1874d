package org.twinlux.core.scene;

import static org.twinlux.core.InputException.require;

import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * A surface in the scene.
 *
 * @param name how messages refer to it: its ID, or its place in the file
 * @param radiance what it emits from its front, if it is a light
 */
public record Shape(
        String name,
        Geometry geometry,
        Transform toWorld,
        boolean flipNormals,
        Material material,
        @Nullable Texture radiance,
        Baking baking) {
    private static final String BACK = "the back of ";

    public Shape {
        require(geometry instanceof Mesh || toWorld.determinant() != 0, "the shape's transform flattens space");
        require(radiance == null || radiance.min() >= 0, "a light's radiance must not be negative");
        require(geometry instanceof Mesh || baking.proxy() == null, "only a mesh can have a light-map proxy");
    }

    public Shape(
            String name,
            Geometry geometry,
            Transform toWorld,
            boolean flipNormals,
            Material material,
            @Nullable Texture radiance) {
        this(name, geometry, toWorld, flipNormals, material, radiance, Baking.DEFAULT);
    }

    public static Shape of(String name, Geometry geometry, Transform toWorld, Material material) {
        return new Shape(name, geometry, toWorld, false, material, null);
    }

    /** The surface that makes this light shine backwards too. Every ray crosses it. */
    public Shape back(Mesh behind) {
        return new Shape(BACK + name, behind, toWorld, false, Material.absent(), radiance);
    }

    /** Whether a reader added it as the {@link #back} of a light. */
    public boolean isBack() {
        return name.startsWith(BACK) && material.equals(Material.absent());
    }

    public Shape emitting(Texture radiance) {
        return new Shape(name, geometry, toWorld, flipNormals, material, radiance, baking);
    }

    public Shape placed(Transform toWorld) {
        return new Shape(name, geometry, toWorld, flipNormals, material, radiance, baking);
    }

    public Shape withGeometry(Geometry geometry) {
        return new Shape(name, geometry, toWorld, flipNormals, material, radiance, baking);
    }

    public Shape withMaterial(Material material) {
        return new Shape(name, geometry, toWorld, flipNormals, material, radiance, baking);
    }

    public Shape withBaking(Baking baking) {
        return new Shape(name, geometry, toWorld, flipNormals, material, radiance, baking);
    }

    /** Widens a box until it holds the shape, or for a quadric the cube around it. */
    public void enclose(Vector3d low, Vector3d high) {
        float[] positions = (geometry instanceof Mesh mesh ? mesh : Mesh.CUBE).positions();
        Vector3d p = new Vector3d();
        for (int i = 0; i < positions.length; i += 3) {
            float z = geometry == Quadric.CYLINDER ? Math.max(positions[i + 2], 0) : positions[i + 2];
            toWorld.matrix().transformPosition(p.set(positions[i], positions[i + 1], z));
            low.min(p);
            high.max(p);
        }
    }

    public Shape flipped() {
        return new Shape(name, geometry, toWorld, !flipNormals, material, radiance, baking);
    }
}
