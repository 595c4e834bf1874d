package org.twinlux.cpu.bsdf;

import org.twinlux.core.testing.BsdfChecks;
import org.twinlux.cpu.CpuProbes;

class BsdfTest extends BsdfChecks {
    BsdfTest() {
        super(new CpuProbes());
    }
}
