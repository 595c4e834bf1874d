#version 460
// The estimator: paths from a texel or a probe, which find all its light but that straight from the sun and lamps. An
// invocation takes the launch's next path as soon as one ends, so that all lanes stay busy to the end; who traces a path
// leaves no mark on it. IN_MAP is KIND_AREA if the direct light of area lights is wanted too, else 0.
#include "lightmap/direct_light.glsl"
#include "lightmap/plane.glsl"
#include "lightmap/round.glsl"
#include "lightmap/volume.glsl"

layout(push_constant, scalar) uniform Launch {
    LAUNCH; // of samples, for which invocations draw tickets
    uint seed;
    Round batch;
    uint ticketsBefore;
};

const float MAX_SURVIVAL = 0.95;

// Where the turns of its loops are limited, an invocation traces one path.
const uint MOST_TICKETS = LOOPS_MAY_BE_CUT != 0 ? 1u : 0xffffffffu;

struct Path {
    int vertex; // the number of the one that the ray is looking for, if the camera's is 1; 0 once the path has ended
    SampleStream stream;
    Ray ray;
    vec3 throughput;
    vec3 radiance;
    int sought; // the kinds of light that the ray looks for
    float sky; // the first ray's weight until it is cast, and then the sample's
    vec3 pull; // what the direct light at the texel adds to the path's luminance times its first direction
};

// The kinds of light that a ray must find, unless the last vertex has gathered them.
#define findable (present & ~(gathered & KINDS_SAMPLED))

void start(inout Path path, int site, int index) {
    int bucket = findMSB(index / FIRST_BUCKET + 1);
    path.stream = streamOf(seed, bucket, site, index - FIRST_BUCKET * ((1 << bucket) - 1));
    path.vertex = 2;
    path.radiance = vec3(0.0);
    path.pull = vec3(0.0);
    path.sought = (findable & KIND_SKY) | IN_MAP;
    vec2 u = directionNumbers(path.stream, 1);
    if (site >= texelCount) {
        path.ray = Ray(probePosition(site - texelCount), sampleSphere(u), INFINITY, -1, -1);
        path.sky = 1.0;
        path.throughput = vec3(4.0 * PI);
    } else {
        int open = openLocations(atlas, site);
        int choice = nthOpen(open, int(random(path.stream, 1, DIM_LIGHT_PICK) * float(bitCount(open))));
        Vertex origin = atLocation(atlas, site, choice);
        path.sky = scatter(origin, u, path.ray);
        path.throughput = vec3(PI * path.sky);
        if (IN_MAP != 0 && (gathered & KIND_AREA) != 0) {
            Direct direct = directLight(origin, KIND_AREA, path.stream, 1);
            path.radiance = direct.irradiance;
            path.pull = direct.moment - luminance(direct.irradiance) * path.ray.direction;
            path.sought &= ~KIND_AREA;
        }
    }
}

// Gathers a vertex's direct light, and returns whether the path has another ray to cast.
bool shade(inout Path path, Vertex v, Place place) {
    path.throughput *= v.albedo;
    if (path.vertex >= lastVertex || sum(abs(path.throughput)) == 0.0) {
        return false;
    }
    vec3 irradiance = vec3(0.0);
    bool found = cached != 0 && place.chart >= 0 && fetch(cacheAtlas.size, stores[STORE_DIRECT], place.position, irradiance);
    int known = found ? cached : 0;
    irradiance = found ? irradiance : vec3(0.0);
    if ((gathered & KINDS_SAMPLED & ~known) != 0) {
        irradiance += directLight(v, gathered & KINDS_SAMPLED & ~known, path.stream, path.vertex).irradiance;
    }
    path.radiance += irradiance * path.throughput * (1.0 / PI);
    path.sought = findable & ~known;
    if (path.vertex + 1 == lastVertex && path.sought == 0) {
        return false;
    }
    if (roulette && path.vertex >= ROULETTE_VERTEX) {
        float survival = min(largest(abs(path.throughput)) * (1.0 / PI), MAX_SURVIVAL);
        if (!(random(path.stream, path.vertex, DIM_ROULETTE) < survival)) {
            return false;
        }
        path.throughput /= survival;
    }
    path.throughput *= scatter(v, directionNumbers(path.stream, path.vertex), path.ray);
    path.vertex++;
    return true;
}

// Casts the path's ray, and returns whether there is another.
bool extend(inout Path path, uint at) {
    Vertex v;
    vec3 emission;
    int found = advance(path.ray, path.stream, path.vertex, path.sought, v, emission);
    path.radiance += emission * path.throughput;
    Place place = Place(-1, false, vec2(0.0));
    if (found != NOTHING && (path.vertex == 2 || cached != 0)) {
        place = locate(v.hit, v.back);
    }
    if (path.vertex == 2) {
        samples.at[at].directionAndOpen = vec4(path.ray.direction, v.hit.t > aoRange ? path.sky : 0.0);
        path.sky = dropBuried && place.buried ? -1.0 : found == NOTHING ? path.sky : 0.0;
    }
    return found == SURFACE && path.sky >= 0.0 && shade(path, v, place);
}

// The next sample that is in use, or one beyond the launch.
uint drawSample(inout uint tickets) {
    while (tickets > 0u) {
        tickets--;
        uint at = firstInvocation + atomicAdd(counters.at[COUNT_TICKETS * COPIES], 1u) - ticketsBefore;
        if (at >= endInvocation || int(at % uint(batch.size)) < pathsOf(batch, queue.at[at / uint(batch.size)])) {
            return at;
        }
    }
    return endInvocation;
}

void main() {
    uint tickets = MOST_TICKETS;
    uint at = firstInvocation;
    Path path;
    path.vertex = 0;
    while (at < endInvocation) {
        if (path.vertex == 0) {
            at = drawSample(tickets);
            if (at < endInvocation) {
                int site = queue.at[at / uint(batch.size)];
                start(path, site, int(tallies.at[site].paths) + int(at % uint(batch.size)));
            }
        }
        if (path.vertex != 0 && !extend(path, at)) {
            bool finite = isFinite(path.radiance);
            samples.at[at].valueAndSky = vec4(path.radiance, finite ? path.sky : -1.0);
            if (IN_MAP != 0) {
                samples.at[at].directionAndOpen.xyz += path.pull / (abs(luminance(path.radiance)) + MIN_NORMAL);
            }
            count(COUNT_NON_FINITE, uint(!finite));
            path.vertex = 0;
        }
    }
    reportRays();
}
