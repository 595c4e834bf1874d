package org.twinlux.gpu.lightmap;

import static org.twinlux.gpu.vulkan.Submissions.GROUP_SIZE;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.MachineException;
import org.twinlux.core.lightmap.Baker;
import org.twinlux.core.lightmap.Cache;
import org.twinlux.core.lightmap.Round;
import org.twinlux.core.lightmap.Setting;
import org.twinlux.core.lightmap.Store;
import org.twinlux.core.method.Seed;
import org.twinlux.gpu.lightmap.Counters.Counter;
import org.twinlux.gpu.path.Pacing;
import org.twinlux.gpu.vulkan.Device;
import org.twinlux.gpu.vulkan.Words;

/** Launches the passes, in pieces that stay short of a driver's watchdog. The cuts leave no mark on any result. */
final class GpuBaker implements Baker {
    private static final int SAMPLES_AT_ONCE = 1 << 23;

    /** Lavapipe limits the turns of an invocation's loops, and has little memory to spare. */
    private static final int SAMPLES_IN_SOFTWARE = 1 << 18;

    /** Enough invocations to fill a large GPU. They share out a launch's paths. */
    private static final int FULL_LAUNCH = 1 << 18;

    private final Device device;
    private final Memory memory;
    private final Counters counters;
    private final Program baked;
    private final Program shown;
    private final Map<Stage, Pacing> pacings = new EnumMap<>(Stage.class);
    private @Nullable Setting setting;

    GpuBaker(Device device) {
        this.device = device;
        memory = new Memory(device);
        counters = new Counters(device);
        baked = program(false);
        shown = program(true);
    }

    @Override
    public int samplesAtOnce() {
        return device.isSoftware() ? SAMPLES_IN_SOFTWARE : SAMPLES_AT_ONCE;
    }

    @Override
    public void load(Setting next) {
        setting = next;
        memory.prepare(next);
        Arguments arguments = new Arguments(next, memory, counters.buffer);
        baked.load(next.baked(), arguments);
        shown.load(next.shown(), arguments);
        memory.release();
    }

    @Override
    public Work sift(Seed seed, boolean ofCaches) {
        return launch(Stage.SIFT, setting().atlas(ofCaches).charts().length, seed.key(), ofCaches ? 1 : 0);
    }

    @Override
    public Work refine(Seed seed, Cache cache, int first, int samples) {
        Work work = Work.NONE;
        for (int done = 0; done < samples; done += GROUP_SIZE) {
            int size = Math.min(samples - done, GROUP_SIZE);
            int groups = Math.ceilDiv(setting().cacheTexels(), GROUP_SIZE / size);
            int exact = cache.isExact() ? 1 : 0;
            int[] constants = {seed.key(), cache.store.ordinal(), cache.kinds(), first + done, size, exact};
            work = work.plus(launch(Stage.REFINE, groups, constants));
        }
        return work;
    }

    @Override
    public Work combine(Store target) {
        int stores = setting().caches().stream()
                .mapToInt(cache -> 1 << cache.store.ordinal())
                .sum();
        return launch(Stage.COMBINE, setting().cacheTexels(), stores, target.ordinal());
    }

    @Override
    public Work mark(Seed seed, int iteration) {
        return launch(Stage.MARK, setting().strataX() * setting().strataY(), seed.key(), iteration);
    }

    @Override
    public Queued queue(boolean everySite) {
        int before = counters.value(Counter.QUEUED);
        Work work = launch(Stage.QUEUE, setting().sites(), everySite ? 1 : 0, before);
        return new Queued(counters.value(Counter.QUEUED) - before, work);
    }

    @Override
    public Work trace(Seed seed, Round r) {
        return launch(Stage.TRACE, r.samples(), seed.key(), r.iteration(), r.dose(), r.first(), r.size());
    }

    @Override
    public Work merge(Round r) {
        return launch(Stage.MERGE, r.sites(), r.iteration(), r.dose(), r.first(), r.size());
    }

    @Override
    public Work resolve(int field, Store target) {
        return launch(Stage.RESOLVE, setting().texels(), field, target.ordinal());
    }

    @Override
    public Work denoise(int level, Store source, Store target) {
        return launch(Stage.DENOISE, setting().texels(), level, source.ordinal(), target.ordinal());
    }

    @Override
    public Work dilate(boolean ofCaches, Store source, Store target) {
        int texels = setting().atlas(ofCaches).charts().length;
        return launch(Stage.DILATE, texels, ofCaches ? 1 : 0, source.ordinal(), target.ordinal());
    }

    @Override
    public Work view(Seed seed, int samples) {
        return IntStream.range(0, samples)
                .mapToObj(sample -> launch(Stage.SHOW, setting().pixels(), seed.key(), sample))
                .reduce(Work.NONE, Work::plus);
    }

    @Override
    public float[] read(Store store) {
        return memory.store(store).readFloats(0, setting().floats(store));
    }

    @Override
    public void write(Store store, float[] values) {
        memory.store(store).write(0, values);
    }

    @Override
    public void clear(Store store) {
        memory.store(store).clear();
    }

    @Override
    public String device() {
        return device.name();
    }

    @Override
    public void close() {
        baked.close();
        shown.close();
        memory.close();
        counters.close();
    }

    private Program program(boolean throughCamera) {
        return new Program(
                device,
                Arrays.stream(Stage.values())
                        .filter(stage -> stage.looksThroughCamera() == throughCamera)
                        .toList());
    }

    private Setting setting() {
        return Objects.requireNonNull(setting);
    }

    /** Runs a stage over so many items. */
    private Work launch(Stage stage, int items, int... constants) {
        Program program = stage.looksThroughCamera() ? shown : baked;
        Pacing pacing = pacings.computeIfAbsent(stage, _ -> new Pacing(Integer.MAX_VALUE));
        int lanesEach = stage == Stage.REFINE ? GROUP_SIZE : 1;
        Work total = Work.NONE;
        for (int first = 0; first < items; ) {
            int left = items - first;
            int size = stage.castsRays() ? Math.ceilDiv(left, Math.ceilDiv(left, pacing.turns(lanesEach))) : left;
            Words words = new Words().add(first).add(first + size).add(constants);
            int invocations = size * lanesEach;
            if (stage == Stage.TRACE) {
                words.add(counters.value(Counter.TICKETS));
                invocations = device.isSoftware() ? size : Math.min(size, FULL_LAUNCH);
            }
            double seconds = device.run(program.dispatch(stage, invocations, words));
            pacing.observe((long) size * lanesEach, seconds);
            total = total.plus(stage.counts() ? counted(seconds) : new Work(seconds, 0, 0, 0));
            first += size;
        }
        return total;
    }

    private Work counted(double seconds) {
        counters.read();
        if (counters.growth(Counter.CUT) > 0) {
            throw new MachineException(device.name() + " ends loops after 65,535 turns, and a path or a texel of this"
                    + " bake needs more. Use a newer Mesa or another device.");
        }
        return new Work(
                seconds,
                counters.growth(Counter.RAYS),
                counters.growth(Counter.SHADOW_RAYS),
                counters.growth(Counter.NON_FINITE));
    }
}
