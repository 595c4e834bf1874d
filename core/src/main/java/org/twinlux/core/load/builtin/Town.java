package org.twinlux.core.load.builtin;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.joml.Vector3d;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.scene.Light;
import org.twinlux.core.scene.Material;
import org.twinlux.core.scene.Mesh;
import org.twinlux.core.scene.Quadric;
import org.twinlux.core.scene.Scene;
import org.twinlux.core.scene.Shape;
import org.twinlux.core.scene.Texture;
import org.twinlux.core.scene.Transform;

/**
 * The hundred blocks of {@code many-lights}, each with a hundred lights: 48 point lanterns, 32 lamps that are emitting
 * squares, and 20 spots. No emitter faces the camera, so all of an image's noise comes from lighting the surfaces.
 */
final class Town {
    private static final int BLOCKS = 10;
    private static final double PITCH = 12;

    /** Half the width of a block, without its streets. */
    private static final double PLOT = 3.6;

    private static final Material HOUSING = new Material.Diffuse(Texture.of(0));
    private static final Material LEAVES = matte(0.25f, 0.5f, 0.2f);
    private static final List<Material> WALLS =
            List.of(matte(0.7f, 0.68f, 0.62f), matte(0.62f, 0.45f, 0.36f), matte(0.5f, 0.56f, 0.62f));
    private static final Vec3 WARM = new Vec3(1, 0.62f, 0.3f);
    private static final List<Vec3> COLORS = List.of(
            new Vec3(1, 0.12f, 0.08f),
            new Vec3(1, 0.5f, 0.08f),
            new Vec3(0.15f, 0.8f, 0.45f),
            new Vec3(0.12f, 0.45f, 1),
            new Vec3(0.85f, 0.15f, 0.9f),
            new Vec3(0.8f, 0.85f, 1));

    /** Its sequence is part of the Java specification. */
    private final Random random = new Random(1);

    private final List<Shape> shapes;
    private final List<Light> lights = new ArrayList<>();

    private Town(Scene ground) {
        shapes = new ArrayList<>(ground.shapes());
    }

    static Scene on(Scene ground) {
        Town town = new Town(ground);
        for (int block = 0; block < BLOCKS * BLOCKS; block++) {
            int row = block / BLOCKS;
            town.addBlock(Transform.translate(
                    PITCH * (block % BLOCKS - 0.5 * (BLOCKS - 1)), 0, PITCH * (row - 0.5 * (BLOCKS - 1))));
        }
        return new Scene(
                ground.camera(),
                ground.film(),
                ground.maxDepth(),
                ground.samplesPerPixel(),
                town.shapes,
                List.of(),
                town.lights);
    }

    private void addBlock(Transform block) {
        boolean park = random.nextInt(5) == 0;
        Vec3 flood = any(COLORS);
        for (int side = 0; side < 4; side++) {
            Transform quarter = Transform.rotate(0, 1, 0, 90 * side).then(block);
            double height = park ? addTree(quarter) : addHouse(quarter);
            addLanterns(quarter, height);
            addLamps(quarter);
            addSpots(quarter, flood);
        }
    }

    /** This and {@link #addTree} fill the quarter of a block where x and z are positive, and return their height. */
    private double addHouse(Transform quarter) {
        double height = 2 + 6 * random.nextDouble() * random.nextDouble();
        double half = 0.5 * PLOT - 0.25 * random.nextDouble();
        Material wall = any(WALLS);
        addBox("house", half, -0.1, height, wall, quarter);
        addBox("cornice", half + 0.12, height - 0.45, height - 0.3, wall, quarter);
        addBox("roof house", 0.35 * half, height - 0.1, height + 0.9, wall, quarter);
        return height;
    }

    private double addTree(Transform quarter) {
        double radius = 0.8 + 0.5 * random.nextDouble();
        addBox("trunk", 0.12, -0.1, 2, WALLS.get(1), quarter);
        Transform crown =
                Transform.scale(radius, radius, radius).then(Transform.translate(0.5 * PLOT, 1.6 + radius, 0.5 * PLOT));
        shapes.add(Shape.of("crown", Quadric.SPHERE, crown.then(quarter), LEAVES));
        return 1 + 2 * radius;
    }

    private void addBox(String name, double half, double bottom, double top, Material material, Transform quarter) {
        Transform box = Transform.scale(half, (top - bottom) / 2, half)
                .then(Transform.translate(0.5 * PLOT, (top + bottom) / 2, 0.5 * PLOT));
        shapes.add(Shape.of(name, Mesh.CUBE, box.then(quarter), material));
    }

    /** A sagging string of eight along the street, and four on the roof. */
    private void addLanterns(Transform quarter, double roof) {
        Vec3 color = any(COLORS);
        for (int i = 0; i < 8; i++) {
            double along = (i - 3.5) / 3.5;
            Vector3d place = point(quarter, PLOT * along, 1.3 + 0.6 * along * along, PLOT + 1.7);
            lights.add(new Light.Point(place, color.times(0.5f * strength())));
        }
        for (int i = 0; i < 4; i++) {
            Vector3d place = point(quarter, PLOT * (i < 2 ? 0.2 : 0.8), roof + 0.7, PLOT * (i % 2 == 0 ? 0.2 : 0.8));
            lights.add(new Light.Point(place, any(COLORS).mix(WARM, 0.5f).times(0.3f * strength())));
        }
    }

    private void addLamps(Transform quarter) {
        for (int i = 0; i < 8; i++) {
            Transform lamp = Transform.scale(0.05, 0.05, 0.05)
                    .then(Transform.rotate(1, 0, 0, 90))
                    .then(Transform.translate(1.2 * (i - 3.5), 1.1, PLOT + 1));
            shapes.add(Shape.of("lamp", Mesh.RECTANGLE, lamp.then(quarter), HOUSING)
                    .emitting(Texture.of(WARM.times(50 * strength()))));
        }
    }

    /** They graze the walls from below. */
    private void addSpots(Transform quarter, Vec3 color) {
        for (int i = 0; i < 5; i++) {
            Transform aim = Transform.rotate(1, 0, 0, -108).then(Transform.translate(1.4 * (i - 2), 0.1, PLOT + 0.7));
            lights.add(new Light.Spot(aim.then(quarter), color.times(4 * strength()), 12, 26, Texture.of(1)));
        }
    }

    /** From 0.1 to 10, and mostly low. */
    private float strength() {
        return (float) StrictMath.pow(10, random.nextDouble() + random.nextDouble() - 1);
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static Vector3d point(Transform toWorld, double x, double y, double z) {
        return toWorld.matrix().transformPosition(new Vector3d(x, y, z));
    }

    private static Material matte(float red, float green, float blue) {
        return new Material.Diffuse(Texture.of(new Vec3(red, green, blue)));
    }
}
