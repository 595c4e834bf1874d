package org.twinlux.cpu.realtime;

import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.math.Floats;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.realtime.RealtimeFrame;
import org.twinlux.core.realtime.RealtimeParameters;
import org.twinlux.core.realtime.Sheet;
import org.twinlux.core.svgf.FramePlane;
import org.twinlux.core.svgf.NoisyFrame;
import org.twinlux.cpu.light.Lights;
import org.twinlux.cpu.path.PathSetup;

/** What all passes of a frame share. Its methods are inlined, so they may take and return vectors. */
record Scope(RealtimeFrame frame, PathSetup setup, NoisyFrame planes, Sheets sheets) {
    RealtimeParameters parameters() {
        return frame.plan().parameters();
    }

    CompiledScene scene() {
        return frame.shot().scene();
    }

    /** New ones, for one thread. */
    Lights lights() {
        return new Lights(scene(), setup.lightPicks(), setup.parameters());
    }

    int width() {
        return planes.width();
    }

    /** The number of a pixel, or -1 if it lies beyond the film. */
    int pixelAt(int x, int y) {
        return x >= 0 && x < planes.width() && y >= 0 && y < planes.height() ? y * planes.width() + x : -1;
    }

    /** The pixel that showed this one's point in the last frame, or -1. */
    int oldPixel(int pixel) {
        int row = pixel / width();
        float x = pixel % width() + 0.5f + planes.get(FramePlane.MOTION, pixel, 0);
        float y = row + 0.5f + planes.get(FramePlane.MOTION, pixel, 1);
        return pixelAt((int) Floats.floor(x), (int) Floats.floor(y));
    }

    /** Where {@link Sheet#HITS} holds a pixel of this frame, or of the one before. */
    int hitEntry(int pixel, int age) {
        return ((frame.index() - age) & 1) * planes.pixels() + pixel;
    }

    float get(FramePlane plane, int pixel) {
        return planes.get(plane, pixel, 0);
    }

    Vec3 get3(FramePlane plane, int pixel) {
        return new Vec3(planes.get(plane, pixel, 0), planes.get(plane, pixel, 1), planes.get(plane, pixel, 2));
    }

    void set(FramePlane plane, int pixel, Vec3 value) {
        planes.set(plane, pixel, value.x(), value.y(), value.z());
    }

    void add(FramePlane plane, int pixel, Vec3 value) {
        set(plane, pixel, get3(plane, pixel).plus(value));
    }

    /** The depth of a pixel's tangent plane, so many pixels from its centre. */
    float depthNear(int pixel, float dx, float dy) {
        return get(FramePlane.DEPTH, pixel)
                + dx * planes.get(FramePlane.DEPTH_GRADIENT, pixel, 0)
                + dy * planes.get(FramePlane.DEPTH_GRADIENT, pixel, 1);
    }
}
