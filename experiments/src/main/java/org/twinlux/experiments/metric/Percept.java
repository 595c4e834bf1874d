package org.twinlux.experiments.metric;

import java.util.Arrays;
import org.joml.Matrix3f;
import org.joml.Matrix3fc;
import org.joml.Vector3f;
import org.twinlux.core.image.Image;

/**
 * An image as the observer of FLIP (Andersson et al. 2020) takes it in: blurred as the eye blurs it, in CIELAB with
 * chroma fading in the dark (the Hunt effect), and with the strength of its edges and points.
 */
record Percept(Plane lightness, Plane a, Plane b, Plane edges, Plane points) {
    /** A screen 0.7 m wide, of 3840 pixels, seen from 0.7 m. */
    private static final double PIXELS_PER_DEGREE = 3840 * Math.PI / 180;

    /** Linear RGB to XYZ, with each of X, Y and Z divided by the white's. */
    private static final Matrix3fc TO_XYZ = relativeToWhite(new Matrix3f()
            .setColumn(0, 0.4123866f, 0.2126368f, 0.0193306f)
            .setColumn(1, 0.3575915f, 0.715183f, 0.1191972f)
            .setColumn(2, 0.1804505f, 0.0721802f, 0.9503726f));

    private static final Matrix3fc TO_RGB = TO_XYZ.invert(new Matrix3f());

    /** Contrast sensitivities are sums of terms a sqrt(pi / b) exp(-pi^2 x^2 / b), with x in degrees. */
    private static final int BLUR_RADIUS = (int) Math.ceil(3 * blurSigma(0.04));

    private static final double[] ACHROMATIC = Plane.gaussian(BLUR_RADIUS, blurSigma(0.0047));
    private static final double[] RED_GREEN = Plane.gaussian(BLUR_RADIUS, blurSigma(0.0053));
    private static final double[] BLUE_YELLOW_WIDE = Plane.gaussian(BLUR_RADIUS, blurSigma(0.04));
    private static final double[] BLUE_YELLOW_NARROW = Plane.gaussian(BLUR_RADIUS, blurSigma(0.025));
    private static final float WIDE_SHARE = (float) (volume(34.1, 0.04) / (volume(34.1, 0.04) + volume(13.5, 0.025)));

    /** Edges and points are found by the first and second derivatives of a Gaussian 0.082 degrees wide. */
    private static final double SIGMA = 0.5 * 0.082 * PIXELS_PER_DEGREE;

    private static final int FEATURE_RADIUS = (int) Math.ceil(3 * SIGMA);
    private static final double[] SMOOTH = Plane.gaussian(FEATURE_RADIUS, SIGMA);
    private static final double[] EDGE = balanced(Plane.kernel(FEATURE_RADIUS, x -> -x));
    private static final double[] POINT = balanced(Plane.kernel(FEATURE_RADIUS, x -> x * x / (SIGMA * SIGMA) - 1));

    /**
     * Of values clipped to [0, 1]. The paper's YCxCz is an affine map of Y, X - Y and Y - Z, which the normalised filters
     * commute with.
     */
    static Percept of(Image image) {
        float[] rgb = Plane.rgb(image);
        Plane luminance = Plane.black(image);
        Plane redGreen = Plane.black(image);
        Plane blueYellow = Plane.black(image);
        luminance.eachRow(y -> {
            Vector3f color = new Vector3f();
            for (int x = 0, i = 3 * y * image.width(); x < image.width(); x++, i += 3) {
                clip(color.set(rgb[i], rgb[i + 1], rgb[i + 2])).mul(TO_XYZ);
                luminance.rows()[y][x] = color.y;
                redGreen.rows()[y][x] = color.x - color.y;
                blueYellow.rows()[y][x] = color.y - color.z;
            }
        });
        Percept percept = new Percept(
                luminance.filtered(ACHROMATIC, ACHROMATIC),
                redGreen.filtered(RED_GREEN, RED_GREEN),
                blueYellow.filtered(BLUE_YELLOW_WIDE, BLUE_YELLOW_WIDE),
                strength(luminance, EDGE),
                strength(luminance, POINT));
        Plane narrow = blueYellow.filtered(BLUE_YELLOW_NARROW, BLUE_YELLOW_NARROW);
        narrow.eachRow(y -> toLab(
                percept.lightness.rows()[y], percept.a.rows()[y], percept.b.rows()[y], narrow.rows()[y]));
        return percept;
    }

    /** The HyAB distance between the colours of one pixel. */
    double colorDistance(Percept other, int x, int y) {
        double da = a.at(x, y) - other.a.at(x, y);
        double db = b.at(x, y) - other.b.at(x, y);
        return Math.abs(lightness.at(x, y) - other.lightness.at(x, y)) + Math.sqrt(da * da + db * db);
    }

    /** From 0 to 1. */
    double featureDistance(Percept other, int x, int y) {
        return Math.max(
                        Math.abs(edges.at(x, y) - other.edges.at(x, y)),
                        Math.abs(points.at(x, y) - other.points.at(x, y)))
                / Math.sqrt(2);
    }

    /** Replaces a row's blurred opponent colours by their L, a and b. */
    private static void toLab(float[] luminance, float[] redGreen, float[] wide, float[] narrow) {
        Vector3f color = new Vector3f();
        for (int x = 0; x < luminance.length; x++) {
            float yellow = WIDE_SHARE * wide[x] + (1 - WIDE_SHARE) * narrow[x];
            color.set(luminance[x] + redGreen[x], luminance[x], luminance[x] - yellow);
            clip(color.mul(TO_RGB)).mul(TO_XYZ);
            double fy = labCurve(color.y);
            double lightness = 116 * fy - 16;
            luminance[x] = (float) lightness;
            redGreen[x] = (float) (0.01 * lightness * 500 * (labCurve(color.x) - fy));
            wide[x] = (float) (0.01 * lightness * 200 * (fy - labCurve(color.z)));
        }
    }

    private static Plane strength(Plane luminance, double[] detector) {
        Plane along = luminance.filtered(detector, SMOOTH);
        Plane across = luminance.filtered(SMOOTH, detector);
        along.eachRow(y -> {
            float[] dx = along.rows()[y];
            float[] dy = across.rows()[y];
            for (int x = 0; x < dx.length; x++) {
                dx[x] = (float) Math.sqrt(dx[x] * dx[x] + dy[x] * dy[x]);
            }
        });
        return along;
    }

    private static Vector3f clip(Vector3f rgb) {
        return rgb.set(Math.clamp(rgb.x, 0, 1), Math.clamp(rgb.y, 0, 1), Math.clamp(rgb.z, 0, 1));
    }

    private static double labCurve(double value) {
        double delta = 6.0 / 29;
        return value > delta * delta * delta ? Math.cbrt(value) : value / (3 * delta * delta) + 4.0 / 29;
    }

    private static Matrix3f relativeToWhite(Matrix3f toXyz) {
        Vector3f white = new Vector3f(1).mul(toXyz);
        return toXyz.scaleLocal(1 / white.x, 1 / white.y, 1 / white.z);
    }

    private static double blurSigma(double b) {
        return Math.sqrt(b / 2) / Math.PI * PIXELS_PER_DEGREE;
    }

    /** The sum of one term of a contrast sensitivity over the square of pixels that it covers. */
    private static double volume(double a, double b) {
        double line = Arrays.stream(Plane.kernel(BLUR_RADIUS, x -> Math.exp(-0.5 * Math.pow(x / blurSigma(b), 2))))
                .sum();
        return a * Math.sqrt(Math.PI / b) * line * line;
    }

    /** The factors times the Gaussian, scaled so that the positive weights sum to 1 and the negative ones to -1. */
    private static double[] balanced(double[] factors) {
        double[] kernel = new double[factors.length];
        Arrays.setAll(kernel, i -> factors[i] * SMOOTH[i]);
        double positive = Arrays.stream(kernel).filter(weight -> weight > 0).sum();
        double negative = positive - Arrays.stream(kernel).sum();
        return Arrays.stream(kernel)
                .map(weight -> weight / (weight > 0 ? positive : negative))
                .toArray();
    }
}
