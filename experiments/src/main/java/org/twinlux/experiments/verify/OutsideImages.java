package org.twinlux.experiments.verify;

import static org.twinlux.core.InputException.require;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.twinlux.core.image.Image;
import org.twinlux.core.image.ImageFiles;
import org.twinlux.core.image.Layers;
import org.twinlux.experiments.render.CheckFailedException;
import org.twinlux.experiments.render.NonFiniteSamples;

/** Reads another renderer's files, and refuses those that would make a verdict meaningless. */
public final class OutsideImages {
    /** The layer of a render: the variance of one sample. */
    public static final String SAMPLE_VARIANCE = "variance";

    /** The layer of a golden: the variance of the pixel's value. */
    public static final String MEAN_VARIANCE = "mean-variance";

    private static final Pattern CLIPPED = Pattern.compile("(?is).*\\.(png|jpe?g|bmp|tga)");

    private OutsideImages() {}

    public static Image read(Path file) {
        return layers(file).color();
    }

    /** Several files that differ in their seeds alone. */
    public static Evidence.Replicates replicates(List<Path> files) {
        List<Image> images = new ArrayList<>();
        for (Path file : files) {
            Image image = read(file);
            for (int i = 0; i < images.size(); i++) {
                requireSize(image, file, images.get(i).width(), images.get(i).height(), files.get(i));
                require(
                        !Arrays.equals(image.values(), images.get(i).values()),
                        "%s and %s have the same pixels, so they are not independent replicates. Render them with"
                                + " different seeds; if the image has no noise, give it once.",
                        files.get(i),
                        file);
            }
            images.add(image);
        }
        return new Evidence.Replicates(images);
    }

    /** The image with a file of its pixels' variances: the layer {@link #MEAN_VARIANCE}, or else its colour. */
    public static Evidence.Single withMeanVariance(Image image, Path file) {
        return withVariance(image, file, MEAN_VARIANCE, SAMPLE_VARIANCE, 1);
    }

    /** The same for variances of one sample, of which each pixel is the mean of so many. */
    public static Evidence.Single withSampleVariance(Image image, Path file, long samples) {
        require(samples >= 2, "--samples must be at least 2, not %d", samples);
        return withVariance(image, file, SAMPLE_VARIANCE, MEAN_VARIANCE, samples);
    }

    private static Evidence.Single withVariance(Image image, Path file, String layer, String otherKind, long samples) {
        Layers layers = layers(file);
        require(
                layers.named().containsKey(layer) || !layers.named().containsKey(otherKind),
                "%s has the layer '%s', which is the other kind of variance: use --%s-variance",
                file,
                otherKind,
                otherKind.equals(MEAN_VARIANCE) ? "mean" : "sample");
        Image given = layers.named().getOrDefault(layer, layers.color());
        require(!Arrays.equals(given.values(), image.values()), "%s holds the image itself, and no variance", file);
        requireSize(given, file, image.width(), image.height(), "the image");
        Image variance = Image.black(given.width(), given.height(), given.channels());
        for (int i = 0; i < given.values().length; i++) {
            float value = given.values()[i];
            require(
                    value >= 0 && Float.isFinite(value),
                    "%s has a variance of %s at pixel %s",
                    file,
                    value,
                    place(given, i / given.channels()));
            variance.values()[i] = value / samples;
        }
        return new Evidence.Single(image, variance);
    }

    private static Layers layers(Path file) {
        require(
                !CLIPPED.matcher(file.toString()).matches(),
                "%s is clipped and rounded, which would pass for bias; give a float image (.exr or .pfm)",
                file);
        return ImageFiles.read(file);
    }

    public static void requireSize(Image image, Object name, int width, int height, Object other) {
        require(
                image.width() == width && image.height() == height,
                "%s is %dx%d, but %s is %dx%d",
                name,
                image.width(),
                image.height(),
                other,
                width,
                height);
    }

    /** An image that is not finite fails a check: the renderer is at fault, not the user. */
    public static Image requireFinite(Image image, Object name) {
        int[] bad = NonFiniteSamples.pixels(image).toArray();
        if (bad.length > 0) {
            throw new CheckFailedException("%s is NaN or infinite in %d of its pixels, first at %s"
                    .formatted(name, bad.length, place(image, bad[0])));
        }
        return image;
    }

    private static String place(Image image, int pixel) {
        return "(" + pixel % image.width() + ", " + pixel / image.width() + ")";
    }
}
