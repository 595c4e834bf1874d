package org.twinlux.gpu.path;

import java.nio.ByteBuffer;
import org.twinlux.core.method.Job;
import org.twinlux.core.method.Seed;
import org.twinlux.core.path.PathParameters;
import org.twinlux.core.path.PathRun;
import org.twinlux.core.path.PixelSums;
import org.twinlux.gpu.vulkan.Buffer;
import org.twinlux.gpu.vulkan.Defines;
import org.twinlux.gpu.vulkan.Device;
import org.twinlux.gpu.vulkan.Words;

/** Submits {@code path/path.comp} until every slot has finished its samples. */
final class GpuPathRun extends PathRun {
    private static final int GROUP_SIZE = 64;

    /** A larger image is worked through in parts, so that even one turn of every slot is a short submission. */
    private static final int SLOTS_AT_ONCE = 1 << 21;

    private static final int COUNT_UNFINISHED = 0;
    private static final int COUNT_CUT = 1;
    private static final int COUNT_TURNS = 2;
    private static final int COUNT_SHADOW_RAYS = 3;
    private static final int COUNTERS = 4;

    private final Device device;
    private final Job job;
    private final PathParameters parameters;
    private final Pacing pacing;
    private final PathProgram program;
    private final SlotSums sums;
    private final Buffer paths;
    private final Buffer counters;

    GpuPathRun(Device device, Job job, PathParameters parameters, Pacing pacing) {
        super(job);
        this.device = device;
        this.job = job;
        this.pacing = pacing;
        this.parameters = parameters;
        Defines defines = new Defines().constants("", GpuPathRun.class).set("BAND", SlotSums.BAND);
        program = new PathProgram(device, "path/path.comp", job, parameters, defines);
        sums = new SlotSums(device, job.film(), job.allLayers());
        int slotWords = 1 + PathProgram.pathWords(job);
        paths = Buffer.zeroed(device, (long) Integer.BYTES * slotWords * Math.min(sums.count, SLOTS_AT_ONCE));
        counters = Buffer.zeroed(device, Integer.BYTES * COUNTERS);
        // Some drivers compile a kernel only when it is first run, and that is not the method's time.
        device.run(program.kernel.dispatch(arguments(job.seed(), 0, 0, 0, 0, 0).add(0), 1));
    }

    @Override
    protected Work trace(Seed seed, int start, int end) {
        Work work = Work.NONE;
        if (parameters.maxDepth() == 0) {
            return work;
        }
        for (int first = 0; first < sums.count; first += SLOTS_AT_ONCE) {
            work = work.plus(traceSlots(seed, start, end, first, Math.min(first + SLOTS_AT_ONCE, sums.count)));
        }
        long primary = (long) (end - start) * job.film().pixels();
        return work.plus(new Work(0, primary, -primary, 0));
    }

    /** All of its rays but shadow rays count as bounces. */
    private Work traceSlots(Seed seed, int start, int end, int firstSlot, int endSlot) {
        Work work = Work.NONE;
        int groups = Math.ceilDiv(endSlot - firstSlot, GROUP_SIZE);
        int busy = (int)
                Math.min(endSlot - firstSlot, (long) (end - start) * job.film().pixels());
        for (boolean fresh = true; busy > 0; fresh = false) {
            int turns = pacing.turns(busy);
            Words arguments =
                    arguments(seed, start, end, firstSlot, endSlot, turns).add(fresh ? 1 : 0);
            counters.clear();
            double seconds = device.run(program.kernel.dispatch(arguments, groups));
            int[] counts = counters.readInts(0, COUNTERS);
            pacing.observe(counts[COUNT_TURNS], seconds);
            if (counts[COUNT_CUT] > 0) {
                pacing.loopsWereCut(turns, device.name());
            }
            busy = counts[COUNT_UNFINISHED];
            work = work.plus(new Work(seconds, 0, counts[COUNT_TURNS], counts[COUNT_SHADOW_RAYS]));
        }
        return work;
    }

    private Words arguments(Seed seed, int start, int end, int firstSlot, int endSlot, int turns) {
        Words words = program.arguments().add(paths).add(sums.buffer).add(counters);
        words.add(seed.key()).add(sums.perPixel).add(job.firstStep()).add(start).add(end);
        return words.add(firstSlot).add(endSlot).add(turns);
    }

    @Override
    protected int[] log(Seed seed, int pixel, int sample) {
        return PathReplay.log(device, job.withSeed(seed), parameters, pixel, sample);
    }

    @Override
    protected PixelSums sums() {
        return sums.read(steps());
    }

    @Override
    protected void clearSums() {
        sums.buffer.clear();
    }

    @Override
    protected long storedBytes() {
        return sums.buffer.size();
    }

    @Override
    protected void saveSums(ByteBuffer to) {
        sums.save(to);
    }

    @Override
    protected void restoreSums(ByteBuffer from) {
        sums.restore(from);
    }

    @Override
    public String device() {
        return device.name();
    }

    @Override
    public void close() {
        counters.close();
        paths.close();
        sums.close();
        program.close();
    }
}
