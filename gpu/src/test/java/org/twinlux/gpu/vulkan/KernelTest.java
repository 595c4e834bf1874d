package org.twinlux.gpu.vulkan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.twinlux.core.math.Vec3;
import org.twinlux.gpu.testing.GpuTest;

@GpuTest
class KernelTest {
    private final Device device = Device.shared();

    static Kernel affine(int factor, int groupSize) {
        Defines defines = new Defines().set("FACTOR", factor).set("GROUP_SIZE", groupSize);
        return Kernel.compile(Device.shared(), "test/affine.comp", defines.toMap());
    }

    static Dispatch apply(Kernel affine, Buffer values, int first, int count, int addend) {
        return affine.dispatch(new Words().add(first).add(values).add(count), count)
                .push(new Words().add(addend));
    }

    @Test
    void wordsFollowTheScalarLayout() {
        try (Kernel kernel = Kernel.compile(device, "test/layout.comp", Map.of());
                Buffer copy = Buffer.zeroed(device, 24);
                Buffer counter = Buffer.hostVisible(device, 4)) {
            Words arguments =
                    new Words().add(999).add(new Vec3(1, 2, 3)).add(4.5f).add(copy);
            IntStream.range(0, 1000).forEach(i -> arguments.add(i / 2f));
            device.run(kernel.dispatch(arguments.add(counter), 3, 5));
            assertThat(copy.readFloats(0, 6)).containsExactly(999, 1, 2, 3, 4.5f, 499.5f);
            assertThat(counter.readInts(0, 1)).containsExactly(3 * 5 * 8);
        }
    }

    @Test
    void dispatchesRunInOrderWithTheirOwnKernelsAndArguments() {
        try (Kernel triple = affine(3, 1);
                Kernel quintuple = affine(5, 1);
                Buffer values = Buffer.zeroed(device, 8)) {
            List<Dispatch> dispatches = new ArrayList<>();
            int[] expected = new int[2];
            for (int i = 0; i < Dispatcher.PER_SUBMISSION + 7; i++) {
                int slot = i / 3 % 2;
                dispatches.add(apply(i % 2 == 0 ? triple : quintuple, values, slot, 1, i));
                expected[slot] = (i % 2 == 0 ? 3 : 5) * expected[slot] + i;
            }
            assertThat(device.run(dispatches)).hasSize(dispatches.size());
            assertThat(values.readInts(0, 2)).isEqualTo(expected);
        }
    }

    @Test
    void aLongRowOfGroupsVisitsEachElementOnce() {
        int count = 2 * 65_535 + 11;
        try (Kernel kernel = affine(1, 1);
                Buffer values = Buffer.zeroed(device, 4L * count + 4)) {
            long start = System.nanoTime();
            double seconds = device.run(apply(kernel, values, 0, count, 1));
            assertThat(seconds).isStrictlyBetween(0.0, (System.nanoTime() - start) * 1e-9);
            assertThat(Arrays.stream(values.readInts(0, count)).distinct()).containsExactly(1);
            assertThat(values.readInts(4L * count, 1)).containsExactly(0);
        }
    }

    @Test
    void shadersReachFarBeyondTheLimitOfABoundBuffer() {
        long size = 300L << 20;
        try (Kernel kernel = affine(2, 64);
                Buffer values = Buffer.zeroed(device, size)) {
            values.write(size - 8, new int[] {10, 20});
            device.run(apply(kernel, values, (int) (size / 4) - 3, 3, 1));
            assertThat(values.readInts(size - 16, 4)).containsExactly(0, 1, 21, 41);
        }
    }

    @Test
    void threadsTakeTurns() {
        try (Kernel kernel = affine(1, 1);
                Buffer values = Buffer.zeroed(device, 4)) {
            IntStream.rangeClosed(1, 200).parallel().forEach(i -> device.run(apply(kernel, values, 0, 1, i)));
            assertThat(values.readInts(0, 1)).containsExactly(200 * 201 / 2);
        }
    }

    @Test
    void aClosedKernelIsRefusedAndTheDeviceGoesOn() {
        try (Buffer values = Buffer.of(device, new int[] {5})) {
            Kernel kernel = affine(1, 1);
            Dispatch dispatch = apply(kernel, values, 0, 1, 1);
            kernel.close();
            assertThatThrownBy(() -> device.run(dispatch)).isInstanceOf(IllegalStateException.class);
            assertThat(values.readInts(0, 1)).containsExactly(5);
        }
    }

    @Test
    void compileErrorsNameTheFileAndLine() {
        assertThatThrownBy(() -> Kernel.compile(device, "test/broken.comp", Map.of("MISSING", "0")))
                .hasMessageContainingAll("test/broken.glsl:3", "undeclared");
        assertThatThrownBy(() -> Kernel.compile(device, "test/broken.comp", Map.of("MISSING", "1")))
                .hasMessageContainingAll("test/broken.comp:3", "no shader /org/twinlux/gpu/shaders/test/absent.glsl");
    }

    @Test
    void onlyDefinesThatAreUsedMakeANewVariant() {
        assertThat(key(Map.of("FACTOR", "3", "GROUP_SIZE", "1", "UNUSED", "1")))
                .isEqualTo(key(Map.of("FACTOR", "3", "GROUP_SIZE", "1")))
                .isNotEqualTo(key(Map.of("FACTOR", "5", "GROUP_SIZE", "1")));
    }

    @Test
    void anEditOfAnIndirectlyIncludedFileMakesANewVariant() {
        for (String directive : List.of("#include \"edited.glsl\"", "#  include\t<edited.glsl>")) {
            assertThat(Stream.of("1", "2", "1")
                            .map(factor -> keyThrough(directive, factor))
                            .distinct())
                    .hasSize(2);
        }
    }

    private static String keyThrough(String directive, String factor) {
        String kernel = new ShaderSource("vulkan/kernel.glsl", Map.of(), Map.of()).main();
        Map<String, String> texts =
                Map.of("vulkan/kernel.glsl", kernel + directive + "\n", "edited.glsl", "#define FACTOR " + factor);
        return Shaders.code("test/affine.comp", Map.of("GROUP_SIZE", "1"), texts)
                .key();
    }

    private static String key(Map<String, String> defines) {
        return Shaders.code("test/affine.comp", defines, Map.of()).key();
    }

    @Test
    void codeOnDiskIsReusedUnlessItIsDamaged(@TempDir Path folder) throws IOException {
        SpirvCache cache = new SpirvCache(folder);
        assertThat(cache.get("a", () -> new byte[] {1, 2})).containsExactly(1, 2);
        assertThat(cache.get("a", () -> new byte[] {3})).containsExactly(1, 2);
        Path file = folder.resolve("a.gz");
        byte[] stored = Files.readAllBytes(file);
        Files.write(file, Arrays.copyOf(stored, stored.length - 5));
        assertThat(cache.get("a", () -> new byte[] {4})).containsExactly(4);
        assertThat(new SpirvCache(file).get("b", () -> new byte[] {5})).containsExactly(5);
    }
}
