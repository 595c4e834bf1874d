package org.twinlux.gpu.probe;

import org.twinlux.core.testing.LightChecks;
import org.twinlux.gpu.testing.GpuTest;

@GpuTest
class LightsTest extends LightChecks {
    LightsTest() {
        super(new GpuProbes());
    }
}
