package org.twinlux.experiments;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import org.twinlux.core.image.Image;
import org.twinlux.core.image.Layers;
import org.twinlux.core.method.Backend;
import org.twinlux.core.method.Cost;
import org.twinlux.core.method.Job;
import org.twinlux.core.method.Method;
import org.twinlux.core.method.NonFinite;
import org.twinlux.core.method.Parameter;
import org.twinlux.core.method.Run;
import org.twinlux.core.method.Seed;
import org.twinlux.core.scene.Scene;

/** Renders a flat grey with known noise, bias and cost, and keeps a log. */
public final class FakeMethod implements Method<FakeMethod.Knobs> {
    public static final double GREY = 0.5;

    public record Knobs(
            @Parameter(value = "-1", min = -1, help = "A limit of n darkens by 2^-n")
            int maxDepth,

            @Parameter(value = "0.1", min = 0, help = "Of one sample")
            double sigma,

            @Parameter(value = "0", help = "Added to each sample")
            double bias,

            @Parameter(value = "0.01", help = "Seconds per step")
            double cost,

            @Parameter(value = "true", help = "Off doubles sigma")
            boolean clever,

            @Parameter(value = "false", help = "Reports a NaN in each step")
            boolean broken,

            @Parameter(value = "0", help = "A bias that falls as one over the root of the steps")
            double fading) {}

    /** One call of {@code advance}. */
    public record Call(Knobs knobs, Job job, Seed seed, int steps) {}

    public final List<Call> calls = Collections.synchronizedList(new ArrayList<>());
    public List<String> devices;
    public double gain = 1;
    public double slowness = 1;
    public Runnable beforeAdvance = () -> {};
    public boolean mergeable = true;
    public boolean knowsItsBias = true;
    public String stepUnit = "spp";
    public Map<String, Map<String, String>> gauges = Map.of();
    public UnaryOperator<Scene> framing = scene -> scene;
    private final String name;
    private final Backend backend;

    public FakeMethod(String name, Backend backend) {
        this.name = name;
        this.backend = backend;
        devices = List.of("fake " + backend);
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public String summary() {
        return "flat grey";
    }

    @Override
    public Backend backend() {
        return backend;
    }

    @Override
    public Class<Knobs> parameters() {
        return Knobs.class;
    }

    @Override
    public Convergence convergence(Knobs knobs) {
        if (knobs.bias() != 0) {
            return Convergence.BIASED;
        }
        return knobs.fading() == 0 ? Convergence.UNBIASED : Convergence.CONSISTENT;
    }

    @Override
    public OptionalDouble relativeBias(Knobs knobs, int steps) {
        return knowsItsBias ? OptionalDouble.of(1 / Math.sqrt(steps)) : OptionalDouble.empty();
    }

    @Override
    public String stepUnit() {
        return stepUnit;
    }

    @Override
    public Scene framing(Scene scene) {
        return framing.apply(scene);
    }

    @Override
    public Map<String, Map<String, String>> gauges(Knobs knobs) {
        return gauges;
    }

    @Override
    public boolean mergeable() {
        return mergeable;
    }

    @Override
    public List<String> devices() {
        return devices;
    }

    @Override
    public Run start(Job job, Knobs knobs) {
        return new FakeRun(job, knobs);
    }

    /** The steps taken on references' streams. */
    public int referenceSteps() {
        return calls.stream()
                .filter(call -> call.seed().key() < 0)
                .mapToInt(Call::steps)
                .sum();
    }

    private final class FakeRun implements Run {
        private final Job job;
        private final Knobs knobs;
        private Seed seed;
        private double[] sums;
        private int steps;

        FakeRun(Job job, Knobs knobs) {
            this.job = job;
            this.knobs = knobs;
            restart(job.seed());
        }

        @Override
        public void advance(int more) {
            beforeAdvance.run();
            calls.add(new Call(knobs, job, seed, more));
            double mean = GREY * (knobs.maxDepth() < 0 ? 1 : 1 - Math.pow(2, -knobs.maxDepth())) + knobs.bias();
            double sigma = knobs.sigma() * (knobs.clever() ? 1 : 2);
            for (int end = steps + more; steps < end; steps++) {
                SplittableRandom random = new SplittableRandom(((long) seed.key() << 32) + job.firstStep() + steps);
                int index = job.firstStep() + steps;
                double fading = knobs.fading() * (Math.sqrt(index + 1) - Math.sqrt(index));
                for (int i = 0; i < sums.length; i++) {
                    sums[i] += random.nextGaussian(mean + fading, sigma);
                }
            }
        }

        @Override
        public int steps() {
            return steps;
        }

        @Override
        public Layers layers() {
            Image image = Image.black(job.film().width(), job.film().height(), 3);
            for (int i = 0; i < sums.length; i++) {
                image.values()[i] = (float) (gain * sums[i] / steps);
            }
            return new Layers(image, job.allLayers() ? Map.of("albedo", image) : Map.of());
        }

        /** The first half of the picture's values, doubled. */
        @Override
        public Image gauge(String name) {
            Image half = Image.black(sums.length / 2, 1, 1);
            for (int i = 0; i < half.pixels(); i++) {
                half.values()[i] = (float) (2 * sums[i] / steps);
            }
            return half;
        }

        @Override
        public Cost cost() {
            return new Cost(Map.of("paths", steps * knobs.cost() * slowness), Map.of("camera", 1_000_000L * steps));
        }

        @Override
        public NonFinite nonFinite() {
            return knobs.broken() ? new NonFinite(steps, List.of(new NonFinite.Sample(3, 4, 0))) : NonFinite.NONE;
        }

        @Override
        public String device() {
            return devices.getFirst();
        }

        @Override
        public byte[] save() {
            ByteBuffer state = ByteBuffer.allocate(4 + 8 * sums.length).putInt(steps);
            state.asDoubleBuffer().put(sums);
            return state.array();
        }

        @Override
        public void restore(byte[] state) {
            ByteBuffer bytes = ByteBuffer.wrap(state);
            steps = bytes.getInt();
            bytes.asDoubleBuffer().get(sums);
        }

        @Override
        public void restart(Seed seed) {
            this.seed = seed;
            sums = new double[3 * job.film().pixels()];
            steps = 0;
        }

        @Override
        public void close() {}
    }
}
