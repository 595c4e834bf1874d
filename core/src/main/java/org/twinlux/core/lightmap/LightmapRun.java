package org.twinlux.core.lightmap;

import static org.twinlux.core.InputException.require;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.atlas.Atlas;
import org.twinlux.core.atlas.AtlasMap;
import org.twinlux.core.atlas.Baked;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.image.Image;
import org.twinlux.core.image.Layers;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.method.Cost;
import org.twinlux.core.method.Job;
import org.twinlux.core.method.NonFinite;
import org.twinlux.core.method.SteppedRun;
import org.twinlux.core.scene.Scene;

/** A bake on either backend. Iteration n applies frame n of the scene's animation as an edit, and then refines. */
public final class LightmapRun extends SteppedRun implements Baked {
    private final Baker baker;
    private final Editor editor;
    private final Solver solver;
    private final double firstHashSeconds;
    private @Nullable Pictures pictures;

    private LightmapRun(Job job, LightmapParameters parameters, Baker baker) {
        super(job);
        require(job.firstStep() == 0, "iterations of lightmap build on each other, so a run begins with the first");
        this.baker = baker;
        editor = new Editor(job, parameters, baker.samplesAtOnce());
        firstHashSeconds = editor.takeHashSeconds();
        solver = new Solver(baker, editor.setting());
    }

    /** The run owns the baker, and closes it even if it cannot start. */
    public static LightmapRun start(Job job, LightmapParameters parameters, Baker baker) {
        try {
            return new LightmapRun(job, parameters, baker);
        } catch (RuntimeException e) {
            baker.close();
            throw e;
        }
    }

    @Override
    protected Cost take(int start, int end) {
        Cost cost = Cost.NONE;
        for (int iteration = start; iteration < end; iteration++) {
            apply(editor.goTo(frameOf(iteration)));
            double hashing = editor.takeHashSeconds() + (iteration == 0 ? firstHashSeconds : 0);
            cost = cost.plus(Pass.HASH.of(new Baker.Work(hashing, 0, 0, 0))).plus(solver.iterate(seed(), iteration));
        }
        return cost;
    }

    /**
     * Goes on with another version of the job's scene, whose materials, lights, transforms and camera may differ. It
     * stays in force when the run is restarted or restored.
     */
    @CanIgnoreReturnValue
    public Set<Edit> edit(Scene scene) {
        return apply(editor.replace(scene, frame()));
    }

    /** Goes on as if {@code cache-resolution} had this value. */
    @CanIgnoreReturnValue
    public Set<Edit> resizeCaches(double resolution) {
        return apply(editor.resizeCaches(resolution, frame()));
    }

    /** A copy of a store, as it is. */
    public float[] read(Store store) {
        return baker.read(store);
    }

    @Override
    public Layers layers() {
        return pictures().view(job().allLayers());
    }

    /** The light map, black but for the texels that are visible. */
    @Override
    public Image gauge(String name) {
        if (!name.equals(LightmapMethod.TEXELS)) {
            return super.gauge(name);
        }
        Image map = pictures().irradiance();
        float[] visible = solver.visible();
        for (int i = 0; i < map.values().length; i++) {
            map.values()[i] *= visible[i / 3];
        }
        return map;
    }

    @Override
    public Atlas atlas() {
        return editor.setting().atlas();
    }

    @Override
    public CompiledScene shown() {
        return editor.setting().shown().scene();
    }

    @Override
    public AtlasMap shownMap() {
        return editor.setting().shown().map();
    }

    @Override
    public boolean litByVolume(int placement) {
        return editor.setting().shown().moving()[placement + 1] != 0;
    }

    @Override
    public Layers maps() {
        return pictures().maps();
    }

    @Override
    public List<Volume> volumes() {
        Setting setting = editor.setting();
        ProbeGrid grid = setting.shown().grid();
        return grid.count() == 0
                ? List.of()
                : List.of(new Volume(
                        grid.first(),
                        Vec3.all(grid.spacing()),
                        grid.countX(),
                        grid.countY(),
                        grid.countZ(),
                        setting.parameters().maps().harmonics(),
                        baker.read(Store.HARMONICS)));
    }

    @Override
    public NonFinite nonFinite() {
        return new NonFinite(solver.nonFinite() + pictures().sight().nonFinite(), List.of());
    }

    @Override
    public String device() {
        return baker.device();
    }

    @Override
    protected void clear() {
        rewind();
        solver.restart();
    }

    @Override
    protected long ownBytes() {
        return Solver.STATE_BYTES
                + Float.BYTES
                        * Store.LASTING.stream()
                                .mapToLong(editor.setting()::floats)
                                .sum();
    }

    @Override
    protected void saveOwn(ByteBuffer to) {
        solver.save(to);
        FloatBuffer floats = to.asFloatBuffer();
        Store.LASTING.forEach(store -> floats.put(baker.read(store)));
    }

    @Override
    protected void restoreOwn(ByteBuffer from) {
        requireOwnBytes(from);
        rewind();
        solver.restore(from);
        FloatBuffer floats = from.asFloatBuffer();
        for (Store store : Store.LASTING) {
            float[] values = new float[editor.setting().floats(store)];
            floats.get(values);
            baker.write(store, values);
        }
    }

    @Override
    public void close() {
        baker.close();
    }

    private int frame() {
        return frameOf(Math.max(steps() - 1, 0));
    }

    private int frameOf(int iteration) {
        return editor.setting().parameters().maps().animated() ? iteration : 0;
    }

    private void rewind() {
        apply(editor.goTo(frame()));
        var _ = editor.takeHashSeconds();
    }

    @CanIgnoreReturnValue
    private Set<Edit> apply(Set<Edit> edits) {
        pictures = null;
        solver.apply(editor.setting(), edits);
        return edits;
    }

    private Pictures pictures() {
        if (pictures == null) {
            pictures = new Pictures(baker, editor.setting(), seed());
        }
        return pictures;
    }
}
