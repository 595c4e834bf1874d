package org.twinlux.experiments.svgf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.twinlux.core.InputException;
import org.twinlux.core.image.Image;
import org.twinlux.core.image.Layers;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.svgf.Denoiser;
import org.twinlux.core.svgf.FramePlane;
import org.twinlux.core.svgf.NoisyFrame;
import org.twinlux.core.svgf.Reprojection;
import org.twinlux.core.svgf.Signal;
import org.twinlux.core.testing.Twin;

/** What must hold of the filter on either backend. */
abstract class DenoiserChecks {
    private static final String[] TEMPORAL_ONLY = {"passes=0", "fallback=none"};
    private static final String[] UNIT_WEIGHTS = {
        "depth-weight=none", "normal-weight=false", "luminance-weight=false", "fallback=none", "feedback=0"
    };

    private final Filters filters;

    DenoiserChecks(Filters filters) {
        this.filters = filters;
    }

    @Test
    void noneIsCompositionAloneAndCountsAMissingSampleAsBlack() {
        NoisyFrame frame = MadeFrames.busy(Filters.BUSY_FRAMES - 1);
        Image color = filters.busy("denoiser=none").color();
        for (int i = 0; i < color.values().length; i++) {
            double expected = frame.get(FramePlane.EMISSION, i / 3, i % 3);
            for (Signal signal : Signal.values()) {
                double light = frame.get(signal.albedo(), i / 3, i % 3) * frame.get(signal.plane(), i / 3, i % 3);
                expected += Double.isNaN(light) ? 0 : light;
            }
            assertThat((double) color.values()[i]).isCloseTo(expected, within(1e-5));
        }
    }

    @Test
    void constantLightOnChequeredAlbedoComesBackUnchanged() {
        NoisyFrame frame = MadeFrames.wall((_, _) -> 3);
        MadeFrames.fill(frame, FramePlane.ALBEDO, (x, y) -> (x + y) % 2 == 0 ? 0.9 : 1e-5);
        Layers last = filters.last(5, _ -> frame);
        assertThat(last.color().get(4, 4, 0)).isCloseTo(2.7f, withinPercentage(1e-3));
        assertThat(last.color().get(5, 4, 0)).isCloseTo(3e-5f, withinPercentage(1e-3));
        assertThat(last.color().values())
                .containsExactly(frame.composed(Set.of(Signal.DIRECT)).values(), within(1e-5f));
        assertAll(last.layer("direct-temporal-variance"), 0, 1e-5f);
    }

    @Test
    void newSamplesWeighOneOverTheLengthUntilAlpha() {
        List<Layers> frames = filters.walls(7, t -> MadeFrames.wall(1, 1, (_, _) -> t * t), TEMPORAL_ONLY);
        float[] weights = {1, 1 / 2f, 1 / 3f, 1 / 4f, 0.2f, 0.2f, 0.2f};
        for (int t = 1; t < weights.length; t++) {
            float before = frames.get(t - 1).color().get(0, 0, 0);
            float weight = (frames.get(t).color().get(0, 0, 0) - before) / (t * t - before);
            assertThat(weight).isCloseTo(weights[t], within(1e-5f));
        }
    }

    @Test
    void momentsAreOfTheRawLuminance() {
        Layers last = filters.last(2, t -> MadeFrames.wall((_, _) -> 1 + 2 * t));
        assertAll(last.layer("direct-m1"), 2, 1e-5f);
        assertAll(last.layer("direct-m2"), 5, 1e-5f);
        assertAll(last.layer("direct-temporal-variance"), 1, 1e-5f);
    }

    @Test
    void independentNoiseSettlesAtANinthOfItsVariance() {
        Random random = new Random(1);
        Layers last =
                filters.last(24, _ -> MadeFrames.wall(64, 64, (_, _) -> 5 + random.nextGaussian()), TEMPORAL_ONLY);
        // Four standard errors of 4096 pixels.
        assertThat(mean(last.color(), value -> Math.pow(value - 5, 2))).isCloseTo(1 / 9.0, withinPercentage(9));
        assertThat(mean(last.layer("direct-temporal-variance"), v -> v)).isCloseTo(8 / 9.0, withinPercentage(3.2));
    }

    @ParameterizedTest
    @CsvSource({"0.2, 11", "0.05, 45"})
    void aStepInTheLightIsFollowedAtTheRateOfAlpha(String alpha, int frames) {
        // The left pixel's light comes on at frame 20, and the right one's a frame later.
        IntFunction<NoisyFrame> step = t -> MadeFrames.wall(2, 1, (x, _) -> t < 20 + x ? 0 : 1);
        Image color =
                filters.last(20 + frames, step, "alpha=" + alpha, "passes=0").color();
        assertThat(color.get(0, 0, 0)).isGreaterThan(0.9f);
        assertThat(color.get(1, 0, 0)).isLessThan(0.9f);
    }

    @Test
    void varianceFallsByTheSumOfTheSquaredWeights() {
        Layers uniform = filters.last(2, t -> MadeFrames.wall((_, _) -> 1 + 2 * t), UNIT_WEIGHTS);
        assertThat(uniform.layer("direct-pass-1-variance").get(9, 9, 0))
                .isCloseTo(70f * 70 / (256 * 256), withinPercentage(1e-2));
        // Of two pixels, the centre weighs 6 and the other 4.
        Layers pair = filters.last(2, t -> MadeFrames.wall(2, 1, (_, _) -> 1 + 2 * t), UNIT_WEIGHTS);
        assertAll(pair.layer("direct-pass-1-variance"), 0.52f, 1e-5f);
    }

    @Test
    void twoEqualTapsHalveTheVariance() {
        // The middle pixel has no sample, so it gets its two neighbours alone.
        IntFunction<NoisyFrame> three = t -> MadeFrames.wall(3, 1, (x, _) -> x == 1 ? Double.NaN : 1 + 2 * t);
        Layers last = filters.last(2, three, "luminance-weight=false", "fallback=none", "search=false");
        assertThat(last.layer("direct-pass-1-variance").get(1, 0, 0)).isCloseTo(0.5f, within(1e-5f));
    }

    @Test
    void fivePassesSpan125Pixels() {
        Layers row = filters.last(1, _ -> MadeFrames.wall(141, 1, (x, _) -> x == 70 ? 1 : 0), UNIT_WEIGHTS);
        Layers column = filters.last(1, _ -> MadeFrames.wall(1, 141, (_, y) -> y == 70 ? 1 : 0), UNIT_WEIGHTS);
        int[] spans = {5, 13, 29, 61, 125};
        for (int pass = 1; pass <= spans.length; pass++) {
            for (Layers layers : List.of(row, column)) {
                double lit = 141 * mean(layers.layer("direct-pass-" + pass), value -> value > 0 ? 1 : 0);
                assertThat(lit).isCloseTo(spans[pass - 1], within(1e-6));
            }
        }
    }

    @Test
    void nothingCrossesPerpendicularNormalsOrLeavesTheRangeOfItsTaps() {
        Random random = new Random(2);
        IntFunction<NoisyFrame> corner = _ -> {
            NoisyFrame frame = MadeFrames.wall((x, _) -> x < 20 ? 1 + random.nextDouble() : 0);
            IntStream.range(0, frame.pixels())
                    .filter(pixel -> pixel % frame.width() >= 20)
                    .forEach(pixel -> MadeFrames.face(frame, pixel, new Vec3(1, 0, 0)));
            return frame;
        };
        Image color =
                filters.last(3, corner, "luminance-weight=false", "sigma-n=1").color();
        for (int pixel = 0; pixel < color.pixels(); pixel++) {
            boolean lit = pixel % color.width() < 20;
            assertThat(color.color(pixel).x()).isBetween(lit ? 1f : 0f, lit ? 2f : 0f);
        }
    }

    @Test
    void aChangeOfExposureScalesTheColourAndTheVariance() {
        List<Layers> results = new ArrayList<>();
        for (float scale : new float[] {1, 16}) {
            Random random = new Random(3);
            try (Denoiser<NoisyFrame> denoiser = filters.forWalls(MadeFrames.WIDTH, MadeFrames.HEIGHT)) {
                for (int t = 0; t < 6; t++) {
                    float exposure = t < 4 ? 1 : scale;
                    denoiser.denoise(MadeFrames.wall((_, _) -> exposure * random.nextFloat()), false, exposure);
                }
                results.add(denoiser.layers());
            }
        }
        for (String name : List.of("direct-pass-5", "direct-pass-5-variance")) {
            float[] plain = results.getFirst().layer(name).values();
            float[] scaled = results.getLast().layer(name).values();
            for (int i = 0; i < plain.length; i++) {
                assertThat(scaled[i] / plain[i])
                        .isCloseTo(name.endsWith("variance") ? 256 : 16, withinPercentage(0.01));
            }
        }
    }

    @Test
    void disoccludedPixelsStartAnewWithAVariance() {
        Layers layers = filters.busy();
        Image why = layers.layer("specular-reprojection");
        Set<Reprojection> seen = EnumSet.noneOf(Reprojection.class);
        for (int pixel = 0; pixel < why.pixels(); pixel++) {
            Reprojection reason = Reprojection.values()[(int) why.values()[pixel]];
            seen.add(reason);
            if (reason.compareTo(Reprojection.EMPTY) > 0) {
                assertThat(layers.layer("specular-length").values()[pixel]).isLessThanOrEqualTo(1);
                assertThat(layers.layer("specular-fallback-variance").values()[pixel])
                        .isPositive();
            }
        }
        assertThat(seen).containsAll(EnumSet.complementOf(EnumSet.of(Reprojection.RESET, Reprojection.OFF_SCREEN)));
    }

    @Test
    void historyFollowsTheMotion() {
        IntFunction<NoisyFrame> slide = t -> {
            NoisyFrame frame = MadeFrames.wall((x, y) -> 100 + x - 1.25 * t + 2 * (y + 0.5 * t));
            Arrays.fill(frame.plane(FramePlane.MOTION, 0), -1.25f);
            Arrays.fill(frame.plane(FramePlane.MOTION, 1), 0.5f);
            return frame;
        };
        Layers last = filters.last(4, slide, TEMPORAL_ONLY);
        assertThat(last.color().get(20, 8, 0))
                .isCloseTo(last.layer("direct-input").get(20, 8, 0), within(1e-3f));
        assertThat(last.layer("direct-length").get(20, 8, 0)).isEqualTo(4);
    }

    @Test
    void aCutOrAnUnknownExposureIgnoresEvenAHistoryOfNaN() {
        try (Denoiser<NoisyFrame> denoiser = filters.forBusy(true, "antialias=true")) {
            denoiser.denoise(MadeFrames.busy(0), false);
            Layers fresh = denoiser.layers();
            byte[] state = denoiser.save();
            Filters.play(denoiser, 1, 2);
            denoiser.restore(state);
            Twin.assertIdentical(denoiser.layers(), fresh);
            Arrays.fill(state, 2 * Integer.BYTES, state.length, (byte) 0xff);
            for (boolean cut : new boolean[] {true, false}) {
                denoiser.restore(state);
                denoiser.denoise(MadeFrames.busy(0), cut, cut ? 1 : Double.NaN);
                Twin.assertIdentical(denoiser.layers(), fresh);
            }
        }
    }

    @Test
    void missingSamplesAreFilledInAndNotTakenForBlack() {
        MadeFrames.Grey holes =
                (x, y) -> x % 2 == 0 && y % 2 == 0 ? 2 : x % 2 == 0 ? Double.POSITIVE_INFINITY : Double.NaN;
        for (String denoiser : List.of("svgf", "atrous")) {
            assertAll(
                    filters.last(1, _ -> MadeFrames.wall(holes), "denoiser=" + denoiser)
                            .color(),
                    2,
                    1e-5f);
        }
    }

    @Test
    void neitherResumingNorKeepingLayersChangesTheColour() {
        assertResumes("antialias=true");
    }

    void assertResumes(String setting) {
        try (Denoiser<NoisyFrame> first = filters.forBusy(false, setting);
                Denoiser<NoisyFrame> second = filters.forBusy(false, setting)) {
            Layers saved = Filters.play(first, 0, 3);
            second.restore(first.save());
            Twin.assertIdentical(second.layers(), saved);
            Twin.assertIdentical(
                    Filters.play(second, 3, Filters.BUSY_FRAMES),
                    Layers.of(filters.busy(setting).color()));
            assertThatThrownBy(() -> second.restore(new byte[12])).isInstanceOf(InputException.class);
        }
    }

    @Test
    void changeDetectionFollowsASwitchedLightSoonerAndIsSilentOtherwise() {
        Random random = new Random(4);
        List<Layers> frames = filters.walls(
                11,
                t -> MadeFrames.wall((_, _) -> (t < 10 ? 1 : 3) * random.nextDouble()),
                "change-detection=3",
                "passes=0");
        assertThat(mean(frames.get(9).layer("direct-length"), h -> h == 2 ? 1 : 0))
                .isLessThan(0.02);
        assertThat(mean(frames.get(10).layer("direct-length"), h -> h == 2 ? 1 : 0))
                .isGreaterThan(0.95);
    }

    @Test
    void theHistoryClampMovesTheColourAndShortensTheHistoryButLeavesTheMoments() {
        Layers last = filters.last(7, t -> MadeFrames.wall((_, _) -> t < 6 ? 4 : 1), "history-clamp=2");
        assertAll(last.layer("direct-temporal"), 1, 1e-5f);
        assertAll(last.layer("direct-length"), 2, 0);
        assertAll(last.layer("direct-m2"), (16 + 1) / 2f, 1e-4f);
    }

    @Test
    void onlyTheChromaWeightKeepsAnEdgeOfEqualLuminance() {
        Vec3 red = new Vec3(1, 0, 0);
        Vec3 green = new Vec3(0, red.luminance() / new Vec3(0, 1, 0).luminance(), 0);
        NoisyFrame frame = MadeFrames.wall((_, _) -> 0);
        for (int pixel = 0; pixel < frame.pixels(); pixel++) {
            frame.set(FramePlane.DIRECT, pixel, pixel % frame.width() < 20 ? red : green);
        }
        assertThat(filters.last(1, _ -> frame, "fallback=none").color().get(19, 9, 0))
                .isLessThan(0.6f);
        assertThat(filters.last(1, _ -> frame, "fallback=none", "chroma-weight=1")
                        .color()
                        .get(19, 9, 0))
                .isCloseTo(1, within(1e-4f));
    }

    @Test
    void theFireflyClampReportsWhatItRemoves() {
        for (String clamp : List.of("firefly-clamp=4", "firefly-ratio=4")) {
            Layers layers = filters.last(1, _ -> MadeFrames.wall((x, y) -> x == 5 && y == 5 ? 100 : 1), clamp);
            assertThat(layers.layer("direct-m2").get(5, 5, 0)).isCloseTo(16, within(1e-4f));
            assertThat(mean(layers.layer("direct-removed"), v -> v)
                            * layers.color().pixels())
                    .isCloseTo(96, within(1e-3));
        }
    }

    static double mean(Image image, DoubleUnaryOperator of) {
        return IntStream.range(0, image.values().length)
                .mapToDouble(i -> of.applyAsDouble(image.values()[i]))
                .average()
                .orElseThrow();
    }

    private static void assertAll(Image image, float expected, float tolerance) {
        float[] all = new float[image.values().length];
        Arrays.fill(all, expected);
        assertThat(image.values()).containsExactly(all, within(tolerance));
    }
}
