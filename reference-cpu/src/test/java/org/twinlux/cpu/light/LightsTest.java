package org.twinlux.cpu.light;

import org.twinlux.core.testing.LightChecks;
import org.twinlux.cpu.CpuProbes;

class LightsTest extends LightChecks {
    LightsTest() {
        super(new CpuProbes());
    }
}
