package org.twinlux.experiments.verify;

import java.util.List;
import org.twinlux.core.image.Image;

/** What one side of a comparison offers. */
public sealed interface Evidence {
    /** A renderer that can be sampled further. */
    record Sampled(Source source) implements Evidence {}

    /** Two or more independent images, of equal sample counts. */
    record Replicates(List<Image> images) implements Evidence {}

    /** One image, and the variance of each pixel's value: that of the mean, not of one sample. */
    record Single(Image image, Image variance) implements Evidence {
        public static Single exact(Image image) {
            return new Single(image, Image.black(image.width(), image.height(), 1));
        }
    }
}
