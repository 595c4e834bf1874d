package org.twinlux.cpu.trace;

import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tag;
import org.twinlux.core.testing.Soup;
import org.twinlux.core.testing.TraceChecks;
import org.twinlux.cpu.CpuProbes;

class TracerTest {
    private final TraceChecks checks = new TraceChecks(new CpuProbes());

    @Provide
    Arbitrary<Soup> soups() {
        return Soup.any();
    }

    @Property(seed = "1", tries = 100)
    void agreesWithBruteForce(@ForAll("soups") Soup soup) {
        checks.agreesWithBruteForce(soup);
    }

    @Tag("long")
    @Property(seed = "2", tries = 3000)
    void agreesWithBruteForceOnManyMore(@ForAll("soups") Soup soup) {
        checks.agreesWithBruteForce(soup);
    }

    @Example
    void distancesStayWithTheirTriangles() {
        checks.distancesStayWithTheirTriangles();
    }

    @Property(seed = "3", tries = 100)
    void closedMeshesDoNotLeak(@ForAll long seed, @ForAll boolean instanced) {
        checks.closedMeshesDoNotLeak(seed, instanced);
    }
}
