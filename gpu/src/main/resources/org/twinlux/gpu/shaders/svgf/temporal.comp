#version 460
// Blends each sample into its history, after the optional checks that the light is still the same.
#include "svgf/history.glsl"

vec3 toYCoCg(vec3 c) {
    float outer = 0.25 * (c.r + c.b);
    return vec3(0.5 * c.g + outer, 0.5 * (c.r - c.b), 0.5 * c.g - outer);
}

vec3 fromYCoCg(vec3 c) {
    return vec3(c.x + c.y - c.z, c.x + c.z, c.x - c.y - c.z);
}

// Limits the history to the spread of the 3x3 samples in YCoCg, and shortens it if that moves it by half.
void clampHistory(inout History h, ivec2 pixel) {
    // Measured from the pixel's own sample, so that the variance does not cancel.
    vec3 own = fetch(samples, indexOf(pixel)).rgb;
    vec3 total = vec3(0.0);
    vec3 squares = vec3(0.0);
    float count = 0.0;
    for (int tap = 0; tap < 9; tap++) {
        ivec2 other = pixel + ivec2(tap % 3, tap / 3) - 1;
        vec4 light = samples.at[nearestIndex(other)];
        if (onScreen(other) && light.w >= 0.0) {
            vec3 offset = toYCoCg(light.rgb - own);
            total += offset;
            squares += offset * offset;
            count++;
        }
    }
    if (count >= 2.0) {
        vec3 mean = total / count;
        vec3 spread = historyClamp * sqrt(max(squares / count - mean * mean, 0.0));
        vec3 before = toYCoCg(h.color - own);
        vec3 after = clamp(before, mean - spread, mean + spread);
        h.frames = abs(after.x - before.x) > 0.5 * abs(toYCoCg(h.color).x) ? 1.0 : h.frames;
        h.color = own + fromYCoCg(after);
    }
}

// Compares the object's 7x7 samples with the first moments of as many old pixels.
bool hasChanged(History h, ivec2 pixel) {
    float id = fetch(marks, indexOf(pixel)).x;
    // x is of the samples and y of the history.
    vec2 total = vec2(0.0);
    vec2 squares = vec2(0.0);
    float count = 0.0;
    [[dont_unroll]] for (int tap = 0; tap < 49; tap++) {
        ivec2 offset = ivec2(tap % 7, tap / 7) - 3;
        int at = nearestIndex(pixel + offset);
        int then = nearestIndex(h.near + offset);
        vec4 light = samples.at[at];
        vec3 old = fetch(oldMoments, then).xyz;
        bool alike = all(equal(vec2(fetch(marks, at).x, fetch(oldMarks, then).x), vec2(id)));
        if (onScreen(pixel + offset) && onScreen(h.near + offset) && light.w >= 0.0 && old.z > 0.0 && alike) {
            float now = luminance(light.rgb);
            total += vec2(now, ratio * old.x);
            squares += vec2(now * now, ratio * ratio * old.y);
            count++;
        }
    }
    if (count < 2.0) {
        return false;
    }
    vec2 mean = total / count;
    vec2 variance = squares / count - mean * mean;
    // The floor lies above rounding, for light without noise.
    float larger = max(max(variance.x, variance.y), 1e-4 * square(mean.y));
    float standardError = sqrt(larger * (1.0 + max(1.0 / h.frames, momentsAlpha)) / count);
    return abs(mean.x - mean.y) > changeDetection * standardError;
}

// Without a history, which is then all zeros, both weights are 1.
void blend(inout History h, vec3 color) {
    float least = max(alpha, min(alpha + motionAlpha * h.speed, 0.5));
    h.frames = min(h.frames + 1.0, maxHistory);
    float forColor = max(1.0 / h.frames, least);
    float forMoments = max(1.0 / h.frames, momentsAlpha);
    float y = luminance(color);
    precise vec2 m = (1.0 - forMoments) * h.m + forMoments * vec2(y, y * y);
    h.m = m;
    h.color = (1.0 - forColor) * h.color + forColor * color;
}

void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    if (!onScreen(pixel)) {
        return;
    }
    int at = indexOf(pixel);
    vec4 light = samples.at[at];
    if (light.w == ABSENT) {
        target.at[at] = light;
        moments.at[at] = vec4(0.0, 0.0, 0.0, REPROJECTION_EMPTY);
        return;
    }
    History h = findHistory(pixel);
    if (h.frames > 0.0 && historyClamp > 0.0) {
        clampHistory(h, pixel);
    }
    if (h.frames > 1.0 && changeDetection > 0.0 && hasChanged(h, pixel)) {
        h.frames = 1.0;
    }
    if (light.w >= 0.0) {
        blend(h, light.rgb);
    }
    precise float variance = h.m.y - h.m.x * h.m.x;
    target.at[at] = vec4(h.color, h.frames > 0.0 ? max(variance, 0.0) : MISSING);
    moments.at[at] = vec4(h.m, h.frames, h.how);
}
