package org.twinlux.gpu.probe;

import java.util.function.Consumer;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.sessions.JqwikSession;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.twinlux.core.testing.Soup;
import org.twinlux.core.testing.TraceChecks;
import org.twinlux.gpu.testing.GpuTest;

/** jqwik's own engine would ignore {@link GpuTest}, so these draw its examples themselves. */
@GpuTest
class TraceTest {
    private final TraceChecks checks = new TraceChecks(new GpuProbes());

    @Test
    void agreesWithBruteForce() {
        forAll(Soup.any(), 100, checks::agreesWithBruteForce);
    }

    @Test
    @Tag("long")
    void agreesWithBruteForceOnManyMore() {
        forAll(Soup.any(), 3000, checks::agreesWithBruteForce);
    }

    @Test
    void distancesStayWithTheirTriangles() {
        checks.distancesStayWithTheirTriangles();
    }

    @Test
    void closedMeshesDoNotLeak() {
        forAll(Arbitraries.longs(), 100, seed -> checks.closedMeshesDoNotLeak(seed, seed % 2 == 0));
    }

    private static <T> void forAll(Arbitrary<T> arbitrary, int tries, Consumer<T> property) {
        JqwikSession.run(
                Integer.toString(tries),
                () -> arbitrary.sampleStream().limit(tries).forEach(property));
    }
}
