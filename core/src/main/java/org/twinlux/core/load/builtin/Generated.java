package org.twinlux.core.load.builtin;

import static java.lang.StrictMath.cos;
import static java.lang.StrictMath.sin;

import java.util.function.BiFunction;
import org.twinlux.core.Names;
import org.twinlux.core.image.Image;
import org.twinlux.core.image.Srgb;
import org.twinlux.core.image.Texels;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.scene.Mesh;

/** The bitmaps and meshes that a scene names as {@code built-in:NAME}. StrictMath makes them equal on every machine. */
public final class Generated {
    private static final double TAU = 2 * Math.PI;
    private static final int SIZE = 256;
    private static final Vec3 SUN = new Vec3(-0.62f, 0.62f, 0.48f).normalized();
    private static final double SUN_RADIUS = Math.toRadians(6);

    private enum Bitmap {
        SKY,
        WOOD,
        STAINED_GLASS,
        LATTICE,
        DIMPLES,
        RIPPLES
    }

    private enum Model {
        KNOT,
        VASE
    }

    private Generated() {}

    public static Texels bitmap(String name) {
        return switch (Names.parse(Bitmap.class, "built-in bitmap", name)) {
            case SKY -> sky();
            case WOOD -> paint(2 * SIZE, true, Generated::wood);
            case STAINED_GLASS -> paint(SIZE / 4, true, Generated::stainedGlass);
            case LATTICE -> paint(SIZE / 4, false, (u, v) -> Vec3.all(step(0.36, 0.40, cellRadius(u, v))));
            case DIMPLES -> paint(SIZE / 4, false, (u, v) -> Vec3.all(step(0, 0.48, cellRadius(u, v))));
            case RIPPLES -> paint(SIZE, false, Generated::ripples);
        };
    }

    public static Mesh mesh(String name) {
        return switch (Names.parse(Model.class, "built-in mesh", name)) {
            case KNOT -> Surfaces.knot(192, 24);
            case VASE -> Surfaces.vase();
        };
    }

    /** A blue sky with a pale horizon, a brown ground and a sun that gives an irradiance of about 2. */
    private static Texels sky() {
        Image image = Image.black(2 * SIZE, SIZE, 3);
        for (int y = 0; y < image.height(); y++) {
            double theta = Math.PI * y / (image.height() - 1);
            for (int x = 0; x < image.width(); x++) {
                double phi = TAU * (x + 0.5) / image.width();
                Vec3 d = Vec3.of(sin(theta) * sin(phi), cos(theta), -sin(theta) * cos(phi));
                double angle = StrictMath.acos(Math.min(1, d.dot(SUN)));
                new Vec3(0.62f, 0.62f, 0.62f)
                        .mix(new Vec3(0.16f, 0.28f, 0.55f), step(-0.2, 0.7, d.y()))
                        .mix(new Vec3(0.14f, 0.12f, 0.1f), step(0, 0.08, -d.y()))
                        .plus(1 - step(0.7 * SUN_RADIUS, 1.3 * SUN_RADIUS, angle), new Vec3(76, 65, 50))
                        .store(image.values(), 3 * (y * image.width() + x));
            }
        }
        return Texels.of(image);
    }

    /** Deep blue overhead and warm at the horizon, most of all towards +x; with no sun. */
    static Texels dusk() {
        return paint(
                SIZE / 2,
                true,
                (u, v) -> new Vec3(0.1f, 0.17f, 0.38f)
                        .mix(
                                Vec3.of(0.62 + 0.25 * sin(TAU * u), 0.42 + 0.08 * sin(TAU * u), 0.38),
                                step(0.3, 0.52, v)));
    }

    /** Four planks along u. */
    private static Vec3 wood(double u, double v) {
        int plank = (int) (4 * v);
        double across = 4 * v - plank;
        double wander =
                0.5 * sin(TAU * u + 2.3 * plank + 2 * across) + 0.15 * sin(3 * TAU * u + 5 * plank + 7 * across);
        double rings = 0.5 + 0.3 * sin(TAU * (6 * across + wander)) + 0.2 * sin(TAU * (17 * across + 2 * wander));
        float groove = 0.25f + 0.75f * step(0, 0.02, Math.min(across, 1 - across));
        return new Vec3(0.26f, 0.13f, 0.055f)
                .mix(new Vec3(0.42f, 0.25f, 0.12f), (float) rings)
                .times(groove * (float) (1 + 0.15 * sin(2.4 * plank)));
    }

    /** Four by four panes of different hues between dark bars. */
    private static Vec3 stainedGlass(double u, double v) {
        double hue = (5 * Math.floor(4 * u) + 3 * Math.floor(4 * v)) / 16;
        double edge = Math.max(Math.abs(4 * u % 1 - 0.5), Math.abs(4 * v % 1 - 0.5));
        Vec3 wave = Vec3.of(cos(TAU * hue), cos(TAU * (hue + 1.0 / 3)), cos(TAU * (hue + 2.0 / 3)));
        return edge > 0.44 ? Vec3.ZERO : Vec3.all(0.52f).plus(0.48f, wave);
    }

    /** The normals of diagonal waves, stored as (n + 1) / 2. */
    private static Vec3 ripples(double u, double v) {
        double slope = 0.35 * cos(TAU * (4 * (u + v) + 0.3 * sin(TAU * (u - v))));
        return Vec3.all(0.5f).plus(0.5f, Vec3.of(slope, slope, 1).normalized());
    }

    private static double cellRadius(double u, double v) {
        return StrictMath.hypot(u - 0.5, v - 0.5);
    }

    static Texels paint(int size, boolean srgb, BiFunction<Double, Double, Vec3> colorAt) {
        int[] words = new int[size * size];
        for (int y = 0; y < size; y++) {
            for (int x = 0; x < size; x++) {
                Vec3 color = colorAt.apply((x + 0.5) / size, (y + 0.5) / size);
                for (int channel = 0; channel < 3; channel++) {
                    double value = srgb ? Srgb.encode(color.get(channel)) : color.get(channel);
                    words[y * size + x] |= Math.clamp(Math.round(255 * value), 0, 255) << (16 - 8 * channel);
                }
            }
        }
        return Texels.ofBytes(size, size, words, srgb);
    }

    /** Rises smoothly from 0 to 1 as x goes from {@code from} to {@code to}. */
    static float step(double from, double to, double x) {
        double t = Math.clamp((x - from) / (to - from), 0, 1);
        return (float) (t * t * (3 - 2 * t));
    }
}
