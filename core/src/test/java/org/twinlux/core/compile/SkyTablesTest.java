package org.twinlux.core.compile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.twinlux.core.image.Image;
import org.twinlux.core.image.Texels;

class SkyTablesTest {
    private static final int WIDTH = 1024;
    private static final int HEIGHT = 400;

    private static Image grey() {
        Image image = Image.black(WIDTH, HEIGHT, 3);
        Arrays.fill(image.values(), 2);
        return image;
    }

    @Test
    void anEvenSkyIsSampledCoarsely() {
        SkyTables tables = SkyTables.of(Texels.of(grey()));
        assertThat(tables.coarse().width()).isEqualTo(256);
        assertThat(tables.integral()).isCloseTo(2 * 4 * Math.PI, withinPercentage(0.01));
    }

    @Test
    void aSunKeepsTheFullGrid() {
        Image image = grey();
        image.values()[3 * (100 * WIDTH + 501) + 1] = 1e6f;
        assertThat(SkyTables.of(Texels.of(image)).coarse().width()).isEqualTo(WIDTH);
    }

    /** Otherwise light sampling alone would never find some of the sky. */
    @Test
    void aReducedGridIsLitWhereverTheFullOneIs() {
        Image image = Image.black(64, 31, 3);
        for (int pixel : new int[] {0, 8 * 64 + 63, 15 * 64 + 32, 22 * 64 + 9, 30 * 64 + 40}) {
            image.values()[3 * pixel] = 1;
        }
        SkyGrid full = SkyGrid.of(Texels.of(image));
        SkyGrid coarse = full.reduced(16, 9);
        for (int i = 0; i < 256 * 120; i++) {
            float u = (i % 256 + 0.5f) / 256;
            float v = (Math.floorDiv(i, 256) + 0.5f) / 120;
            assertThat(coarse.at(u, v).x() > 0 || full.at(u, v).x() == 0)
                    .as("at %s, %s", u, v)
                    .isTrue();
        }
    }
}
