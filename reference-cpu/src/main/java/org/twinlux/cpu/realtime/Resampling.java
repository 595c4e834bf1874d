package org.twinlux.cpu.realtime;

import org.twinlux.core.math.Floats;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.math.Warps;
import org.twinlux.core.path.Dimensions;
import org.twinlux.core.realtime.RestirParameters;
import org.twinlux.core.realtime.Sheet;
import org.twinlux.core.svgf.FramePlane;
import org.twinlux.cpu.random.SampleStream;

/**
 * One round of ReSTIR for direct light. Unbiased reuse takes visibility into the target, and weighs each input by
 * pairwise MIS (Bitterli 2022) with the counts as confidences. Biased reuse weighs by the counts alone.
 */
final class Resampling extends Worker {
    /** Of the random stream, for round 0. Later rounds go on downwards. */
    private static final int BLOCK = -2;

    // Steps of a lattice that fills the square evenly, and of a hash's input.
    private static final int STEP_U = 0xc13fa9a9;
    private static final int STEP_V = 0x91e10da5;
    private static final int GOLDEN = 0x9e3779b9;

    private static final float DEPTH_TOLERANCE = 0.1f;

    /** 25 degrees. */
    private static final float LEAST_COS = 0.906f;

    private final Scope scope;
    private final RestirParameters parameters;
    private final int round;
    private final int source;
    private final Receiver here;
    private final Receiver there;
    private final Reservoir own = new Reservoir();
    private final Reservoir input = new Reservoir();
    private final Reservoir merged = new Reservoir();
    private final int[] neighbours = new int[RestirParameters.MOST_NEIGHBOURS];
    private final Split weights = new Split();

    /** The light of all inputs, each by its weight. Its luminance is the winner's, with less noise in its colour. */
    private final Split light = new Split();

    private int pixel;
    private int state;
    private float weightSum;
    private float mergedTarget;

    Resampling(Scope scope, int round) {
        this.scope = scope;
        this.round = round;
        parameters = scope.parameters().restir();
        source = (1 - scope.frame().reservoirHalf(round)) * scope.planes().pixels();
        here = new Receiver(scope, this);
        there = new Receiver(scope, this);
    }

    @Override
    void work(int item) {
        pixel = item;
        merged.weight = 0;
        merged.count = 0;
        if (here.moveTo(pixel, 0)) {
            here.random.draw(BLOCK - round);
            state = here.random.bits(Dimensions.LOBE);
            if (round == 0) {
                drawCandidates();
            } else {
                own.load(scope.sheets(), source + pixel);
            }
            merge(round == 0 ? findHistory() : findNeighbours());
            if (round == parameters.restirRounds() && merged.weight > 0) {
                shade();
            }
        }
        merged.store(scope.sheets(), scope.planes().pixels() - source + pixel);
    }

    private float uniform() {
        state += GOLDEN;
        return SampleStream.unit(SampleStream.mix(state));
    }

    /** Resampled importance sampling, from picks that are stratified over the lights. */
    private void drawCandidates() {
        int candidates = parameters.restirCandidates();
        int stratum = Integer.divideUnsigned(-1, candidates);
        float sum = 0;
        float chosenTarget = 0;
        for (int i = 0; i < candidates; i++) {
            input.bitsU = here.random.bits(Dimensions.LIGHT_U) + i * STEP_U;
            input.bitsV = here.random.bits(Dimensions.LIGHT_V) + i * STEP_V;
            float chance = here.pick(here.random.bits(Dimensions.LIGHT_PICK) + i * stratum, input);
            float target = chance > 0 ? here.lastTarget() : 0;
            float weight = target > 0 ? target / chance : 0;
            sum += weight;
            if (uniform() * sum < weight) {
                own.take(input);
                chosenTarget = target;
            }
        }
        own.count = 1;
        own.weight =
                chosenTarget > 0 && here.target(own) > 0 && here.unblocked() ? sum / (candidates * chosenTarget) : 0;
    }

    /** This and {@link #findNeighbours} look at surfaces only: a choice that looked at samples would be biased. */
    private int findHistory() {
        neighbours[0] = scope.frame().keepsReservoirs() ? scope.oldPixel(pixel) : -1;
        if (neighbours[0] < 0 || !there.moveTo(neighbours[0], 1)) {
            return 0;
        }
        float apart =
                there.surface.position.get().minus(here.surface.position.get()).length();
        return apart < DEPTH_TOLERANCE * scope.get(FramePlane.DEPTH, pixel)
                        && there.bsdf.frame.n.get().dot(here.bsdf.frame.n.get()) > LEAST_COS
                ? 1
                : 0;
    }

    private int findNeighbours() {
        // Glossy surfaces agree on their lights over a shorter way.
        boolean glossy = scope.get3(FramePlane.ALBEDO, pixel).max() == 0;
        float reach = glossy ? Math.clamp(2 * scope.get(FramePlane.ROUGHNESS, pixel), 0.1f, 1) : 1;
        float depth = scope.get(FramePlane.DEPTH, pixel);
        int found = 0;
        for (int i = 0; i < parameters.restirNeighbours(); i++) {
            Vec3 offset = Warps.disk(uniform(), uniform()).times(reach * (float) parameters.restirRadius());
            int other = scope.pixelAt(
                    pixel % scope.width() + (int) Floats.floor(offset.x() + 0.5f),
                    pixel / scope.width() + (int) Floats.floor(offset.y() + 0.5f));
            if (other >= 0
                    && other != pixel
                    && Math.abs(scope.get(FramePlane.DEPTH, other) - depth) < DEPTH_TOLERANCE * depth
                    && scope.get3(FramePlane.NORMAL, other).dot(scope.get3(FramePlane.NORMAL, pixel)) > LEAST_COS) {
                neighbours[found++] = other;
            }
        }
        return found;
    }

    private void loadInput(int i) {
        input.load(scope.sheets(), source + neighbours[i]);
        if (round == 0) {
            input.count = Math.min(input.count, parameters.restirHistory());
        }
    }

    private void merge(int inputs) {
        float others = 0;
        for (int i = 0; i < inputs; i++) {
            loadInput(i);
            others += input.count;
        }
        weightSum = 0;
        light.clear();
        merged.count = own.count + others;
        float ownTarget = own.weight > 0 ? here.target(own) : 0;
        float ownShare = parameters.biased() || others == 0 ? own.count / merged.count : 0;
        for (int i = 0; i < inputs; i++) {
            loadInput(i);
            if (parameters.biased()) {
                offer(input, input.weight > 0 ? here.target(input) : 0, input.count / merged.count);
            } else if (input.count > 0 && there.moveTo(neighbours[i], round == 0 ? 1 : 0)) {
                ownShare += input.count / others * pair(others, ownTarget);
            }
        }
        offer(own, ownTarget > 0 ? here.target(own) : 0, ownShare);
        merged.weight = weightSum > 0 ? weightSum / mergedTarget : 0;
    }

    /** Offers the input, and returns the own sample's share against it. A sample is visible where it was drawn. */
    private float pair(float others, float ownTarget) {
        boolean samePoint = round == 0 && !scope.frame().shot().cameraMoves();
        float target = input.weight > 0 ? here.target(input) : 0;
        if (target > 0 && (samePoint || here.unblocked())) {
            float theirs = there.target(input);
            offer(input, target, input.count * theirs / (others * theirs + own.count * target));
        }
        float rival = ownTarget > 0 ? there.target(own) : 0;
        return rival > 0 && (samePoint || there.unblocked())
                ? own.count * ownTarget / (others * rival + own.count * ownTarget)
                : 1;
    }

    /** The receiver has just evaluated the sample. */
    private void offer(Reservoir sample, float target, float share) {
        float weight = share * target * sample.weight;
        weightSum += weight;
        if (uniform() * weightSum < weight) {
            merged.take(sample);
            mergedTarget = target;
        }
        if (weight > 0 && round == parameters.restirRounds()) {
            weights.set(here.bsdf, scope, pixel);
            light.add(weights, here.incident, share * sample.weight);
        }
    }

    private void shade() {
        if (parameters.biased() || scope.frame().plan().masked()) {
            if (here.target(merged) == 0 || !here.visible()) {
                return;
            }
            if (!parameters.biased()) {
                // Masks may hide the other inputs, so the winner alone is exact.
                weights.set(here.bsdf, scope, pixel);
                light.clear();
                light.add(weights, here.incident, merged.weight);
            }
        }
        scope.add(FramePlane.DIRECT, pixel, light.diffuse.get());
        scope.add(FramePlane.SPECULAR, pixel, light.specular.get());
        if (scope.frame().plan().allLayers()) {
            scope.sheets().set(Sheet.SHADOW, pixel, 0, 1);
        }
    }
}
