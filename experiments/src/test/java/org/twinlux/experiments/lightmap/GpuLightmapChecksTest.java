package org.twinlux.experiments.lightmap;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.twinlux.core.method.Backend;
import org.twinlux.gpu.testing.GpuTest;

/** Long, since each scene needs its own shaders. */
@GpuTest
@Tag("long")
class GpuLightmapChecksTest extends LightmapChecks {
    GpuLightmapChecksTest() {
        super(Backend.GPU);
    }

    @ParameterizedTest
    @ValueSource(strings = {"bake-emitters=true", "bake-emitters=true next-event=false"})
    @MethodSource("org.twinlux.experiments.lightmap.GpuLightmapTest#switches")
    void theTwinsAgreeOnEveryFeature(String settings) {
        GpuLightmapTest.assertTwinsAgree(Bakes.busyYard().compile(), settings);
    }
}
