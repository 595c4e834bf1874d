package org.twinlux.golden;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.twinlux.experiments.golden.GoldenCheck;
import org.twinlux.experiments.golden.Selection;
import org.twinlux.experiments.render.Methods;
import org.twinlux.gpu.testing.GpuTest;

/** Every method but {@code path}, in a class of its own so that it runs beside {@link GoldenImagesTest}. */
@GpuTest
class OtherGoldensTest {
    static Stream<String> methods() {
        return Bench.METHODS.standard().stream().filter(name -> !name.equals(Methods.PATH));
    }

    @ParameterizedTest
    @MethodSource("methods")
    void bothTwinsMatchTheirGoldens(String method) {
        GoldenImagesTest.requirePass(
                method, new Selection(List.of(), method), new GoldenCheck.Options(null, Map.of(), null, 0));
    }
}
