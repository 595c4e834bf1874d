package org.twinlux.experiments.splat;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.twinlux.core.image.Layers;
import org.twinlux.core.method.Backend;
import org.twinlux.core.method.Job;
import org.twinlux.core.testing.Sets;
import org.twinlux.core.testing.Twin;
import org.twinlux.gpu.testing.GpuTest;
import org.twinlux.gpu.testing.LongOnSoftware;

@GpuTest
class GpuSplatTest extends SplatChecks {
    GpuSplatTest() {
        super(Backend.GPU);
    }

    @Test
    @LongOnSoftware
    void theTwinsAgreeOnEveryFeature() {
        assertTwinsAgree(Twin.job(Sets.everything().compile()));
    }

    @Test
    void theTwinsAgreeInMotion() {
        assertTwinsAgree(cards(0.013));
    }

    /** The changes are dealt out, so that none hides another. */
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3})
    void theTwinsAgreeUnderEverySwitch(int hand) {
        List<String> settings = new ArrayList<>();
        for (String change : CpuSplatTest.CHANGES) {
            // The fixed radius goes with the switch that puts it to use.
            String key = change.startsWith("radius") ? "density-scaling=false" : change;
            if (CpuSplatTest.CHANGES.indexOf(key) % 4 == hand) {
                settings.add(change);
            }
        }
        assertTwinsAgree(CpuSplatTest.globe(), settings.toArray(String[]::new));
    }

    /** They draw the same numbers, so only a photon that rounding tips over an edge tells them apart. */
    private void assertTwinsAgree(Job job, String... settings) {
        Layers cpu = twin(Backend.CPU).render(job.withAllLayers(), 3, settings);
        Layers gpu = twin.render(job.withAllLayers(), 3, settings);
        assertThat(Twin.difference(gpu.color(), cpu.color())).as("colour").isLessThan(0.002);
        cpu.named()
                .forEach((name, layer) -> assertThat(Twin.difference(gpu.layer(name), layer))
                        .as(name)
                        .isLessThan(0.005));
    }
}
