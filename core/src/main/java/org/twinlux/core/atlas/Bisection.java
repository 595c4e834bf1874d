package org.twinlux.core.atlas;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.joml.Vector3d;

/** Cuts a connected region of two or more faces into two connected ones, which differ in normal or else in place. */
final class Bisection {
    /** What a step of the region's own radius counts, against a unit change of the normal. */
    private static final double PLACE_WEIGHT = 0.4;

    private static final int ROUNDS = 5;

    private record Offer(double cost, int index, int half) {}

    private final Topology mesh;
    private final int[] faces;

    /** By face: normal and scaled centre. */
    private final double[][] features;

    Bisection(Topology mesh, int[] faces) {
        this.mesh = mesh;
        this.faces = faces;
        Vector3d middle = new Vector3d();
        Arrays.stream(faces).forEach(face -> middle.fma(1.0 / faces.length, mesh.center(face)));
        double radius = Arrays.stream(faces)
                .mapToDouble(face -> mesh.point(face, 0).distance(middle))
                .max()
                .orElseThrow();
        features = new double[faces.length][];
        Arrays.setAll(features, i -> {
            var n = mesh.normal(faces[i]);
            Vector3d c = mesh.center(faces[i]).sub(middle).mul(PLACE_WEIGHT / (radius + Float.MIN_NORMAL));
            return new double[] {n.x(), n.y(), n.z(), c.x, c.y, c.z};
        });
    }

    /** Two means are found, and from the face nearest each a half grows, taking first the faces that suit it best. */
    List<int[]> halves() {
        double[][] means = twoMeans();
        int first = least(i -> distance(i, means[0]));
        int second = least(i -> i == first ? Double.POSITIVE_INFINITY : distance(i, means[1]));
        PriorityQueue<Offer> offers = new PriorityQueue<>(Comparator.comparingDouble(Offer::cost));
        offers.add(new Offer(Double.NEGATIVE_INFINITY, first, 0));
        offers.add(new Offer(Double.NEGATIVE_INFINITY, second, 1));
        int[] halves = new int[faces.length];
        Arrays.fill(halves, -1);
        for (Offer offer = offers.poll(); offer != null; offer = offers.poll()) {
            if (halves[offer.index()] >= 0) {
                continue;
            }
            int half = offer.half();
            halves[offer.index()] = half;
            for (int edge = 0; edge < 3; edge++) {
                int next = Arrays.binarySearch(faces, mesh.neighbour(faces[offer.index()], edge));
                if (next >= 0 && halves[next] < 0) {
                    offers.add(new Offer(distance(next, means[half]) - distance(next, means[1 - half]), next, half));
                }
            }
        }
        return IntStream.of(0, 1)
                .mapToObj(half -> IntStream.range(0, faces.length)
                        .filter(i -> halves[i] == half)
                        .map(i -> faces[i])
                        .toArray())
                .toList();
    }

    private double[][] twoMeans() {
        double[] largest = features[least(i -> -mesh.area(faces[i]))];
        double[][] means = {largest, features[least(i -> -distance(i, largest))]};
        for (int round = 0; round < ROUNDS; round++) {
            double[][] sums = new double[2][6];
            double[] areas = new double[2];
            for (int i = 0; i < faces.length; i++) {
                int half = distance(i, means[0]) <= distance(i, means[1]) ? 0 : 1;
                areas[half] += mesh.area(faces[i]);
                for (int k = 0; k < 6; k++) {
                    sums[half][k] += mesh.area(faces[i]) * features[i][k];
                }
            }
            for (int half = 0; half < 2; half++) {
                double area = areas[half];
                if (area > 0) {
                    means[half] =
                            Arrays.stream(sums[half]).map(sum -> sum / area).toArray();
                }
            }
        }
        return means;
    }

    private double distance(int index, double[] mean) {
        double sum = 0;
        for (int k = 0; k < 6; k++) {
            sum += (features[index][k] - mean[k]) * (features[index][k] - mean[k]);
        }
        return sum;
    }

    private int least(IntToDoubleFunction cost) {
        return IntStream.range(0, faces.length)
                .reduce((a, b) -> cost.applyAsDouble(b) < cost.applyAsDouble(a) ? b : a)
                .orElseThrow();
    }
}
