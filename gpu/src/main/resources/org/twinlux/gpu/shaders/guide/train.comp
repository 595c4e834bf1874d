#version 460
// A training path: the expectation step, which puts each bounce down to a component and tallies it, as Tally lays out.
#include "path/training.glsl"

const float DEPTH_RANGE = 2.0; // a ray's point stays within this factor of its lobe's depth: only its direction must fit
const float SKY_RADII = 4.0; // the sky is taken to be this many of the scene's radii away

struct Bounce {
    vec3 position;
    vec3 direction;
    int cell;
    int component;
    float range;
    float gathered; // by the path, between this bounce and the next that was recorded
};

void add(int index, float value) {
    atomicAdd(sums.at[index], int64_t(value * float(TALLY_ONE)));
}

void addShare(int index, float share) {
    if (share > 0.0) {
        add(index, min(share, float(TALLY_LARGEST_SHARE)));
    }
}

void tallyShape(Bounce bounce, int own, float weight) {
    LobeView line = viewLobe(lobeOf(bounce.cell, bounce.component), bounce.position, bounce.direction);
    float inverse2 = 1.0 / dot(line.along, line.along);
    float nearest = dot(line.along, line.mean) * inverse2;
    // The likeliest distance along the line, on the side of the lobe's mean.
    float depth = 0.5 * (abs(nearest) + sqrt(nearest * nearest + 8.0 * line.miss * inverse2));
    float t = nearest < 0.0 ? -depth : clamp(bounce.range, depth / DEPTH_RANGE, depth * DEPTH_RANGE);
    vec3 z = t * line.along - line.mean;
    if (!(largest(abs(z)) < float(TALLY_FARTHEST))) {
        return;
    }
    float robust = weight * float(GUIDE_FREEDOM + 2) / (float(GUIDE_FREEDOM) * line.miss);
    add(own + TALLY_ROBUST_WEIGHTS, robust);
    for (int axis = 0; axis < 3; axis++) {
        add(own + TALLY_POINTS + axis, robust * z[axis]);
        add(own + TALLY_PRODUCTS + axis, robust * z[axis] * z[axis]);
        add(own + TALLY_PRODUCTS + 3 + axis, robust * z[axis] * z[(axis + 1) % 3]);
    }
}

void tally(Bounce bounce, float fullWeight) {
    int at = TALLY_STRIDE * bounce.cell;
    vec3 place = (bounce.position - guideCell(bounce.cell).center) * guideCell(bounce.cell).inverseSize;
    place = clamp(place, -float(TALLY_FARTHEST), float(TALLY_FARTHEST));
    vec3 point = bounce.position + bounce.range * bounce.direction;
    atomicAdd(sums.at[at + TALLY_LIT], int64_t(1));
    for (int axis = 0; axis < 3; axis++) {
        add(at + TALLY_POSITIONS + axis, place[axis]);
        add(at + TALLY_SQUARES + axis, square(place[axis]));
        int64_t candidate = int64_t(pack64(floatBitsToUint(vec2(point[axis], fullWeight))));
        atomicMax(sums.at[at + TALLY_HEAVIEST + axis], candidate);
    }
    float weight = min(pow(fullWeight, guideCell(bounce.cell).power), float(TALLY_HEAVIEST_WEIGHT));
    int own = at + TALLY_COMPONENTS + TALLY_COMPONENT_STRIDE * bounce.component;
    add(own + TALLY_WEIGHTS, weight);
    add(own + TALLY_SQUARED_WEIGHTS, weight * weight);
    if (bounce.component > 0) {
        tallyShape(bounce, own, weight);
    }
}

void main() {
    if (invocation() >= endInvocation || maxDepth == 0) {
        return;
    }
    SampleStream stream;
    Path path = startTraining(stream);
    Bounce bounces[GUIDE_DEEPEST];
    int count = 0;
    bool flying = false;
    float perPixel = 0.0;
    uint rays = 0u;
    while (path.depth > 0 && path.depth <= GUIDE_DEEPEST) {
        int depth = path.depth;
        float throughput = luminance(path.throughput);
        guide.drawn = -1;
        guide.group = -1;
        Hit hit = castRay(path);
        rays++;
        arrive(path, stream, hit, rays);
        if (flying) {
            bounces[count - 1].range = exists(hit) ? hit.t : SKY_RADII * scene.radius;
            flying = path.depth == depth;
        }
        float light = luminance(path.radiance);
        path.radiance = vec3(0.0);
        if (count > 0) {
            bounces[count - 1].gathered += light;
        }
        if (guide.drawn >= 0 && guide.cell >= 0) {
            float radiance = guideCell(guide.cell).radiance;
            perPixel = perPixel == 0.0 ? 1.0 / radiance : perPixel;
            int at = TALLY_STRIDE * guide.cell;
            atomicAdd(sums.at[at + TALLY_DRAWN + guide.drawn], int64_t(1));
            addShare(at + TALLY_FOUND, light * perPixel);
            addShare(at + TALLY_FORETOLD, throughput * radiance * perPixel);
            if (guide.group >= 0) {
                addShare(at + TALLY_LIGHTS + guide.group, square(light * perPixel) * guide.boostOverUsual);
            }
            if (path.depth > 0 && path.pdf > 0.0) {
                float u = unit(deriveBits(randomBits(stream, depth, DIM_LOBE), 2));
                int component = chooseComponent(guide.parts, u * path.pdf);
                bounces[count++] = Bounce(guide.position, path.ray.direction, guide.cell, component, 0.0, 0.0);
                flying = true;
            }
        }
    }
    float share = 0.0;
    for (int i = count - 1; i >= 0; i--) {
        share += bounces[i].gathered * perPixel;
        if (share > 0.0 && isFinite(vec3(share))) {
            addShare(TALLY_STRIDE * bounces[i].cell + TALLY_FOUND, share);
            tally(bounces[i], share * guideCell(bounces[i].cell).scale);
        }
    }
    finishTraining(rays);
}
