// Samples and evaluates the light from infinity. Each function sets a sample's radiance and density.
#include "light/light_sample.glsl"
#include "math/cdf.glsl"
#include "math/warps.glsl"
#include "random/sample_stream.glsl"
#include "surface/textures.glsl"

const float UNIFORM_SKY = 1.0 / (4.0 * PI);

// The patch of a grid of this size in which a place lies, and the place within it.
ivec2 skyCell(ivec2 size, vec2 uv, out vec2 place) {
    ivec2 cells = size - ivec2(0, 1);
    vec2 position = clamp(uv, 0.0, 1.0) * vec2(cells);
    ivec2 cell = clamp(ivec2(position), ivec2(0), cells - 1);
    place = position - vec2(cell);
    return cell;
}

vec3 skyRadiance(vec2 uv) {
    vec2 place;
    ivec2 cell = skyCell(scene.skyMap.size, uv, place);
    int top = cell.y * (scene.skyMap.size.x + 1) + cell.x;
    int bottom = top + scene.skyMap.size.x + 1;
    Vec3s texels = scene.skyTexels;
    return interpolate(Patch(texels.at[top], texels.at[top + 1], texels.at[bottom], texels.at[bottom + 1], place));
}

// The coarse grid's luminances at a patch's corners: the upper two, then the lower.
vec4 coarseCorners(ivec2 cell) {
    ivec2 size = scene.skyMap.coarseSize;
    int top = scene.skyMap.firstRowDensity + size.y - 1 + cell.y * (size.x + 1) + cell.x;
    int bottom = top + size.x + 1;
    return vec4(scene.numbers.at[top], scene.numbers.at[top + 1], scene.numbers.at[bottom], scene.numbers.at[bottom + 1]);
}

float skyDensity(vec4 corners, vec2 place, int row, float sine) {
    vec2 level = mix(corners.xy, corners.zw, place.y);
    return mix(level.x, level.y, place.x) * scene.numbers.at[scene.skyMap.firstRowDensity + row] / max(sine, EPSILON);
}

void evaluateSky(inout LightSample s) {
    if (!hasLight(LIGHT_SKY_MAP)) {
        s.radiance = scene.lights.at[scene.skyLight].color.color;
        s.pdf = UNIFORM_SKY;
        return;
    }
    vec3 d = normalize(scene.skyMap.frame.inverse * s.direction);
    float sine = length(d.xz);
    vec2 uv = vec2(fract(angleOf(d.x, -d.z) / (2.0 * PI) - 0.5 / float(scene.skyMap.size.x)), angleOf(sine, d.y) / PI);
    vec2 place;
    ivec2 cell = skyCell(scene.skyMap.coarseSize, uv, place);
    s.radiance = skyRadiance(uv);
    s.pdf = SKY_BY_IMPORTANCE != 0 ? skyDensity(coarseCorners(cell), place, cell.y, sine) : UNIFORM_SKY;
}

void sampleSky(uvec2 bits, inout LightSample s) {
    s.distant = true;
    if (SKY_BY_IMPORTANCE == 0 || !hasLight(LIGHT_SKY_MAP)) {
        s.direction = sampleSphere(vec2(unit(bits.x), unit(bits.y)));
        evaluateSky(s);
        return;
    }
    ivec2 size = scene.skyMap.coarseSize;
    int row = choose(scene.skyMap.rows, bits.y);
    Cdf columns = Cdf(scene.skyMap.firstColumns + row * (size.x + 1), size.x);
    int column = choose(columns, bits.x);
    vec4 corners = coarseCorners(ivec2(column, row));
    float down = sampleLinear(remainder(scene.skyMap.rows, bits.y, row), corners.x + corners.y, corners.z + corners.w);
    vec2 level = mix(corners.xy, corners.zw, down);
    vec2 place = vec2(sampleLinear(remainder(columns, bits.x, column), level.x, level.y), down);
    vec2 uv = (vec2(column, row) + place) / vec2(size.x, size.y - 1);
    vec3 polar = circle(0.5 * uv.y, 1.0, 0.0);
    vec3 d = circle(uv.x + 0.5 / float(scene.skyMap.size.x), polar.y, polar.x);
    s.direction = normalize(scene.skyMap.frame.linear * vec3(d.y, d.z, -d.x));
    s.radiance = skyRadiance(uv);
    s.pdf = skyDensity(corners, place, row, polar.y);
}
