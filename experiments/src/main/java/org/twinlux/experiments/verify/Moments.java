package org.twinlux.experiments.verify;

/** The running mean and central sums of each entry, over independent replicates of an array. */
final class Moments {
    private final double[] means;
    private final double[] squares;
    private final double[] cubes;
    private int count;

    Moments(int entries) {
        means = new double[entries];
        squares = new double[entries];
        cubes = new double[entries];
    }

    void add(double[] replicate) {
        count++;
        for (int i = 0; i < means.length; i++) {
            double deviation = replicate[i] - means[i];
            double step = deviation / count;
            double square = deviation * step * (count - 1);
            means[i] += step;
            cubes[i] += step * (square * (count - 2) - 3 * squares[i]);
            squares[i] += square;
        }
    }

    double mean(int entry) {
        return means[entry];
    }

    double varianceOfMean(int entry) {
        return squares[entry] / (count - 1) / count;
    }

    /** The sum of squared deviations, m2. */
    double squares(int entry) {
        return squares[entry];
    }

    /** The sum of cubed deviations, m3. */
    double cubes(int entry) {
        return cubes[entry];
    }

    /**
     * Student's margin, lengthened on the side of the long tail. A run that met too few fireflies has both too low a
     * mean and too low a variance. So the variance is taken to grow with the true mean at the rate m3 / m2, which for
     * rare equal fireflies gives the score interval of a Poisson count.
     *
     * @param leastJump the upper arm allows for fireflies of this size, even if no replicate had one
     */
    Margin margin(int entry, Confidence confidence, double leastJump) {
        double error = Math.sqrt(varianceOfMean(entry));
        double plain = confidence.student(count - 1) * error;
        double jump = squares[entry] > 0 ? cubes[entry] / squares[entry] : 0;
        return new Margin(arm(plain, -jump, confidence), arm(plain, Math.max(jump, leastJump), confidence), error);
    }

    /** Solves arm^2 = plain^2 + z^2 jump arm / n. */
    private double arm(double plain, double jump, Confidence confidence) {
        double shift = confidence.normal() * confidence.normal() * Math.max(jump, 0) / (2 * count);
        return shift + Math.hypot(plain, shift);
    }
}
