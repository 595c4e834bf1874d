package org.twinlux.gpu.probe;

import org.twinlux.core.testing.StreamChecks;
import org.twinlux.gpu.testing.GpuTest;

@GpuTest
class SampleStreamTest extends StreamChecks {
    SampleStreamTest() {
        super(new GpuProbes());
    }
}
