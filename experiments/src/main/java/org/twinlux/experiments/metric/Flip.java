package org.twinlux.experiments.metric;

import java.util.Arrays;
import java.util.function.ToDoubleFunction;
import org.joml.Matrix3d;
import org.joml.Matrix3dc;
import org.joml.Vector3d;
import org.twinlux.core.image.Image;
import org.twinlux.core.math.Vec3;

/** LDR-FLIP (Andersson et al. 2020): the difference that an observer sees on flipping between two images. */
final class Flip implements Metric {
    /** A screen 0.7 m wide, of 3840 pixels, seen from 0.7 m. */
    private static final double PIXELS_PER_DEGREE = 3840 * Math.PI / 180;

    private static final double Q_COLOR = 0.7;
    private static final double P_COLOR = 0.4;
    private static final double P_THRESHOLD = 0.95;
    private static final double Q_FEATURE = 0.5;

    /** Linear RGB to XYZ, with each of X, Y and Z divided by the white's. */
    private static final Matrix3dc TO_XYZ = relativeToWhite(new Matrix3d(
            0.4123866, 0.2126368, 0.0193306, 0.3575915, 0.7151830, 0.1191972, 0.1804505, 0.0721802, 0.9503726));

    private static final Matrix3dc TO_RGB = TO_XYZ.invert(new Matrix3d());
    private static final double MAX_COLOR_DISTANCE =
            colorDistance(huntLab(new Vector3d(0, 1, 0)), huntLab(new Vector3d(0, 0, 1)));

    /** Contrast sensitivities are sums of terms a sqrt(pi / b) exp(-pi^2 x^2 / b), with x in degrees. */
    private static final int BLUR_RADIUS = (int) Math.ceil(3 * blurSigma(0.04));

    private static final double[] ACHROMATIC = Plane.gaussian(BLUR_RADIUS, blurSigma(0.0047));
    private static final double[] RED_GREEN = Plane.gaussian(BLUR_RADIUS, blurSigma(0.0053));
    private static final double[] BLUE_YELLOW_WIDE = Plane.gaussian(BLUR_RADIUS, blurSigma(0.04));
    private static final double[] BLUE_YELLOW_NARROW = Plane.gaussian(BLUR_RADIUS, blurSigma(0.025));
    private static final double WIDE_SHARE = volume(34.1, 0.04) / (volume(34.1, 0.04) + volume(13.5, 0.025));

    /** Edges and points are found by the first and second derivatives of a Gaussian 0.082 degrees wide. */
    private static final double SIGMA = 0.5 * 0.082 * PIXELS_PER_DEGREE;

    private static final int FEATURE_RADIUS = (int) Math.ceil(3 * SIGMA);
    private static final double[] SMOOTH = Plane.gaussian(FEATURE_RADIUS, SIGMA);
    private static final double[] EDGE = balanced(Plane.kernel(FEATURE_RADIUS, x -> -x));
    private static final double[] POINT = balanced(Plane.kernel(FEATURE_RADIUS, x -> x * x / (SIGMA * SIGMA) - 1));

    /** An image as the observer takes it in. */
    private record Percept(double[] labs, Plane edges, Plane points) {
        Vector3d lab(int pixel) {
            return new Vector3d(labs[3 * pixel], labs[3 * pixel + 1], labs[3 * pixel + 2]);
        }
    }

    @Override
    public String name() {
        return "flip";
    }

    @Override
    public String formula() {
        return "mean LDR-FLIP of values clipped to [0, 1], at 67 pixels per degree";
    }

    @Override
    public ToDoubleFunction<Image> against(Image reference) {
        Percept r = perceive(reference);
        return test -> {
            Percept t = perceive(test);
            double sum = 0;
            for (int pixel = 0; pixel < test.pixels(); pixel++) {
                double feature = Math.max(
                        Math.abs(t.edges.at(pixel) - r.edges.at(pixel)),
                        Math.abs(t.points.at(pixel) - r.points.at(pixel)));
                double color = compressed(colorDistance(t.lab(pixel), r.lab(pixel)));
                sum += Math.pow(color, 1 - Math.pow(feature / Math.sqrt(2), Q_FEATURE));
            }
            return sum / test.pixels();
        };
    }

    /** The paper's YCxCz is an affine map of Y, X - Y and Y - Z, which the normalised filters commute with. */
    private static Percept perceive(Image image) {
        Plane y = component(image, 0, 1, 0);
        Plane achromatic = y.filtered(ACHROMATIC, ACHROMATIC);
        Plane redGreen = component(image, 1, -1, 0).filtered(RED_GREEN, RED_GREEN);
        Plane blueYellow = component(image, 0, 1, -1);
        Plane wide = blueYellow.filtered(BLUE_YELLOW_WIDE, BLUE_YELLOW_WIDE);
        Plane narrow = blueYellow.filtered(BLUE_YELLOW_NARROW, BLUE_YELLOW_NARROW);
        double[] labs = new double[3 * image.pixels()];
        for (int pixel = 0; pixel < image.pixels(); pixel++) {
            double luminance = achromatic.at(pixel);
            double yellow = WIDE_SHARE * wide.at(pixel) + (1 - WIDE_SHARE) * narrow.at(pixel);
            Vector3d rgb = new Vector3d(luminance + redGreen.at(pixel), luminance, luminance - yellow).mul(TO_RGB);
            Vector3d lab = huntLab(clipped(rgb.x, rgb.y, rgb.z));
            for (int axis = 0; axis < 3; axis++) {
                labs[3 * pixel + axis] = lab.get(axis);
            }
        }
        return new Percept(labs, strength(image, y, EDGE), strength(image, y, POINT));
    }

    private static Plane component(Image image, double x, double y, double z) {
        return Plane.over(image, pixel -> {
            Vec3 rgb = image.color(pixel);
            return clipped(rgb.x(), rgb.y(), rgb.z()).mul(TO_XYZ).dot(x, y, z);
        });
    }

    private static Plane strength(Image size, Plane luminance, double[] detector) {
        Plane dx = luminance.filtered(detector, SMOOTH);
        Plane dy = luminance.filtered(SMOOTH, detector);
        return Plane.over(size, pixel -> Math.sqrt(dx.at(pixel) * dx.at(pixel) + dy.at(pixel) * dy.at(pixel)));
    }

    private static Vector3d clipped(double r, double g, double b) {
        return new Vector3d(Math.clamp(r, 0, 1), Math.clamp(g, 0, 1), Math.clamp(b, 0, 1));
    }

    /** CIELAB, with chroma fading in the dark (the Hunt effect). */
    private static Vector3d huntLab(Vector3d rgb) {
        Vector3d xyz = rgb.mul(TO_XYZ, new Vector3d());
        double y = labCurve(xyz.y);
        double lightness = 116 * y - 16;
        double hunt = 0.01 * lightness;
        return new Vector3d(lightness, hunt * 500 * (labCurve(xyz.x) - y), hunt * 200 * (y - labCurve(xyz.z)));
    }

    private static double labCurve(double value) {
        double delta = 6.0 / 29;
        return value > delta * delta * delta ? Math.cbrt(value) : value / (3 * delta * delta) + 4.0 / 29;
    }

    /** The HyAB distance, to the power q. */
    private static double colorDistance(Vector3d a, Vector3d b) {
        return Math.pow(
                Math.abs(a.x - b.x) + Math.sqrt((a.y - b.y) * (a.y - b.y) + (a.z - b.z) * (a.z - b.z)), Q_COLOR);
    }

    /** Large distances all look alike, so they share the top of [0, 1]. */
    private static double compressed(double distance) {
        double knee = P_COLOR * MAX_COLOR_DISTANCE;
        return distance < knee
                ? P_THRESHOLD * distance / knee
                : P_THRESHOLD + (1 - P_THRESHOLD) * (distance - knee) / (MAX_COLOR_DISTANCE - knee);
    }

    private static Matrix3d relativeToWhite(Matrix3d toXyz) {
        Vector3d white = new Vector3d(1).mul(toXyz);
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
