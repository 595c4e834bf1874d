package org.twinlux.gpu.path;

import java.util.HashMap;
import java.util.Map;
import org.twinlux.core.MachineException;
import org.twinlux.core.method.Seed;
import org.twinlux.gpu.vulkan.Buffer;
import org.twinlux.gpu.vulkan.Defines;
import org.twinlux.gpu.vulkan.Device;
import org.twinlux.gpu.vulkan.Feature;
import org.twinlux.gpu.vulkan.Kernel;
import org.twinlux.gpu.vulkan.Submissions;
import org.twinlux.gpu.vulkan.Words;

/** A kernel that includes {@code path/training.glsl}: its paths teach a guide or a cache. */
public final class TrainingKernel implements AutoCloseable {
    /** Enough paths to fill a large GPU, and few enough for a small one's watchdog. */
    private static final int AT_ONCE = 1 << 18;

    private final Device device;
    private final Kernel kernel;
    private final Buffer counters;

    private enum Counter {
        RAYS,
        CUT
    }

    /** What a launch cast, and its time on the device. */
    public record Spent(long rays, double seconds) {}

    /** {@code shared} are the defines of a kernel that traces the same paths, and {@code own} this one's further ones. */
    public TrainingKernel(Device device, String shader, Map<String, String> shared, Defines own) {
        if (!runsOn(device)) {
            throw new MachineException("guiding and the caches need 64-bit atomics, which " + device.name()
                    + " lacks. Use --backend cpu or another device.");
        }
        this.device = device;
        Map<String, String> defines = new HashMap<>(shared);
        defines.putAll(own.constants("", Submissions.class)
                .ordinals("TRAINING_", Counter.class)
                .set("LOOPS_MAY_BE_CUT", device.isSoftware())
                .toMap());
        kernel = Kernel.compile(device, shader, defines);
        counters = Buffer.zeroed(device, (long) Integer.BYTES * Counter.values().length);
    }

    static boolean runsOn(Device device) {
        return device.has(Feature.INT64) && device.has(Feature.INT64_ATOMICS);
    }

    /** Some drivers compile a kernel only when it is first run, and that is not the method's time. */
    public void warmUp(Words arguments, Buffer sums) {
        arguments.add(sums).add(counters).add(0).add(1);
        device.run(kernel.dispatch(arguments, 1).push(new Words().add(0).add(0)));
    }

    /** {@code arguments} are {@code PATH_ARGUMENTS}. */
    public Spent run(Words arguments, Buffer sums, Seed seed, int paths) {
        counters.clear();
        arguments.add(sums).add(counters).add(seed.key()).add(paths);
        Submissions submissions = new Submissions(device, arguments);
        submissions.add(Counter.RAYS, kernel, paths, AT_ONCE, new Words());
        submissions.submit();
        int[] counts = counters.readInts(0, Counter.values().length);
        if (counts[Counter.CUT.ordinal()] > 0) {
            throw Pacing.rayTooLong(device.name());
        }
        return new Spent(
                Integer.toUnsignedLong(counts[Counter.RAYS.ordinal()]),
                submissions.cost().seconds());
    }

    @Override
    public void close() {
        counters.close();
        kernel.close();
    }
}
