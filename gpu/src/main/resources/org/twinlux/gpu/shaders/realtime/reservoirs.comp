#version 460
// One round of ReSTIR for direct light. Unbiased reuse takes visibility into the target, and weighs each input by
// pairwise MIS (Bitterli 2022) with the counts as confidences. Biased reuse weighs by the counts alone.
#include "realtime/receiver.glsl"
#include "realtime/split.glsl"

// Of the random stream, for round 0. Later rounds go on downwards.
const int BLOCK = -2;

// Steps of a lattice that fills the square evenly.
const uvec2 SQUARE_STEPS = uvec2(0xc13fa9a9u, 0x91e10da5u);

const float DEPTH_TOLERANCE = 0.1;
const float LEAST_COS = 0.906; // 25 degrees

int pixel;
int source;
uint state;
Receiver here;
int neighbours[MOST_NEIGHBOURS];
Reservoir merged = Reservoir(0, uvec2(0u), 0.0, 0.0);
float weightSum = 0.0;
float mergedTarget = 0.0;

// The light of all inputs, each by its weight. Its luminance is the winner's, with less noise in its colour.
Split gathered = NO_LIGHT;

float nextUniform() {
    state += GOLDEN;
    return unit(mixBits(state));
}

// Resampled importance sampling, from picks that are stratified over the lights.
Reservoir drawCandidates(SampleStream stream) {
    uvec2 bits = uvec2(randomBits(stream, BLOCK, DIM_LIGHT_U), randomBits(stream, BLOCK, DIM_LIGHT_V));
    uint pick = randomBits(stream, BLOCK, DIM_LIGHT_PICK);
    uint stratum = 0xffffffffu / uint(restirCandidates);
    Reservoir own = Reservoir(0, uvec2(0u), 0.0, 1.0);
    float total = 0.0;
    float chosenTarget = 0.0;
    for (uint i = 0u; i < uint(restirCandidates) && lightPicks.size > 0; i++) {
        Reservoir candidate = Reservoir(0, bits + i * SQUARE_STEPS, 0.0, 1.0);
        // It stands in for W, so that a failed pick is not evaluated.
        candidate.weight =
            pickLight(here.surface.position, sideOf(here.bsdf), pick + i * stratum, candidate.light, candidate.bits.x);
        float target = arrivalAt(here, candidate).target;
        float weight = target > 0.0 ? target / candidate.weight : 0.0;
        total += weight;
        if (nextUniform() * total < weight) {
            own = candidate;
            chosenTarget = target;
        }
    }
    Arrival a = arrivalAt(here, own);
    bool lit = a.target > 0.0 && unblocked(shadowRay(here.surface, a.light));
    own.weight = lit ? total / (float(restirCandidates) * chosenTarget) : 0.0;
    return own;
}

// This and findNeighbours look at surfaces only: a choice that looked at samples would be biased.
int findHistory() {
    neighbours[0] = keepsReservoirs ? oldPixel(pixel) : -1;
    Receiver there;
    if (neighbours[0] < 0 || !receiverAt(neighbours[0], 1, there)) {
        return 0;
    }
    return int(distance(there.surface.position, here.surface.position) < DEPTH_TOLERANCE * get(FRAME_DEPTH, pixel)
        && dot(there.bsdf.frame[2], here.bsdf.frame[2]) > LEAST_COS);
}

int findNeighbours() {
    // Glossy surfaces agree on their lights over a shorter way.
    bool glossy = largest(get3(FRAME_ALBEDO, pixel)) == 0.0;
    float reach = glossy ? clamp(2.0 * get(FRAME_ROUGHNESS, pixel), 0.1, 1.0) : 1.0;
    float depth = get(FRAME_DEPTH, pixel);
    int found = 0;
    for (int i = 0; i < restirNeighbours; i++) {
        float u = nextUniform();
        int other = beside(pixel, ivec2(floor(sampleDisk(vec2(u, nextUniform())).xy * (reach * restirRadius) + 0.5)));
        if (other >= 0 && other != pixel && abs(get(FRAME_DEPTH, other) - depth) < DEPTH_TOLERANCE * depth
            && dot(get3(FRAME_NORMAL, other), get3(FRAME_NORMAL, pixel)) > LEAST_COS) {
            neighbours[found++] = other;
        }
    }
    return found;
}

Reservoir inputAt(int i) {
    Reservoir r = reservoirs.at[source + neighbours[i]];
    r.count = turn == 0 ? min(r.count, float(restirHistory)) : r.count;
    return r;
}

void offer(Reservoir r, Arrival a, float share) {
    float weight = share * a.target * r.weight;
    weightSum += weight;
    if (nextUniform() * weightSum < weight) {
        merged.light = r.light;
        merged.bits = r.bits;
        mergedTarget = a.target;
    }
    if (weight > 0.0 && turn == restirRounds) {
        add(gathered, split(pixel, a.scatter.value, a.scatter.diffuse), a.incident * (share * r.weight));
    }
}

// Offers the other sample, and returns the own sample's share against it. A sample is visible where it was drawn.
float pair(Reservoir own, float ownTarget, Reservoir other, Receiver there, float others) {
    Arrival a = arrivalAt(here, other);
    float theirs = arrivalAt(there, other).target;
    Arrival rival = arrivalAt(there, own);
    bvec2 lit = bvec2(a.target > 0.0, ownTarget > 0.0 && rival.target > 0.0);
    // One loop for both rays, so that the code of tracing is there once.
    Ray ray = shadowRay(here.surface, a.light);
    Ray second = shadowRay(there.surface, rival.light);
    for (int i = 0; i < (turn == 0 && !cameraMoves ? 0 : 2); i++) {
        bool free = (i == 0 ? lit.x : lit.y) && unblocked(ray);
        lit = i == 0 ? bvec2(free, lit.y) : bvec2(lit.x, free);
        ray = second;
    }
    if (lit.x) {
        offer(other, a, other.count * theirs / (others * theirs + own.count * a.target));
    }
    return lit.y ? own.count * ownTarget / (others * rival.target + own.count * ownTarget) : 1.0;
}

void merge(Reservoir own, int inputs) {
    float others = 0.0;
    for (int i = 0; i < inputs; i++) {
        others += inputAt(i).count;
    }
    merged.count = own.count + others;
    float ownTarget = arrivalAt(here, own).target;
    float ownShare = BIASED_REUSE != 0 || others == 0.0 ? own.count / merged.count : 0.0;
    for (int i = 0; i < inputs; i++) {
        Reservoir other = inputAt(i);
        Receiver there;
        if (BIASED_REUSE != 0) {
            offer(other, arrivalAt(here, other), other.count / merged.count);
        } else if (other.count > 0.0 && receiverAt(neighbours[i], turn == 0 ? 1 : 0, there)) {
            ownShare += other.count / others * pair(own, ownTarget, other, there, others);
        }
    }
    offer(own, arrivalAt(here, own), ownShare);
    merged.weight = weightSum > 0.0 ? weightSum / mergedTarget : 0.0;
}

void shadePixel(SampleStream stream) {
    if (BIASED_REUSE != 0 || hasPart(PART_MASKED)) {
        Arrival a = arrivalAt(here, merged);
        count(TALLY_SHADOW, 1u);
        if (a.target == 0.0 || !visible(shadowRay(here.surface, a.light), a.light, stream, 1)) {
            return;
        }
        if (BIASED_REUSE == 0) {
            // Masks may hide the other inputs, so the winner alone is exact.
            gathered = NO_LIGHT;
            add(gathered, split(pixel, a.scatter.value, a.scatter.diffuse), a.incident * merged.weight);
        }
    }
    add(FRAME_DIRECT, pixel, gathered.diffuse);
    add(FRAME_SPECULAR, pixel, gathered.specular);
    if (DESCRIBES != 0) {
        shadowLayer.at[pixel] = 1.0;
    }
}

void main() {
    pixel = ownPixel();
    if (pixel < 0) {
        return;
    }
    int pixels = view.size.x * view.size.y;
    source = (1 - reservoirHalf) * pixels;
    if (receiverAt(pixel, 0, here)) {
        SampleStream stream = firstStream(pixel, 0);
        state = randomBits(stream, BLOCK - turn, DIM_LOBE);
        Reservoir own = reservoirs.at[source + pixel];
        if (turn == 0) {
            own = drawCandidates(stream);
        }
        merge(own, turn == 0 ? findHistory() : findNeighbours());
        if (turn == restirRounds && merged.weight > 0.0) {
            shadePixel(stream);
        }
    }
    reservoirs.at[pixels - source + pixel] = merged;
    count(TALLY_RESERVOIR, reservoirRays);
    reportCuts();
}
