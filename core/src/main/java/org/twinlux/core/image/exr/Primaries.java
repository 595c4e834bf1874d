package org.twinlux.core.image.exr;

import java.nio.ByteBuffer;
import org.joml.Matrix3d;
import org.joml.Vector3d;
import org.twinlux.core.image.Image;

/** An RGB colour space, as the matrix that takes its colours to CIE XYZ. */
record Primaries(Matrix3d toXyz) {
    static final Primaries REC_709 = of(0.64, 0.33, 0.30, 0.60, 0.15, 0.06, 0.3127, 0.3290);

    /** Writers round the chromaticities of one space in different ways. */
    private static final double SAME = 2e-3;

    static Primaries read(ByteBuffer in) {
        double[] xy = new double[8];
        for (int i = 0; i < xy.length; i++) {
            xy[i] = in.getFloat();
        }
        Primaries primaries = of(xy);
        Bytes.check(primaries.toXyz.isFinite(), "its chromaticities span no colour space");
        return primaries;
    }

    /** From x and y of red, green, blue and white. */
    private static Primaries of(double... xy) {
        Matrix3d directions = new Matrix3d(xyz(xy, 0), xyz(xy, 2), xyz(xy, 4));
        Vector3d white = xyz(xy, 6).div(xy[7]);
        return new Primaries(directions.scale(directions.invert(new Matrix3d()).transform(white)));
    }

    private static Vector3d xyz(double[] xy, int at) {
        return new Vector3d(xy[at], xy[at + 1], 1 - xy[at] - xy[at + 1]);
    }

    /** In place, from Y, (R - Y) / Y and (B - Y) / Y. */
    void chromaToRgb(Image image) {
        float[] values = image.values();
        for (int i = 0; i < values.length; i += 3) {
            double y = values[i];
            double r = y * (values[i + 1] + 1);
            double b = y * (values[i + 2] + 1);
            values[i] = (float) r;
            values[i + 1] = (float) ((y - toXyz.m01 * r - toXyz.m21 * b) / toXyz.m11);
            values[i + 2] = (float) b;
        }
    }

    /** In place, keeping XYZ: the white point is not adapted, as in Mitsuba. */
    void toRec709(Image image) {
        if (image.channels() == 1 || toXyz.equals(REC_709.toXyz, SAME)) {
            return;
        }
        Matrix3d matrix = REC_709.toXyz.invert(new Matrix3d()).mul(toXyz);
        float[] values = image.values();
        Vector3d color = new Vector3d();
        for (int i = 0; i < values.length; i += 3) {
            matrix.transform(color.set(values[i], values[i + 1], values[i + 2]));
            values[i] = (float) color.x;
            values[i + 1] = (float) color.y;
            values[i + 2] = (float) color.z;
        }
    }
}
