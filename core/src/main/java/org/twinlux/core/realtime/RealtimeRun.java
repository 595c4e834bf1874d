package org.twinlux.core.realtime;

import static org.twinlux.core.InputException.require;

import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.twinlux.core.Names;
import org.twinlux.core.image.Image;
import org.twinlux.core.image.Layers;
import org.twinlux.core.method.Cost;
import org.twinlux.core.method.Job;
import org.twinlux.core.method.NonFinite;
import org.twinlux.core.method.Shots;
import org.twinlux.core.method.SteppedRun;
import org.twinlux.core.scene.Film;
import org.twinlux.core.svgf.FramePlane;
import org.twinlux.core.svgf.NoisyFrame;

/** Runs a twin's passes in order, frame after frame. */
public final class RealtimeRun extends SteppedRun {
    private final RealtimePlan plan;
    private final RealtimeTwin twin;
    private final Shots shots;
    private long nonFinite;

    public RealtimeRun(Job job, RealtimeParameters parameters, Function<RealtimeFrame, RealtimeTwin> twins) {
        super(job);
        plan = RealtimePlan.of(job, parameters);
        shots = new Shots(job, plan.film());
        twin = twins.apply(frame(0));
    }

    private RealtimeFrame frame(int index) {
        return new RealtimeFrame(plan, seed(), index, shots.cutAt(index), shots.at(index));
    }

    @Override
    protected Cost take(int start, int end) {
        int perFrame = Math.max(
                plan.parameters().samples(), plan.parameters().occlusion().aoRays());
        require(end <= Integer.MAX_VALUE / perFrame, "a run can take up to %d frames", Integer.MAX_VALUE / perFrame);
        Cost cost = Cost.NONE;
        for (int index = start; index < end; index++) {
            cost = cost.plus(render(frame(index)));
        }
        return cost;
    }

    private Cost render(RealtimeFrame frame) {
        twin.begin(frame);
        Cost cost = Cost.NONE;
        for (Pass pass : Pass.values()) {
            if (pass == Pass.LIGHTING && plan.audits()) {
                cost = finish();
                runTurns(pass, true);
                var _ = twin.finish(); // A measurement is no part of the method's cost.
            }
            if (!pass.buildsField() || frame.index() == 0 || frame.shot().thingsChange()) {
                runTurns(pass, false);
            }
        }
        return cost.plus(finish()).plus(twin.denoise(frame.cut()));
    }

    private void runTurns(Pass pass, boolean audit) {
        for (int turn = 0; turn < pass.turns(plan); turn++) {
            twin.run(pass, turn, audit);
        }
    }

    private Cost finish() {
        RealtimeTwin.Work work = twin.finish();
        nonFinite += work.counts()[Tally.NON_FINITE.ordinal()];
        return work.time().plus(Tally.rays(work.counts()));
    }

    @Override
    public Layers layers() {
        Film film = plan.film();
        if (steps() == 0) {
            return Layers.of(Image.black(film.width(), film.height(), 3));
        }
        Layers denoised = twin.denoiser().layers();
        Map<String, Image> named =
                new LinkedHashMap<>(plan.allLayers() ? twin.readFrame().layers() : Map.of());
        for (Sheet sheet : Sheet.values()) {
            if (sheet.isLayer() && sheet.size(plan) > 0) {
                Image image = Image.black(film.width(), film.height(), sheet.words());
                MemorySegment.ofArray(image.values()).copyFrom(MemorySegment.ofArray(twin.read(sheet)));
                named.put(Names.of(sheet), image);
            }
        }
        named.putAll(denoised.named());
        return new Layers(denoised.color(), named);
    }

    @Override
    public Image color() {
        return (steps() == 0 ? layers() : twin.denoiser().layers()).color();
    }

    @Override
    public NonFinite nonFinite() {
        return new NonFinite(nonFinite, List.of());
    }

    @Override
    public String device() {
        return twin.device();
    }

    /** The first frame is a cut, and reads nothing that is stored. */
    @Override
    protected void clear() {
        nonFinite = 0;
    }

    @Override
    protected long ownBytes() {
        return fixedBytes() + twin.learning().bytes() + twin.denoiser().save().length;
    }

    private long fixedBytes() {
        long sheets =
                Stream.of(Sheet.values()).mapToLong(sheet -> sheet.size(plan)).sum();
        long planes = plan.allLayers() ? (long) FramePlane.COUNT * plan.film().pixels() : 0;
        return 3 * Long.BYTES + Integer.BYTES * (sheets + planes);
    }

    @Override
    protected void saveOwn(ByteBuffer to) {
        to.putLong(fixedBytes()).putLong(twin.learning().layout()).putLong(nonFinite);
        for (Sheet sheet : Sheet.values()) {
            slice(to, sheet.size(plan)).asIntBuffer().put(twin.read(sheet));
        }
        if (plan.allLayers()) {
            planes(twin.readFrame())
                    .forEach(plane -> slice(to, plane.length).asFloatBuffer().put(plane));
        }
        twin.learning().save(to);
        to.put(twin.denoiser().save());
    }

    @Override
    protected void restoreOwn(ByteBuffer from) {
        require(
                from.getLong() == fixedBytes()
                        && from.getLong() == twin.learning().layout(),
                "the saved state is from other settings or layers");
        nonFinite = from.getLong();
        for (Sheet sheet : Sheet.values()) {
            int[] words = new int[sheet.size(plan)];
            slice(from, words.length).asIntBuffer().get(words);
            twin.write(sheet, words);
        }
        if (plan.allLayers()) {
            NoisyFrame frame = new NoisyFrame(plan.film().width(), plan.film().height());
            planes(frame)
                    .forEach(plane -> slice(from, plane.length).asFloatBuffer().get(plane));
            twin.writeFrame(frame);
        }
        twin.learning().restore(from);
        byte[] rest = new byte[from.remaining()];
        from.get(rest);
        twin.denoiser().restore(rest);
    }

    private static Stream<float[]> planes(NoisyFrame frame) {
        return Stream.of(FramePlane.values())
                .flatMap(plane -> IntStream.range(0, plane.components()).mapToObj(c -> frame.plane(plane, c)));
    }

    /** The next so many words, which the buffer then passes. */
    private static ByteBuffer slice(ByteBuffer state, int words) {
        ByteBuffer slice = state.slice(state.position(), Integer.BYTES * words);
        state.position(state.position() + slice.capacity());
        return slice;
    }

    @Override
    public void close() {
        twin.close();
    }
}
