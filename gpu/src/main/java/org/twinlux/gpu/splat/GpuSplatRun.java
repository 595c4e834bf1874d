package org.twinlux.gpu.splat;

import static org.twinlux.gpu.splat.SplatProgram.LANES_PER_PHOTON;
import static org.twinlux.gpu.splat.SplatProgram.PHOTONS_PER_INVOCATION;

import java.util.stream.Stream;
import org.twinlux.core.MachineException;
import org.twinlux.core.method.Cost;
import org.twinlux.core.method.Job;
import org.twinlux.core.method.Shots;
import org.twinlux.core.path.PathRun;
import org.twinlux.core.splat.FixedPoint;
import org.twinlux.core.splat.Pass;
import org.twinlux.core.splat.Plane;
import org.twinlux.core.splat.SplatFrame;
import org.twinlux.core.splat.SplatPlan;
import org.twinlux.core.splat.SplatRun;
import org.twinlux.gpu.splat.Counts.Counter;
import org.twinlux.gpu.splat.SplatProgram.Stage;
import org.twinlux.gpu.vulkan.Buffer;
import org.twinlux.gpu.vulkan.Device;
import org.twinlux.gpu.vulkan.Submissions;
import org.twinlux.gpu.vulkan.Words;

/** Launches the kernels of a frame. The host steps in once, to set the scale and the pace of splatting. */
final class GpuSplatRun extends SplatRun<Buffer> {
    // What fills a submission: invocations that cast rays, others, and cells that are tested against a kernel.
    private static final int PATHS_AT_ONCE = 1 << 23;
    private static final int OTHERS_AT_ONCE = 1 << 26;
    private static final long TESTS_AT_ONCE = 1 << 29;

    private final Device device;
    private final SplatMemory memory;
    private final SplatProgram program;
    private Submissions queue;

    GpuSplatRun(Device device, Job job, SplatPlan plan, SplatMemory memory, SplatProgram program) {
        super(job, plan, memory.planes);
        this.device = device;
        this.memory = memory;
        this.program = program;
        queue = load(SplatFrame.of(plan, job.seed(), 0, Shots.Shot.of(job.scene(), job.scene(), plan.film())));
    }

    @Override
    protected Cost render(SplatFrame frame) {
        queue = load(frame);
        memory.counters.clear();
        eachPixel(Pass.GBUFFER, Stage.GBUFFER, new Words());
        each(Pass.GBUFFER, Stage.CELLS, plan.cells(), new Words());
        if (plan.texels() > 0) {
            renderMaps();
        }
        tracePhotons();
        each(Pass.SPLAT, Stage.SURVEY, plan.capacity(), new Words());
        Counts survey = finish();
        Words scale = new Words().add(FixedPoint.scale(survey.peak(), survey.stored()));
        splat(survey, scale);
        eachPixel(Pass.TEMPORAL, Stage.TEMPORAL, scale);
        plan.levels().forEach(this::filter);
        eachPixel(Pass.SHADE, Stage.SHADE, new Words());
        eachPixel(Pass.COMPOSE, Stage.COMPOSE, new Words());
        Counts counts = finish();
        drop(counts.sum(Counter.DROPPED));
        // A pass that launches nothing is listed all the same.
        Cost listed = Stream.of(Pass.values()).map(pass -> pass.took(0)).reduce(Cost.NONE, Cost::plus);
        return listed.plus(queue.cost()).plus(rays(counts));
    }

    private Submissions load(SplatFrame frame) {
        return new Submissions(device, program.load(frame, memory));
    }

    private void renderMaps() {
        each(Pass.RSM, Stage.RSM, plan.texels(), new Words());
        for (int size = plan.texelsPerMap() / 4; size > 0; size /= 4) {
            each(Pass.RSM, Stage.PYRAMID, size * plan.mappedLights().size(), new Words().add(size));
        }
    }

    private void tracePhotons() {
        int invocations = Math.ceilDiv(plan.photons(), PHOTONS_PER_INVOCATION);
        // A path counts as having four rays.
        int atOnce = PATHS_AT_ONCE / PHOTONS_PER_INVOCATION / Math.ceilDiv(plan.bounces() + 1, 4);
        queue.add(Pass.PHOTONS, program.kernel(Stage.PHOTONS), invocations, atOnce, new Words());
    }

    private void splat(Counts survey, Words scale) {
        int invocations = survey.stored() * LANES_PER_PHOTON;
        long atOnce = invocations * TESTS_AT_ONCE / Math.max(survey.sum(Counter.TESTS), 1);
        queue.add(Pass.SPLAT, program.kernel(Stage.SPLAT), invocations, Math.clamp(atOnce, 1, OTHERS_AT_ONCE), scale);
    }

    private void filter(SplatPlan.Level level) {
        Words constants = new Words().add(level.spacing());
        constants.add(level.source().ordinal()).add(level.target().ordinal());
        eachPixel(Pass.SPATIAL, Stage.SPATIAL, constants.add(level.last() ? 1 : 0));
    }

    private Cost rays(Counts counts) {
        long primary = plan.maxDepth() > 0 ? plan.film().pixels() : 0;
        return Pass.GBUFFER
                .cast(counts.sum(Counter.GBUFFER))
                .plus(Pass.RSM.cast(counts.sum(Counter.RSM)))
                .plus(Pass.PHOTONS.cast(counts.sum(Counter.PHOTONS)))
                .plus(PathRun.cameraRays(primary, counts.sum(Counter.CAMERA) - primary, counts.sum(Counter.SHADOW)));
    }

    private Counts finish() {
        queue.submit();
        Counts counts = Counts.read(memory.counters);
        if (counts.sum(Counter.CUT) > 0) {
            throw new MachineException(device.name() + " ends loops after 65,535 turns, and a path or a kernel of this"
                    + " frame needs more. Use a newer Mesa or another device.");
        }
        return counts;
    }

    private void eachPixel(Pass pass, Stage stage, Words constants) {
        each(pass, stage, Submissions.covering(plan.film()), constants);
    }

    private void each(Pass pass, Stage stage, int invocations, Words constants) {
        int atOnce = stage.castsRays() ? PATHS_AT_ONCE : OTHERS_AT_ONCE;
        queue.add(pass, program.kernel(stage), invocations, atOnce, constants);
    }

    @Override
    protected float[] read(Buffer plane) {
        return plane.readFloats(0, Plane.CHANNELS * plan.film().pixels());
    }

    @Override
    protected void write(Buffer plane, float[] values) {
        plane.write(0, values);
    }

    @Override
    protected void clear(Buffer plane) {
        plane.clear();
    }

    @Override
    public String device() {
        return device.name();
    }

    @Override
    public void close() {
        program.close();
        memory.close();
    }
}
