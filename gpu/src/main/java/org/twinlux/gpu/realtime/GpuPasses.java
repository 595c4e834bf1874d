package org.twinlux.gpu.realtime;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.twinlux.core.MachineException;
import org.twinlux.core.cache.Learning;
import org.twinlux.core.math.Cdf;
import org.twinlux.core.method.Cost;
import org.twinlux.core.realtime.Pass;
import org.twinlux.core.realtime.RealtimeFrame;
import org.twinlux.core.realtime.RealtimeParameters;
import org.twinlux.core.realtime.RealtimePlan;
import org.twinlux.core.realtime.RealtimeTwin;
import org.twinlux.core.realtime.Sheet;
import org.twinlux.core.realtime.Tally;
import org.twinlux.core.svgf.Denoiser;
import org.twinlux.core.svgf.NoisyFrame;
import org.twinlux.gpu.cache.GpuLearning;
import org.twinlux.gpu.scene.GpuScene;
import org.twinlux.gpu.scene.Layouts;
import org.twinlux.gpu.svgf.GpuDenoisers;
import org.twinlux.gpu.svgf.GpuFrame;
import org.twinlux.gpu.vulkan.Buffer;
import org.twinlux.gpu.vulkan.Defines;
import org.twinlux.gpu.vulkan.Device;
import org.twinlux.gpu.vulkan.Kernel;
import org.twinlux.gpu.vulkan.Submissions;
import org.twinlux.gpu.vulkan.Words;

/** Queues a frame's kernels. Each {@link Pass} is the file of its name under {@code realtime/}. */
final class GpuPasses implements RealtimeTwin {
    /** Of each counter, which invocations take in turn so that few meet at one. */
    static final int COPIES = 256;

    /** Invocations that fill a submission, if each casts a few rays. */
    private static final int AT_ONCE = 1 << 23;

    private final Device device;
    private final RealtimePlan plan;
    private final List<Runnable> closers = new ArrayList<>();
    private final Map<Pass, Kernel> kernels = new EnumMap<>(Pass.class);
    private final List<Buffer> sheets = new ArrayList<>();
    private final GpuScene scene;
    private final GpuFrame planes;
    private final Buffer motions;
    private final Buffer counters;
    private final Denoiser<GpuFrame> denoiser;
    private final GpuLearning learning;
    private Cost learnt = Cost.NONE;
    private RealtimeFrame frame;
    private Submissions queue;

    GpuPasses(Device device, RealtimeFrame first) {
        this.device = device;
        frame = first;
        plan = first.plan();
        try {
            Defines defines = RealtimeArguments.defines(device, plan);
            scene = new GpuScene(device, first.shot().scene(), distributions(), defines);
            closers.add(scene::close);
            RealtimeParameters p = plan.parameters();
            learning =
                    new GpuLearning(device, p.caching(), p.path(), first.shot().scene(), plan.film(), scene, defines);
            closers.add(learning::close);
            planes = new GpuFrame(device, plan.film().width(), plan.film().height());
            closers.add(planes::close);
            motions = own(Buffer.of(device, Layouts.words(first.shot().motion())));
            counters = own(Buffer.zeroed(device, (long) Integer.BYTES * COPIES * Tally.values().length));
            for (Sheet sheet : Sheet.values()) {
                sheets.add(own(Buffer.zeroed(device, (long) Integer.BYTES * sheet.size(plan))));
            }
            denoiser = GpuDenoisers.start(
                    device, plan.denoiserSetup(), plan.parameters().denoising());
            closers.add(denoiser::close);
            queue = new Submissions(device, arguments());
            compile(defines);
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    private Buffer own(Buffer buffer) {
        closers.add(buffer::close);
        return buffer;
    }

    private List<Cdf> distributions() {
        return List.of(
                frame.view().filter(),
                plan.parameters().path().lightPicks(frame.shot().scene().lights()));
    }

    private Words arguments() {
        Words words = learning.arguments();
        Layouts.add(words, frame.oldView());
        planes.addTo(words.add(motions).add(counters));
        sheets.forEach(words::add);
        return RealtimeArguments.addSettings(words, frame);
    }

    private void compile(Defines defines) {
        for (Pass pass : Pass.values()) {
            if (pass.turns(plan) > 0) {
                Kernel kernel = Kernel.compile(
                        device, "realtime/" + pass.name().toLowerCase(Locale.ROOT) + ".comp", defines.toMap());
                closers.add(kernel::close);
                kernels.put(pass, kernel);
                // Some drivers compile a kernel only when it is first run, and that is not the method's time.
                device.run(kernel.dispatch(arguments(), 1).push(new Words().add(new int[5])));
            }
        }
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // frames in which nothing moves share their shot
    public void begin(RealtimeFrame next) {
        boolean moved = next.shot() != frame.shot();
        frame = next;
        if (moved) {
            scene.update(next.shot().scene(), distributions());
            motions.write(0, Layouts.words(next.shot().motion()));
        }
        learning.moveTo(next.view());
        learnt = learning.learn(next.shot().scene(), next.seed(), next.index(), next.cut());
        queue = new Submissions(device, arguments());
    }

    @Override
    public void run(Pass pass, int turn, boolean audit) {
        RealtimeParameters p = plan.parameters();
        int weight = switch (pass) {
            case OCCLUSION -> Math.ceilDiv(p.occlusion().aoRays(), 4);
            case RESERVOIRS -> Math.ceilDiv(p.restir().restirCandidates(), 16);
            default -> 1;
        };
        Words constants = new Words().add(turn).add(audit ? 1 : 0).add(frame.reservoirHalf(turn));
        int invocations = pass.buildsField() ? plan.voxels() : Submissions.covering(plan.film());
        queue.add(pass, Objects.requireNonNull(kernels.get(pass)), invocations, AT_ONCE / weight, constants);
    }

    @Override
    public Work finish() {
        queue.submit();
        long[] counts = new long[Tally.values().length];
        int[] copies = counters.readInts(0, COPIES * counts.length);
        counters.clear();
        for (int i = 0; i < copies.length; i++) {
            counts[i / COPIES] += Integer.toUnsignedLong(copies[i]);
        }
        if (counts[Tally.CUT.ordinal()] > 0) {
            throw new MachineException(device.name() + " ends loops after 65,535 turns, and a pixel of this frame needs"
                    + " more. Use a newer Mesa or another device.");
        }
        Work work = new Work(learnt.plus(queue.cost()), counts);
        learnt = Cost.NONE;
        queue = new Submissions(device, arguments());
        return work;
    }

    @Override
    public Cost denoise(boolean cut) {
        return denoiser.denoise(planes, cut);
    }

    @Override
    public Denoiser<?> denoiser() {
        return denoiser;
    }

    @Override
    public Learning learning() {
        return learning;
    }

    @Override
    public NoisyFrame readFrame() {
        return planes.read();
    }

    @Override
    public void writeFrame(NoisyFrame saved) {
        planes.write(saved);
    }

    @Override
    public int[] read(Sheet sheet) {
        return sheets.get(sheet.ordinal()).readInts(0, sheet.size(plan));
    }

    @Override
    public void write(Sheet sheet, int[] words) {
        sheets.get(sheet.ordinal()).write(0, words);
    }

    @Override
    public String device() {
        return device.name();
    }

    @Override
    public void close() {
        closers.reversed().forEach(Runnable::run);
    }
}
