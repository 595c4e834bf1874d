package org.twinlux.gpu.cache;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.Map;
import org.twinlux.core.Names;
import org.twinlux.core.cache.CacheParameters;
import org.twinlux.core.cache.CachePlan;
import org.twinlux.core.lightmap.ProbeGrid;
import org.twinlux.core.method.Cost;
import org.twinlux.core.method.Seed;
import org.twinlux.gpu.path.TrainingKernel;
import org.twinlux.gpu.vulkan.Buffer;
import org.twinlux.gpu.vulkan.Defines;
import org.twinlux.gpu.vulkan.Device;
import org.twinlux.gpu.vulkan.Kernel;
import org.twinlux.gpu.vulkan.Submissions;
import org.twinlux.gpu.vulkan.Words;

/** A cache's table and sums on the device, and the kernels that train it. */
final class GpuCache implements AutoCloseable {
    private static final int HEADER_WORDS = 16;
    private static final int HEADER_BYTES = Integer.BYTES * HEADER_WORDS;

    /** The {@code CacheTables} of {@code cache/tables.glsl}. */
    final Buffer tables;

    private final Device device;
    private final CachePlan plan;
    private final Buffer sums;
    private final TrainingKernel training;
    private final Kernel update;

    /** The defines are those of the kernel whose paths it ends. */
    GpuCache(Device device, CachePlan plan, Map<String, String> defines) {
        this.device = device;
        this.plan = plan;
        CacheParameters.Kind kind = plan.parameters().cache();
        training = new TrainingKernel(device, "cache/train_" + Names.of(kind) + ".comp", defines, new Defines());
        update = Kernel.compile(device, "cache/update.comp", defines);
        tables = Buffer.zeroed(device, HEADER_BYTES + (long) Float.BYTES * plan.tableSize());
        sums = Buffer.zeroed(device, (long) Long.BYTES * plan.sumsSize());
    }

    void warmUp(Words arguments) {
        training.warmUp(arguments, sums);
        blend(0);
    }

    /** The arguments are {@code PATH_ARGUMENTS} at the plan's training depth. */
    Cost train(Words arguments, Seed seed, int frame, float scale) {
        tables.write(0, header(frame, scale).align(HEADER_WORDS).toArray());
        TrainingKernel.Spent spent = training.run(arguments, sums, seed, plan.paths());
        return Cost.ofSeconds("cache", spent.seconds() + blend(plan.updates()))
                .plus(Cost.ofRays("cache", spent.rays()));
    }

    @CanIgnoreReturnValue
    private double blend(int updates) {
        int groups = Math.max(Math.ceilDiv(updates, Submissions.GROUP_SIZE), 1);
        return device.run(update.dispatch(new Words().add(tables).add(sums), groups)
                .push(new Words().add(0).add(updates)));
    }

    private Words header(int frame, float scale) {
        Words words = new Words().add(scale).add((float) plan.parameters().cacheRoughness());
        return switch (plan) {
            case CachePlan.Hash hash -> {
                words.add(0).add((float) hash.parameters().cacheForgetting()).add(hash.cell());
                yield words.add((float) hash.parameters().cacheSamples())
                        .add(hash.window())
                        .add(hash.buckets());
            }
            case CachePlan.Probes probes -> {
                ProbeGrid grid = probes.grid();
                words.add(probes.first(frame)).add(probes.leastBlend()).add(grid.spacing());
                yield words.add(new int[3]).add(grid.first()).add(new int[] {grid.countX(), grid.countY(), grid.countZ()
                });
            }
        };
    }

    float[] read() {
        return tables.readFloats(HEADER_BYTES, plan.tableSize());
    }

    void write(float[] table) {
        tables.write(HEADER_BYTES, table);
    }

    @Override
    public void close() {
        sums.close();
        tables.close();
        update.close();
        training.close();
    }
}
