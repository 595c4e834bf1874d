package org.twinlux.gpu.photon;

import java.util.Arrays;
import org.twinlux.core.MachineException;
import org.twinlux.core.compile.View;
import org.twinlux.core.method.Cost;
import org.twinlux.core.method.Job;
import org.twinlux.core.method.Seed;
import org.twinlux.core.photon.KernelProfile;
import org.twinlux.core.photon.PhotonParameters;
import org.twinlux.core.photon.PhotonPass;
import org.twinlux.gpu.path.CameraRun;
import org.twinlux.gpu.path.Pacing;
import org.twinlux.gpu.path.PathProgram;
import org.twinlux.gpu.vulkan.Buffer;
import org.twinlux.gpu.vulkan.Defines;
import org.twinlux.gpu.vulkan.Device;
import org.twinlux.gpu.vulkan.Kernel;
import org.twinlux.gpu.vulkan.Words;

/** Each pass submits {@code photon/photons.comp}, then {@code photon/gather.comp}. */
final class GpuPhotonRun extends CameraRun {
    private static final int GROUP_SIZE = 64;
    private static final int PHOTON_BYTES = 64;
    private static final int MAX_INVOCATIONS = 1 << 22;

    /** Drivers may compute an offset into a buffer in 32 bits. */
    private static final int MAX_STORED = 1 << 26;

    private static final int COUNT_STORED = 0;
    private static final int COUNT_CUT = 1;
    private static final int COUNT_RAYS = 2;
    private static final int COUNT_SHADOW_RAYS = 3;
    private static final int COUNTERS = 4;

    private final Device device;
    private final PhotonParameters parameters;
    private final View view;
    private final float fluxUnit;
    private final PathProgram program;
    private final Stage emit;
    private final Stage gather;
    private final Buffer heads;
    private final Buffer counters;
    private Buffer photons;

    private record Stage(Kernel kernel, Pacing pacing) {
        Stage(Kernel kernel) {
            this(kernel, new Pacing(MAX_INVOCATIONS));
        }
    }

    private record Outcome(double seconds, int[] counts) {
        long count(int counter) {
            return Integer.toUnsignedLong(counts[counter]);
        }
    }

    GpuPhotonRun(Device device, Job job, PhotonParameters parameters) {
        super(device, job, parameters.cameraPaths(), 1);
        this.device = device;
        this.parameters = parameters;
        view = job.scene().view(job.film());
        fluxUnit = (float) Math.max(Arrays.stream(job.scene().lights().powers()).sum(), Float.MIN_NORMAL);
        Defines defines = new Defines()
                .constants("", GpuPhotonRun.class)
                .set("PATH_TAIL", true)
                .set("ROULETTE", parameters.roulette())
                .setAll(KernelProfiles.defines(KernelProfile.named(parameters.kernel())))
                .ordinals("SUPPORT_", PhotonParameters.Support.class)
                .set("SUPPORT", parameters.support());
        program = new PathProgram(device, "photon/gather.comp", job, parameters.cameraPaths(), defines);
        gather = new Stage(program.kernel);
        emit = new Stage(Kernel.compile(device, "photon/photons.comp", defines.toMap()));
        int emitted = parameters.photonsPerPass(job.film());
        heads = Buffer.zeroed(device, Integer.BYTES * 4L * Integer.highestOneBit(emitted));
        counters = Buffer.zeroed(device, Integer.BYTES * COUNTERS);
        photons = Buffer.zeroed(device, PHOTON_BYTES * 2L * emitted);
        // Some drivers compile a kernel only when it is first run, and that is not the method's time.
        device.run(emit.kernel().dispatch(arguments(job.seed(), 0).add(0).add(0), 1));
        device.run(gather.kernel().dispatch(arguments(job.seed(), 0).add(0).add(0), 1));
    }

    @Override
    protected Cost take(int start, int end) {
        Cost cost = Cost.NONE;
        int pixels = job().film().pixels();
        for (int index = start; index < end; index++) {
            Outcome emitted = fillMap(seed(), index);
            Outcome gathered = run(gather, arguments(seed(), index), pixels);
            long primary = Math.min(pixels, gathered.count(COUNT_RAYS));
            cost = cost.plus(Cost.ofSeconds("photons", emitted.seconds()))
                    .plus(Cost.ofRays("photon", emitted.count(COUNT_RAYS)))
                    .plus(Cost.ofSeconds("gather", gathered.seconds()))
                    .plus(cameraRays(primary, gathered.count(COUNT_RAYS) - primary, gathered.count(COUNT_SHADOW_RAYS)));
        }
        return cost;
    }

    /** A try that finds too little room only sizes the buffer, which is set-up and not timed. */
    private Outcome fillMap(Seed seed, int index) {
        while (true) {
            heads.clear();
            Outcome outcome = run(emit, arguments(seed, index), parameters.photonsPerPass(job().film()));
            long stored = outcome.count(COUNT_STORED);
            if (stored <= photons.size() / PHOTON_BYTES) {
                return outcome;
            }
            if (stored > MAX_STORED) {
                throw new MachineException("a pass stores too many photons for the GPU backend: set fewer photons");
            }
            photons.close();
            photons = Buffer.zeroed(device, PHOTON_BYTES * Math.min(stored + stored / 4, MAX_STORED));
        }
    }

    /** In as many submissions as keep each one short. */
    private Outcome run(Stage stage, Words arguments, int invocations) {
        counters.clear();
        double seconds = 0;
        for (int first = 0; first < invocations; ) {
            int count = Math.min(Math.max(stage.pacing().turns(1), GROUP_SIZE), invocations - first);
            Words window = new Words().add(arguments.toArray()).add(first).add(first + count);
            double taken = device.run(stage.kernel().dispatch(window, Math.ceilDiv(count, GROUP_SIZE)));
            stage.pacing().observe(count, taken);
            seconds += taken;
            first += count;
        }
        int[] counts = counters.readInts(0, COUNTERS);
        if (counts[COUNT_CUT] > 0) {
            throw new MachineException(device.name() + " ends loops after 65,535 turns, and a path of this scene needs"
                    + " more. Set a lower max-depth, fewer photons or a smaller radius, or use a newer Mesa.");
        }
        return new Outcome(seconds, counts);
    }

    private Words arguments(Seed seed, int index) {
        PhotonPass pass = PhotonPass.of(job(), view, parameters, index);
        Words words = program.arguments().add(photons).add(heads).add(counters).add(sumsBuffer());
        words.add((int) (heads.size() / Integer.BYTES)).add((int) (photons.size() / PHOTON_BYTES));
        words.add(parameters.photonSegments())
                .add(parameters.heightWeight())
                .add((float) parameters.glossy())
                .add(fluxUnit);
        words.add(pass.eye())
                .add(pass.radius())
                .add(pass.spread())
                .add(pass.reach())
                .add(pass.photons());
        return words.add((int) pass.firstPhoton())
                .add((int) (pass.firstPhoton() >>> 32))
                .add(seed.key())
                .add(index);
    }

    @Override
    public void close() {
        photons.close();
        counters.close();
        heads.close();
        emit.kernel().close();
        program.close();
        super.close();
    }
}
