// Samples and evaluates the light from infinity. Each function sets a sample's radiance and density.
#include "light/light_sample.glsl"
#include "math/cdf.glsl"
#include "math/warps.glsl"
#include "random/sample_stream.glsl"
#include "surface/textures.glsl"

const float UNIFORM_SKY = 1.0 / (4.0 * PI);

Patch skyPatch(ivec2 cell, vec2 place) {
    int top = cell.y * (scene.skyMap.size.x + 1) + cell.x;
    int bottom = top + scene.skyMap.size.x + 1;
    Vec3s texels = scene.skyTexels;
    return Patch(texels.at[top], texels.at[top + 1], texels.at[bottom], texels.at[bottom + 1], place);
}

void readSky(Patch p, int row, float sine, inout LightSample s) {
    s.radiance = interpolate(p);
    float rowDensity = scene.numbers.at[scene.skyMap.firstRowDensity + row];
    s.pdf = SKY_BY_IMPORTANCE != 0 ? luminance(s.radiance) * rowDensity / max(sine, EPSILON) : UNIFORM_SKY;
}

void evaluateSky(inout LightSample s) {
    if (!hasLight(LIGHT_SKY_MAP)) {
        s.radiance = scene.lights.at[scene.skyLight].color.color;
        s.pdf = UNIFORM_SKY;
        return;
    }
    ivec2 cells = scene.skyMap.size - ivec2(0, 1);
    vec3 d = normalize(scene.skyMap.frame.inverse * s.direction);
    float sine = length(d.xz);
    vec2 uv = vec2(fract(angleOf(d.x, -d.z) / (2.0 * PI) - 0.5 / float(cells.x)), angleOf(sine, d.y) / PI);
    vec2 position = clamp(uv, 0.0, 1.0) * vec2(cells);
    ivec2 cell = clamp(ivec2(position), ivec2(0), cells - 1);
    readSky(skyPatch(cell, position - vec2(cell)), cell.y, sine, s);
}

void sampleSky(uvec2 bits, inout LightSample s) {
    s.distant = true;
    if (SKY_BY_IMPORTANCE == 0 || !hasLight(LIGHT_SKY_MAP)) {
        s.direction = sampleSphere(vec2(unit(bits.x), unit(bits.y)));
        evaluateSky(s);
        return;
    }
    ivec2 size = scene.skyMap.size;
    int row = choose(scene.skyMap.rows, bits.y);
    Cdf columns = Cdf(scene.skyMap.firstColumns + row * (size.x + 1), size.x);
    int column = choose(columns, bits.x);
    Patch p = skyPatch(ivec2(column, row), vec2(0.0));
    vec2 top = vec2(luminance(p.topLeft), luminance(p.topRight));
    vec2 bottom = vec2(luminance(p.bottomLeft), luminance(p.bottomRight));
    p.place.y = sampleLinear(remainder(scene.skyMap.rows, bits.y, row), top.x + top.y, bottom.x + bottom.y);
    vec2 level = mix(top, bottom, p.place.y);
    p.place.x = sampleLinear(remainder(columns, bits.x, column), level.x, level.y);

    vec3 polar = circle((float(row) + p.place.y) / float(2 * (size.y - 1)), 1.0, 0.0);
    vec3 d = circle((float(column) + p.place.x + 0.5) / float(size.x), polar.y, polar.x);
    s.direction = normalize(scene.skyMap.frame.linear * vec3(d.y, d.z, -d.x));
    readSky(p, row, polar.y, s);
}
