package org.twinlux.gpu.vulkan;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.twinlux.gpu.testing.GpuTest;

@GpuTest
class LoopLimitTest {
    private static final int LANES = 64;

    private final Device device = Device.shared();

    @ParameterizedTest
    @CsvSource({
        "one long loop,            100000, 0,     0",
        "a short loop after it,    100000, 10,    0",
        "two loops in one lane,    40000,  40000, 0",
        "two loops in two lanes,   40000,  0,     40000",
        "one turn past the budget, 65536,  0,     0"
    })
    void everyCutIsReported(String name, int first, int second, int neighboursSecond) {
        int[] wanted = {first, second, 0, neighboursSecond};
        int[] results = spin(wanted);
        boolean anyCut = false;
        for (int lane = 0; lane < 2; lane++) {
            boolean cut = results[3 * lane] != wanted[2 * lane] || results[3 * lane + 1] != wanted[2 * lane + 1];
            assertThat(!cut || results[3 * lane + 2] == 1).as(name).isTrue();
            anyCut |= cut;
        }
        assertThat(results[2] == 1).as("the alarm is not a false one").isEqualTo(anyCut);
        if (device.isSoftware() && device.name().contains("Mesa 22.3")) {
            assertThat(anyCut).as("this driver is known to cut loops").isTrue();
        }
    }

    @Test
    void lanesThatTurnTogetherSpendTheBudgetOnce() {
        assertThat(spin(new int[] {30_000, 30_000, 30_000, 30_000})).startsWith(30_000, 30_000, 0, 30_000, 30_000, 0);
    }

    /** Takes the turns of two loops for each lane; gives the turns taken and the alarm. */
    private int[] spin(int[] turns) {
        try (Kernel kernel = Kernel.compile(device, "test/loops.comp", Map.of());
                Buffer wanted = Buffer.zeroed(device, LANES * 8);
                Buffer results = Buffer.zeroed(device, LANES * 12)) {
            wanted.write(0, turns);
            device.run(kernel.dispatch(new Words().add(wanted).add(results), 1));
            return results.readInts(0, LANES * 3);
        }
    }
}
