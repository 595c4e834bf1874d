package org.twinlux.gpu.guide;

import static org.twinlux.core.guide.GuideField.CELL_STRIDE;
import static org.twinlux.core.guide.GuideField.MAX_CELLS;

import java.lang.foreign.MemorySegment;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.guide.GuideField;
import org.twinlux.core.guide.GuideTraining;
import org.twinlux.core.guide.Tally;
import org.twinlux.gpu.path.TrainingKernel;
import org.twinlux.gpu.vulkan.Buffer;
import org.twinlux.gpu.vulkan.Defines;
import org.twinlux.gpu.vulkan.Device;
import org.twinlux.gpu.vulkan.Words;

/** A guide's tables on the device, and the kernel that traces its training paths. Fitting is left to the host. */
public final class GpuGuide implements AutoCloseable {
    private static final int NODE_BYTES = 2 * MAX_CELLS * 2 * Integer.BYTES;

    /** The {@code GuideTables} of {@code guide/guide.glsl}. */
    public final Buffer tables;

    private final TrainingKernel kernel;
    private final Buffer tallies;
    private @Nullable GuideField loaded;

    /** The defines are those of the kernel that is guided. */
    public GpuGuide(Device device, Map<String, String> defines) {
        kernel =
                new TrainingKernel(device, "guide/train.comp", defines, new Defines().constants("TALLY_", Tally.class));
        tables = Buffer.zeroed(device, NODE_BYTES + (long) Float.BYTES * CELL_STRIDE * MAX_CELLS);
        tallies = Buffer.zeroed(device, (long) Long.BYTES * Tally.STRIDE * MAX_CELLS);
    }

    @SuppressWarnings("ReferenceEquality") // a field never changes
    public void load(GuideField field) {
        if (field != loaded) {
            tables.write(0, field.nodes());
            tables.write(NODE_BYTES, field.cells());
            loaded = field;
        }
    }

    /** Readies the kernel. The arguments are {@code PATH_ARGUMENTS} as they then are, with these tables. */
    public GuideTraining.Tracing tracing(Supplier<Words> arguments) {
        kernel.warmUp(arguments.get(), tallies);
        return (field, seed, paths, sums) -> {
            load(field);
            tallies.clear();
            long rays = kernel.run(arguments.get(), tallies, seed, paths).rays();
            tallies.read(0, MemorySegment.ofArray(sums));
            return rays;
        };
    }

    @Override
    public void close() {
        tallies.close();
        tables.close();
        kernel.close();
    }
}
