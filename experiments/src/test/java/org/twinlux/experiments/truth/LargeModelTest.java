package org.twinlux.experiments.truth;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.Writer;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.load.Scenes;
import org.twinlux.core.method.Job;
import org.twinlux.core.method.Run;
import org.twinlux.core.method.Seed;
import org.twinlux.core.scene.Film;
import org.twinlux.core.scene.Filter;
import org.twinlux.core.scene.Scene;
import org.twinlux.core.testing.Twin;

/** Large models in the bulkiest format: OBJ with normals and UVs. It prints the processor time of each stage. */
@Tag("long")
class LargeModelTest {
    @TempDir
    Path folder;

    @Test
    void memoryGrowsInProportionUpToTenMillionTriangles() throws IOException {
        var _ = bytesPerTriangle(300); // warms the JIT
        double small = bytesPerTriangle(708);
        assertThat(bytesPerTriangle(2237)).isLessThan(Math.min(1.1 * small, 250));
    }

    /** Of the heap that is in use while it renders. */
    private double bytesPerTriangle(int side) throws IOException {
        Path file = folder.resolve("hills.obj");
        writeHills(file, side);
        long start = processorMillis();
        Scene scene = Scenes.load(file.toString(), folder, Map.of());
        long read = processorMillis();
        CompiledScene compiled = CompiledScene.of(scene);
        try (Run run = Twins.CPU.start(Job.of(compiled, new Film(64, 48, new Filter.Box()), Seed.of(1)))) {
            long built = processorMillis();
            assertThat(Twin.finish(run, 1).color().mean().min()).isPositive();
            ManagementFactory.getMemoryMXBean().gc();
            long used = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
            int triangles = compiled.triangles().count();
            assertThat(triangles).isEqualTo(2 * side * side);
            System.out.printf(
                    "%d triangles, %d MB: reading %d ms, trees %d ms, %d of %d MB of heap%n",
                    triangles,
                    Files.size(file) >> 20,
                    read - start,
                    built - read,
                    used >> 20,
                    Runtime.getRuntime().maxMemory() >> 20);
            return (double) used / triangles;
        }
    }

    private static long processorMillis() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow().toMillis();
    }

    /** Whole numbers with an exponent are quick to write, and as long as an exporter's. */
    private static void writeHills(Path file, int side) throws IOException {
        try (Writer out = Files.newBufferedWriter(file)) {
            for (int row = 0; row <= side; row++) {
                for (int column = 0; column <= side; column++) {
                    long x = 1_000_000L * column / side;
                    long z = 1_000_000L * row / side;
                    long y = Math.round(3e4 * Math.sin(2e-5 * (double) x) * Math.sin(3e-5 * (double) z));
                    out.write("v " + x + "e-6 " + y + "e-6 " + z + "e-6\nvt " + x + "e-6 " + z
                            + "e-6\nvn 0.0000 1.0000 0.0000\n");
                }
            }
            for (int square = 0; square < side * side; square++) {
                int first = 1 + square + square / side;
                out.write("f" + corner(first) + corner(first + side + 1) + corner(first + 1) + "\n");
                out.write("f" + corner(first + 1) + corner(first + side + 1) + corner(first + side + 2) + "\n");
            }
        }
    }

    private static String corner(int vertex) {
        return " " + vertex + "/" + vertex + "/" + vertex;
    }
}
