package org.twinlux.golden;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.twinlux.core.method.Backend;
import org.twinlux.experiments.golden.GoldenCheck;
import org.twinlux.experiments.golden.Selection;
import org.twinlux.experiments.render.Methods;
import org.twinlux.gpu.testing.GpuTest;
import org.twinlux.gpu.testing.LongOnSoftware;

/** Every method but {@code path}, in a class of its own so that it runs beside {@link GoldenImagesTest}. */
@GpuTest
class OtherGoldensTest {
    /** No other test of every build runs its GPU twin. */
    private static final String LIGHTMAP = "lightmap";

    static Stream<String> theRest() {
        return Bench.METHODS.standard().stream().filter(name -> !name.equals(Methods.PATH) && !name.equals(LIGHTMAP));
    }

    @Test
    void bothBakersMatchTheirGolden() {
        requirePass(LIGHTMAP, null);
    }

    @ParameterizedTest
    @MethodSource("theRest")
    void theCpuTwinMatchesItsGoldens(String method) {
        requirePass(method, Backend.CPU);
    }

    @ParameterizedTest
    @MethodSource("theRest")
    @LongOnSoftware
    void theGpuTwinMatchesItsGoldens(String method) {
        requirePass(method, Backend.GPU);
    }

    private static void requirePass(String method, Backend backend) {
        GoldenImagesTest.requirePass(
                backend == Backend.GPU ? method + "-gpu" : method,
                new Selection(List.of(), method),
                new GoldenCheck.Options(backend, Map.of(), null, 0));
    }
}
