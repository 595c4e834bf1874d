package org.twinlux.cpu.random;

import org.twinlux.core.testing.StreamChecks;
import org.twinlux.cpu.CpuProbes;

class SampleStreamTest extends StreamChecks {
    SampleStreamTest() {
        super(new CpuProbes());
    }
}
