package org.twinlux.gpu.probe;

import org.twinlux.core.testing.BsdfChecks;
import org.twinlux.gpu.testing.GpuTest;

@GpuTest
class BsdfTest extends BsdfChecks {
    BsdfTest() {
        super(new GpuProbes());
    }
}
