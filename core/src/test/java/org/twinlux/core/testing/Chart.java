package org.twinlux.core.testing;

import static java.lang.Math.PI;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.commons.math3.special.Gamma;
import org.apache.commons.math3.stat.StatUtils;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.testing.Probes.Scattered;

/** Cells that cover the sphere, half of them within about {@code width} radians of an axis, for chi-square tests. */
public final class Chart {
    /** The level of one test: 1% shared among up to 1000. */
    public static final double LEVEL = 1e-5;

    private static final int RINGS = 10;
    private static final int SECTORS = 16;
    private static final int NODES_PER_SIDE = 16;
    private static final int CELLS = RINGS * SECTORS;
    private static final double FEWEST_EXPECTED = 10;

    private final D3 axis;
    private final D3 first;
    private final D3 second;
    private final double zoom;
    private final List<Vec3> nodes = new ArrayList<>();
    private final double[] solidAngles = new double[CELLS * NODES_PER_SIDE * NODES_PER_SIDE];

    public Chart(D3 axis, double width) {
        this.axis = axis.unit();
        first = this.axis.across();
        second = this.axis.cross(first);
        zoom = Math.tan(width / 2);
        Random jitter = new Random(1);
        for (int node = 0; node < solidAngles.length; node++) {
            int cell = node / (NODES_PER_SIDE * NODES_PER_SIDE);
            int row = cell / SECTORS * NODES_PER_SIDE + node / NODES_PER_SIDE % NODES_PER_SIDE;
            int column = cell % SECTORS * NODES_PER_SIDE + node % NODES_PER_SIDE;
            double tan = Math.tan(PI / 2 * (row + jitter.nextDouble()) / (RINGS * NODES_PER_SIDE));
            double theta = 2 * Math.atan(zoom * tan);
            D3 d = D3.polar(theta, 2 * PI * (column + jitter.nextDouble()) / (SECTORS * NODES_PER_SIDE));
            nodes.add(first.times(d.x())
                    .plus(second.times(d.y()))
                    .plus(this.axis.times(d.z()))
                    .rounded());
            double stretch = PI * zoom * (1 + tan * tan) / (1 + zoom * zoom * tan * tan);
            solidAngles[node] = Math.sin(theta) * stretch * 2 * PI / solidAngles.length;
        }
    }

    /** Each cell's probability, and the variance of its quadrature. */
    private record Masses(double[] means, double[] variances) {}

    /** The directions at which the tests want the density. */
    public List<Vec3> nodes() {
        return nodes;
    }

    /**
     * The p-value of the directions against the shape of the density. Samples of no density are left out, and cells
     * that expect few are pooled. The quadrature's variance is added to each count's own.
     */
    public double pValue(List<Scattered> samples, List<Scattered> atNodes) {
        Masses masses = integrate(atNodes);
        long[] counts = new long[CELLS];
        samples.stream().filter(s -> s.pdf() > 0).forEach(s -> counts[cell(D3.of(s.direction()))]++);
        double scale = Arrays.stream(counts).sum() / StatUtils.sum(masses.means());
        double[] excess = new double[CELLS + 1];
        double[] variance = new double[CELLS + 1];
        int kept = 0;
        for (int cell = 0; cell < CELLS; cell++) {
            double expected = masses.means()[cell] * scale;
            int into = expected < FEWEST_EXPECTED || variance[0] < FEWEST_EXPECTED ? 0 : ++kept;
            excess[into] += counts[cell] - expected;
            variance[into] += expected + masses.variances()[cell] * scale * scale;
        }
        double statistic = IntStream.rangeClosed(0, kept)
                .mapToDouble(i -> excess[i] * excess[i] / variance[i])
                .sum();
        return Gamma.regularizedGammaQ(kept / 2.0, statistic / 2);
    }

    /** The density's integral plus the share of the samples that have none, which should be 1. */
    public Estimate total(List<Scattered> samples, List<Scattered> atNodes) {
        Masses masses = integrate(atNodes);
        double lost = samples.stream().filter(s -> s.pdf() == 0).count() / (double) samples.size();
        double integral = StatUtils.sum(masses.means());
        double variance = Math.max(lost * (1 - lost), integral * (1 - integral)) / samples.size()
                + StatUtils.sum(masses.variances());
        return new Estimate(integral + lost, Estimate.DEVIATIONS * Math.sqrt(variance));
    }

    /** The differences between diagonal neighbours bound the variance of jittered nodes. */
    private Masses integrate(List<Scattered> atNodes) {
        Masses masses = new Masses(new double[CELLS], new double[CELLS]);
        for (int node = 0; node < solidAngles.length; node++) {
            int neighbour = node ^ 1 ^ NODES_PER_SIDE;
            double mass = atNodes.get(node).pdf() * solidAngles[node];
            double step = mass - atNodes.get(neighbour).pdf() * solidAngles[neighbour];
            masses.means()[node / (NODES_PER_SIDE * NODES_PER_SIDE)] += mass;
            masses.variances()[node / (NODES_PER_SIDE * NODES_PER_SIDE)] += step * step / 2;
        }
        return masses;
    }

    private int cell(D3 d) {
        double x = d.dot(first);
        double y = d.dot(second);
        double theta = Math.atan2(Math.hypot(x, y), d.dot(axis));
        int ring = (int) (Math.atan(Math.tan(theta / 2) / zoom) * 2 / PI * RINGS);
        int sector = Math.floorMod((int) Math.floor(Math.atan2(y, x) / (2 * PI) * SECTORS), SECTORS);
        return Math.min(ring, RINGS - 1) * SECTORS + sector;
    }
}
