package org.twinlux.core.testing;

import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import org.twinlux.core.image.Image;

/** Independent images of one scene. Their spread gives the error, even of low-discrepancy samples. */
public record Replicates(List<Image> images) {
    public static final int COUNT = 32;

    public Estimate of(ToDoubleFunction<Image> measure) {
        return Estimate.of(images.stream().mapToDouble(measure).toArray());
    }

    public Estimate pixel(int x, int y, int channel) {
        return of(image -> image.get(x, y, channel));
    }

    /** Over all pixels and channels. */
    public Estimate whole() {
        return of(Replicates::grey);
    }

    /** The variance of one image's values, averaged over pixels and channels. */
    public double variance() {
        return IntStream.range(0, images.getFirst().values().length)
                .mapToDouble(i -> StatUtils.variance(
                        images.stream().mapToDouble(image -> image.values()[i]).toArray()))
                .average()
                .orElseThrow();
    }

    /** Pixel by pixel in each channel, and as a whole. Images are paired, so shared streams sharpen the test. */
    public void assertAgrees(Replicates other, double pixelResolution, double wholeResolution) {
        assertAgrees("the mean", Replicates::grey, other, wholeResolution);
        int width = images.getFirst().width();
        for (int i = 0; i < images.getFirst().values().length; i++) {
            int at = i;
            assertAgrees(
                    name(i / 3 % width, i / 3 / width, i % 3), image -> image.values()[at], other, pixelResolution);
        }
    }

    private void assertAgrees(String what, ToDoubleFunction<Image> measure, Replicates other, double resolution) {
        double[] differences = IntStream.range(0, images.size())
                .mapToDouble(i -> measure.applyAsDouble(images.get(i)) - measure.applyAsDouble(other.images.get(i)))
                .toArray();
        new Estimate(of(measure).mean(), Estimate.of(differences).margin())
                .assertIs(what, other.of(measure).mean(), resolution);
    }

    private static double grey(Image image) {
        return D3.of(image.mean()).dot(D3.all(1)) / 3;
    }

    public static String name(int x, int y, int channel) {
        return "channel " + channel + " of pixel (" + x + ", " + y + ")";
    }
}
