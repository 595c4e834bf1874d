package org.twinlux.cpu.svgf;

import java.util.Arrays;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.svgf.Step;

/** A buffer: four planes on a {@link Grid}, whose margins always read as absent light. */
final class Quad {
    final float[] x;
    final float[] y;
    final float[] z;
    final float[] w;
    final float[][] planes;

    Quad(int size) {
        x = new float[size];
        y = new float[size];
        z = new float[size];
        w = new float[size];
        planes = new float[][] {x, y, z, w};
        Arrays.fill(w, Step.ABSENT);
    }

    Vec3 xyz(int at) {
        return new Vec3(x[at], y[at], z[at]);
    }

    void set(int at, float first, float second, float third, float fourth) {
        x[at] = first;
        y[at] = second;
        z[at] = third;
        w[at] = fourth;
    }

    void copy(Quad source, int at, int count) {
        for (int i = 0; i < planes.length; i++) {
            System.arraycopy(source.planes[i], at, planes[i], at, count);
        }
    }
}
