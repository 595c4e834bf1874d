package org.twinlux.cpu.realtime;

import java.util.List;
import org.twinlux.core.Names;
import org.twinlux.core.cache.Learning;
import org.twinlux.core.method.Cost;
import org.twinlux.core.path.PathParameters;
import org.twinlux.core.realtime.Pass;
import org.twinlux.core.realtime.RealtimeFrame;
import org.twinlux.core.realtime.RealtimePlan;
import org.twinlux.core.realtime.RealtimeTwin;
import org.twinlux.core.realtime.Sheet;
import org.twinlux.core.realtime.Tally;
import org.twinlux.core.scene.Film;
import org.twinlux.core.svgf.Denoiser;
import org.twinlux.core.svgf.NoisyFrame;
import org.twinlux.cpu.Workers;
import org.twinlux.cpu.cache.CpuLearning;
import org.twinlux.cpu.path.PathSetup;
import org.twinlux.cpu.svgf.CpuDenoisers;
import org.twinlux.cpu.trace.WideScene;

/** Shares each pass's pixels or voxels out among threads. Each writes only its own, so the sharing leaves no mark. */
final class CpuPasses implements RealtimeTwin {
    private static final int BAND = 16;
    private static final int ITEMS_PER_TASK = 512;

    private final int threads;
    private final Workers workers;
    private final Denoiser<NoisyFrame> denoiser;
    private final CpuLearning learning;
    private Scope scope;
    private Cost time = Cost.NONE;
    private long[] counts = new long[Tally.values().length];

    CpuPasses(RealtimeFrame first, int threads) {
        this.threads = threads;
        RealtimePlan plan = first.plan();
        Film film = plan.film();
        PathSetup setup = setup(first, WideScene.of(first.shot().scene()));
        scope = new Scope(first, setup, new NoisyFrame(film.width(), film.height()), new Sheets(plan));
        if (plan.parameters().blur().cones()) {
            RayCone.prepareMips(first.shot().scene());
        }
        workers = new Workers(threads);
        try {
            learning = new CpuLearning(plan.parameters().caching(), setup, film, workers);
            denoiser = CpuDenoisers.start(
                    workers, plan.denoiserSetup(), plan.parameters().denoising());
        } catch (RuntimeException e) {
            workers.close();
            throw e;
        }
    }

    private static PathSetup setup(RealtimeFrame frame, WideScene scene) {
        PathParameters path = frame.plan().parameters().path();
        return new PathSetup(
                scene, frame.view(), path.lightPicks(frame.shot().scene().lights()), path, false);
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // frames in which nothing moves share their shot
    public void begin(RealtimeFrame frame) {
        PathSetup setup = frame.shot() == scope.frame().shot()
                ? scope.setup()
                : setup(frame, scope.setup().scene().moved(frame.shot().scene()));
        learning.moveTo(setup);
        time = time.plus(learning.learn(frame.shot().scene(), frame.seed(), frame.index(), frame.cut()));
        scope = new Scope(frame, learning.setup(), scope.planes(), scope.sheets());
    }

    @Override
    public void run(Pass pass, int turn, boolean audit) {
        RealtimePlan plan = scope.frame().plan();
        int items = pass.buildsField() ? plan.voxels() : plan.film().pixels();
        long began = System.nanoTime();
        List<Worker> done =
                workers.run(Math.ceilDiv(items, ITEMS_PER_TASK), () -> worker(pass, turn, audit), (worker, task) -> {
                    for (int i = task * ITEMS_PER_TASK; i < Math.min((task + 1) * ITEMS_PER_TASK, items); i++) {
                        worker.work(pass.buildsField() ? i : plan.film().bandedPixel(i, BAND));
                    }
                });
        time = time.plus(Cost.since(Names.of(pass), began));
        done.forEach(worker -> worker.addCounts(counts));
    }

    private Worker worker(Pass pass, int turn, boolean audit) {
        return switch (pass) {
            case GBUFFER -> new GBuffer(scope);
            case FIELD_SEEDS -> new FieldSeeds(scope);
            case FIELD_SWEEP -> new FieldSweep(scope, turn);
            case RESERVOIRS -> new Resampling(scope, turn);
            case LIGHTING -> new Lighting(scope, turn, audit);
            case UPSAMPLING -> new Upsampling(scope);
            case AFTERGLOW -> new Afterglow(scope);
            case OCCLUSION -> new Occlusion(scope);
        };
    }

    @Override
    public Work finish() {
        Work work = new Work(time, counts);
        time = Cost.NONE;
        counts = new long[counts.length];
        return work;
    }

    @Override
    public Cost denoise(boolean cut) {
        return denoiser.denoise(scope.planes(), cut);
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
        return scope.planes();
    }

    @Override
    public void writeFrame(NoisyFrame frame) {
        scope = new Scope(scope.frame(), scope.setup(), frame, scope.sheets());
    }

    @Override
    public int[] read(Sheet sheet) {
        return scope.sheets().words(sheet);
    }

    @Override
    public void write(Sheet sheet, int[] words) {
        System.arraycopy(words, 0, read(sheet), 0, words.length);
    }

    @Override
    public String device() {
        return Workers.describe(threads);
    }

    @Override
    public void close() {
        denoiser.close();
        workers.close();
    }
}
