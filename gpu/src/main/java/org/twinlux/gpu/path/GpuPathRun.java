package org.twinlux.gpu.path;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.guide.GuidedSteps;
import org.twinlux.core.method.Cost;
import org.twinlux.core.method.Job;
import org.twinlux.core.method.Replayable;
import org.twinlux.core.method.Seed;
import org.twinlux.core.path.PathEntry;
import org.twinlux.core.path.PathParameters;
import org.twinlux.gpu.guide.GpuGuide;
import org.twinlux.gpu.vulkan.Buffer;
import org.twinlux.gpu.vulkan.Defines;
import org.twinlux.gpu.vulkan.Device;
import org.twinlux.gpu.vulkan.Words;

/** Submits {@code path/path.comp} until every slot has finished its samples. */
final class GpuPathRun extends CameraRun implements Replayable {
    private static final int GROUP_SIZE = 64;

    /** A larger image is worked through in parts, so that even one turn of every slot is a short submission. */
    private static final int SLOTS_AT_ONCE = 1 << 21;

    private static final int COUNT_UNFINISHED = 0;
    private static final int COUNT_CUT = 1;
    private static final int COUNT_TURNS = 2;
    private static final int COUNT_SHADOW_RAYS = 3;
    private static final int COUNTERS = 4;

    private final Device device;
    private final PathParameters parameters;
    private final Pacing pacing;
    private final PathProgram program;
    private final Buffer paths;
    private final Buffer counters;
    private final @Nullable Guided guided;

    private record Guided(GpuGuide guide, GuidedSteps steps) {}

    GpuPathRun(Device device, Job job, PathParameters parameters, Pacing pacing) {
        super(device, job, parameters, SlotSums.perPixelToFill(device, job.film()));
        this.device = device;
        this.pacing = pacing;
        this.parameters = parameters;
        Defines defines = new Defines().constants("", GpuPathRun.class);
        program = new PathProgram(device, "path/path.comp", job, parameters, defines);
        int slotWords = 1 + PathProgram.pathWords(job);
        paths = Buffer.zeroed(device, (long) Integer.BYTES * slotWords * Math.min(slots.count, SLOTS_AT_ONCE));
        counters = Buffer.zeroed(device, Integer.BYTES * COUNTERS);
        guided = parameters.guide().guiding() ? guided() : null;
        // Some drivers compile a kernel only when it is first run, and that is not the method's time.
        device.run(program.kernel.dispatch(arguments(job.seed(), 0, 0, 0, 0, 0).add(0), 1));
    }

    private Guided guided() {
        GpuGuide guide = new GpuGuide(device, program.defines);
        long address = guide.tables.address();
        return new Guided(
                guide, new GuidedSteps(job(), parameters.guide(), guide.tracing(() -> program.arguments(address))));
    }

    private long guideAddress() {
        return guided == null ? 0 : guided.guide().tables.address();
    }

    @Override
    protected Cost take(int start, int end) {
        if (guided == null) {
            return trace(start, end);
        }
        GpuGuide guide = guided.guide();
        return guided.steps().take(seed(), start, end, (field, from, to) -> {
            guide.load(field);
            return trace(from, to);
        });
    }

    private Cost trace(int start, int end) {
        Cost cost = Cost.NONE;
        if (parameters.maxDepth() == 0) {
            return cost;
        }
        for (int first = 0; first < slots.count; first += SLOTS_AT_ONCE) {
            cost = cost.plus(traceSlots(seed(), start, end, first, Math.min(first + SLOTS_AT_ONCE, slots.count)));
        }
        long primary = (long) (end - start) * job().film().pixels();
        return cost.plus(cameraRays(primary, -primary, 0));
    }

    /** All of its rays but shadow rays count as bounces. */
    private Cost traceSlots(Seed seed, int start, int end, int firstSlot, int endSlot) {
        Cost cost = Cost.NONE;
        int groups = Math.ceilDiv(endSlot - firstSlot, GROUP_SIZE);
        int busy = (int) Math.min(
                endSlot - firstSlot, (long) (end - start) * job().film().pixels());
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
            cost = cost.plus(Cost.ofSeconds("trace", seconds))
                    .plus(cameraRays(0, counts[COUNT_TURNS], counts[COUNT_SHADOW_RAYS]));
        }
        return cost;
    }

    private Words arguments(Seed seed, int start, int end, int firstSlot, int endSlot, int turns) {
        Words words =
                program.arguments(guideAddress()).add(paths).add(slots.buffer).add(counters);
        words.add(seed.key())
                .add(slots.perPixel)
                .add(job().firstStep())
                .add(start)
                .add(end);
        return words.add(firstSlot).add(endSlot).add(turns);
    }

    @Override
    public List<Fact> replay(int x, int y, int step) {
        int pixel = pixelOfSample(x, y, step);
        if (guided != null) {
            guided.guide().load(guided.steps().fieldAt(seed(), step));
        }
        int[] log = PathReplay.log(device, job().withSeed(seed()), parameters, guideAddress(), pixel, step);
        return PathEntry.decode(log, job().scene());
    }

    @Override
    public void close() {
        if (guided != null) {
            guided.guide().close();
        }
        counters.close();
        paths.close();
        program.close();
        super.close();
    }
}
