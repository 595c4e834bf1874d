package org.twinlux.experiments.verify;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.twinlux.core.image.Image;
import org.twinlux.core.scene.Film;
import org.twinlux.core.scene.Filter;

class MeanOfReplicatesTest {
    /** Flat images of 1 and 3 have a mean of variance 1, and averaging their 64 pixels does not lower it. */
    @Test
    void pixelsThatErrTogetherGiveTheWholeImageItsTrueVariance() {
        MeanOfReplicates mean = new MeanOfReplicates(Tiling.of(new Film(8, 8, new Filter.Box()), 2));
        for (float level : new float[] {1, 3}) {
            Image flat = Image.black(8, 8, 3);
            Arrays.fill(flat.values(), level);
            mean.add(flat);
        }
        assertThat(mean.mean().mean().x()).isEqualTo(2);
        assertThat(mean.variance().mean().x() / 64).isCloseTo(1, withinPercentage(0.001));
    }
}
