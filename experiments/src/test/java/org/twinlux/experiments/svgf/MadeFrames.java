package org.twinlux.experiments.svgf;

import java.util.List;
import java.util.Random;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.svgf.FramePlane;
import org.twinlux.core.svgf.NoisyFrame;
import org.twinlux.core.svgf.Signal;

/** Frames made by hand, with no renderer behind them. */
final class MadeFrames {
    /** No multiple of a vector or a work group. */
    static final int WIDTH = 37;

    static final int HEIGHT = 19;

    @FunctionalInterface
    interface Grey {
        double at(int x, int y);
    }

    private MadeFrames() {}

    /** A still white wall that faces the camera, with this direct light. */
    static NoisyFrame wall(int width, int height, Grey light) {
        NoisyFrame frame = new NoisyFrame(width, height);
        fill(frame, FramePlane.DEPTH, (_, _) -> 2);
        fill(frame, FramePlane.PREVIOUS_DEPTH, (_, _) -> 2);
        fill(frame, FramePlane.ALBEDO, (_, _) -> 1);
        fill(frame, FramePlane.DIRECT, light);
        for (int pixel = 0; pixel < frame.pixels(); pixel++) {
            face(frame, pixel, new Vec3(0, 0, 1));
        }
        return frame;
    }

    static NoisyFrame wall(Grey light) {
        return wall(WIDTH, HEIGHT, light);
    }

    /** Gives all of the plane's components the same value. */
    static void fill(NoisyFrame frame, FramePlane plane, Grey value) {
        for (int pixel = 0; pixel < frame.pixels(); pixel++) {
            float grey = (float) value.at(pixel % frame.width(), pixel / frame.width());
            for (int component = 0; component < plane.components(); component++) {
                frame.plane(plane, component)[pixel] = grey;
            }
        }
    }

    static void face(NoisyFrame frame, int pixel, Vec3 normal) {
        for (FramePlane plane : List.of(FramePlane.NORMAL, FramePlane.GEOMETRIC_NORMAL, FramePlane.PREVIOUS_NORMAL)) {
            frame.set(plane, pixel, normal.x(), normal.y(), normal.z());
        }
    }

    /**
     * Something for every switch: a pan along a slanted, bumpy wall under a strip of sky, four cards that slide over it
     * and each differ from it in one way, and noisy light that has holes, fireflies and a shadow, and dims at frame 3.
     */
    static NoisyFrame busy(int index) {
        Random random = new Random(index);
        NoisyFrame frame = new NoisyFrame(WIDTH, HEIGHT);
        for (int pixel = 0; pixel < frame.pixels(); pixel++) {
            int x = pixel % WIDTH;
            int y = pixel / WIDTH;
            frame.set(FramePlane.MOTION, pixel, 0.37f, -0.02f);
            frame.set(FramePlane.SPECULAR_MOTION, pixel, -1.2f, 0.3f);
            frame.set(FramePlane.EMISSION, pixel, y < 2 ? 0.5f : 0, 0.01f, 0);
            if (y >= 2) {
                surface(frame, x, y, index);
                light(frame, pixel, (x > 20 ? 0.2f : 1) * (index >= 3 ? 0.3f : 1), random);
            }
        }
        return frame;
    }

    private static void surface(NoisyFrame frame, int x, int y, int index) {
        int pixel = y * WIDTH + x;
        float along = x + 0.37f * index;
        int card = Math.abs(x - 8 - 2.6f * index) < 4 ? (y - 2) / 4 : -1;
        if (card >= 0) {
            frame.set(FramePlane.MOTION, pixel, -2.6f, 0);
        }
        float depth = (card == 0 ? 2 : 3) + 0.02f * along + 0.005f * y;
        frame.set(FramePlane.DEPTH, pixel, depth);
        frame.set(FramePlane.PREVIOUS_DEPTH, pixel, depth);
        frame.set(FramePlane.DEPTH_GRADIENT, pixel, 0.02f, 0.005f);
        frame.set(FramePlane.ID, pixel, card == 1 ? 7 : 1);
        face(frame, pixel, card == 2 ? new Vec3(0.6f, 0, 0.8f) : new Vec3(0, 0, 1));
        Vec3 bump = new Vec3(card == 2 ? 0.75f : 0, 0.1f * (float) Math.sin(along + y), 1).normalized();
        frame.set(FramePlane.NORMAL, pixel, bump.x(), bump.y(), bump.z());
        frame.set(FramePlane.ROUGHNESS, pixel, card == 3 ? 0.6f : 0.1f);
        float albedo = ((int) along / 3 + y / 3) % 2 == 0 ? 0.8f : 0.05f;
        float diffuse = x < 33 ? 1 : 0;
        frame.set(FramePlane.ALBEDO, pixel, diffuse * albedo, diffuse * 0.5f * albedo, diffuse * 0.3f);
        float specular = x > 4 ? 0.2f : 0;
        frame.set(FramePlane.SPECULAR_ALBEDO, pixel, specular, specular, 0.5f * specular);
    }

    private static void light(NoisyFrame frame, int pixel, float mean, Random random) {
        for (Signal signal : Signal.values()) {
            float chance = random.nextFloat();
            float grey = chance < 0.05f ? Float.NaN : chance < 0.07f ? 20 * mean : mean * (0.2f + random.nextFloat());
            frame.set(signal.plane(), pixel, grey * random.nextFloat(), grey, grey * random.nextFloat());
        }
    }
}
