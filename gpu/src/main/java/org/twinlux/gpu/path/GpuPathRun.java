package org.twinlux.gpu.path;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.guide.GuideField;
import org.twinlux.core.guide.GuideParameters;
import org.twinlux.core.guide.GuideTraining;
import org.twinlux.core.guide.GuidedSteps;
import org.twinlux.core.guide.Trial;
import org.twinlux.core.method.Cost;
import org.twinlux.core.method.Job;
import org.twinlux.core.method.Parameters;
import org.twinlux.core.method.Replayable;
import org.twinlux.core.method.Seed;
import org.twinlux.core.path.PathEntry;
import org.twinlux.core.path.PathParameters;
import org.twinlux.core.scene.Film;
import org.twinlux.gpu.guide.GpuGuide;
import org.twinlux.gpu.vulkan.Buffer;
import org.twinlux.gpu.vulkan.Defines;
import org.twinlux.gpu.vulkan.Device;
import org.twinlux.gpu.vulkan.Kernel;
import org.twinlux.gpu.vulkan.Words;

/** Submits {@code path/path.comp} until every slot has finished its samples. */
final class GpuPathRun extends CameraRun implements Replayable, GuidedSteps.Twin {
    private static final String SHADER = "path/path.comp";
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
    private final GuidedSteps steps;
    private @Nullable Guided guided;

    /** The kernel's guided variant, and what trains its guide. */
    private record Guided(Kernel kernel, GpuGuide guide, GuideTraining.Tracing tracing) {}

    /** A range of samples for all the pixels of some sums, whose own first sample is {@code first}. */
    private record Batch(@Nullable Guided guided, SlotSums sums, Seed seed, int first, int start, int end) {}

    GpuPathRun(Device device, Job job, PathParameters parameters, Pacing pacing) {
        super(device, job, parameters, SlotSums.perPixelToFill(device, job.film()));
        this.device = device;
        this.pacing = pacing;
        this.parameters = parameters;
        Defines defines = new Defines().constants("", GpuPathRun.class);
        program = new PathProgram(device, SHADER, job, parameters, defines);
        int slotWords = 1 + PathProgram.pathWords(job);
        paths = Buffer.zeroed(device, (long) Integer.BYTES * slotWords * Math.min(slots.count, SLOTS_AT_ONCE));
        counters = Buffer.zeroed(device, Integer.BYTES * COUNTERS);
        boolean mayGuide = parameters.guide().always() || TrainingKernel.runsOn(device);
        steps = new GuidedSteps(
                job,
                guiding(mayGuide ? parameters.guide().guiding() : GuideParameters.Guiding.FALSE)
                        .guide(),
                this);
        if (parameters.guide().always()) {
            var _ = guided();
        } else {
            warmUp(null);
        }
    }

    private PathParameters guiding(GuideParameters.Guiding mode) {
        return Parameters.with(parameters, Map.of("guiding", mode));
    }

    /** Some drivers compile a kernel only when it is first run, and that is not the method's time. */
    private void warmUp(@Nullable Guided variant) {
        Words arguments = arguments(new Batch(variant, slots, job().seed(), 0, 0, 0), 0, 0, 0)
                .add(0);
        device.run(kernel(variant).dispatch(arguments, 1));
    }

    private Guided guided() {
        if (guided == null) {
            Map<String, String> defines = program.guidedDefines();
            GpuGuide guide = new GpuGuide(device, defines);
            Kernel kernel = parameters.guide().always() ? program.kernel : Kernel.compile(device, SHADER, defines);
            guided = new Guided(
                    kernel, guide, guide.tracing(() -> program.arguments(job().film(), guide.tables.address())));
            warmUp(guided);
        }
        return guided;
    }

    private @Nullable Guided following(@Nullable GuideField field) {
        if (field == null) {
            return null;
        }
        guided().guide().load(field);
        return guided;
    }

    private Kernel kernel(@Nullable Guided variant) {
        return variant == null ? program.kernel : variant.kernel();
    }

    private static long address(@Nullable Guided variant) {
        return variant == null ? 0 : variant.guide().tables.address();
    }

    @Override
    protected Cost take(int start, int end) {
        return steps.take(seed(), start, end);
    }

    @Override
    public Cost take(@Nullable GuideField field, int start, int end) {
        return trace(new Batch(following(field), slots, seed(), job().firstStep(), start, end));
    }

    @Override
    public GuideTraining.Tracing tracing() {
        return guided().tracing();
    }

    @Override
    public Trial render(@Nullable GuideField field, Film film, Seed seed) {
        int perPixel = Math.min(Trial.SAMPLES, slots.count / film.pixels());
        SlotSums own = new SlotSums(device, film, job().allLayers(), perPixel);
        try (Buffer _ = own.buffer) {
            Cost cost = trace(new Batch(following(field), own, seed, 0, 0, Trial.SAMPLES));
            return new Trial(own.read(Trial.SAMPLES).layers(Trial.SAMPLES), cost);
        }
    }

    private Cost trace(Batch batch) {
        Cost cost = Cost.NONE;
        if (parameters.maxDepth() == 0) {
            return cost;
        }
        int count = batch.sums().count;
        long primary = (long) (batch.end() - batch.start()) * batch.sums().film.pixels();
        for (int first = 0; first < count; first += SLOTS_AT_ONCE) {
            cost = cost.plus(traceSlots(batch, primary, first, Math.min(first + SLOTS_AT_ONCE, count)));
        }
        return cost.plus(cameraRays(primary, -primary, 0));
    }

    /** All of its rays but shadow rays count as bounces. */
    private Cost traceSlots(Batch batch, long samples, int firstSlot, int endSlot) {
        Cost cost = Cost.NONE;
        int groups = Math.ceilDiv(endSlot - firstSlot, GROUP_SIZE);
        int busy = (int) Math.min(endSlot - firstSlot, samples);
        for (boolean fresh = true; busy > 0; fresh = false) {
            int turns = pacing.turns(busy);
            Words arguments = arguments(batch, firstSlot, endSlot, turns).add(fresh ? 1 : 0);
            counters.clear();
            double seconds = device.run(kernel(batch.guided()).dispatch(arguments, groups));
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

    private Words arguments(Batch batch, int firstSlot, int endSlot, int turns) {
        SlotSums sums = batch.sums();
        Words words = program.arguments(sums.film, address(batch.guided()))
                .add(paths)
                .add(sums.buffer)
                .add(counters);
        words.add(batch.seed().key())
                .add(sums.perPixel)
                .add(batch.first())
                .add(batch.start())
                .add(batch.end());
        return words.add(firstSlot).add(endSlot).add(turns);
    }

    @Override
    public List<Fact> replay(int x, int y, int step) {
        int pixel = pixelOfSample(x, y, step);
        Guided variant = following(steps.fieldAt(seed(), step));
        PathParameters settled =
                guiding(variant == null ? GuideParameters.Guiding.FALSE : GuideParameters.Guiding.TRUE);
        int[] log = PathReplay.log(device, job().withSeed(seed()), settled, address(variant), pixel, step);
        return PathEntry.decode(log, job().scene());
    }

    @Override
    public void close() {
        if (guided != null) {
            guided.guide().close();
            if (!parameters.guide().always()) {
                guided.kernel().close();
            }
        }
        counters.close();
        paths.close();
        program.close();
        super.close();
    }
}
