// Reads textures at a point of UV space, unfiltered. Filtering is done here, since hardware weights have only 8 bits.
#include "scene/tables.glsl"

vec2 mapUv(int texture, vec2 uv) {
    return vec2(dot(scene.textures.at[texture].toU, vec3(uv, 1.0)), dot(scene.textures.at[texture].toV, vec3(uv, 1.0)));
}

vec2 modulo(vec2 texel, vec2 period) {
    return texel - period * floor((texel + 0.5) / period);
}

ivec2 wrap(Texture bitmap, vec2 texel) {
    vec2 size = vec2(bitmap.size);
    if (bitmap.wrap == WRAP_REPEAT) {
        texel = modulo(texel, size);
    } else if (bitmap.wrap == WRAP_MIRROR) {
        texel = size - 0.5 - abs(modulo(texel, 2.0 * size) - (size - 0.5));
    }
    return clamp(ivec2(clamp(texel, vec2(0.0), size)), ivec2(0), bitmap.size - 1);
}

vec3 texelColor(Texture bitmap, int x, int y) {
    int texel = y * bitmap.size.x + x;
    if (HAS_FLOAT_TEXELS != 0 && bitmap.encoding == ENCODING_FLOATS) {
        int at = bitmap.firstWord + 3 * texel;
        return intBitsToFloat(ivec3(scene.texels.at[at], scene.texels.at[at + 1], scene.texels.at[at + 2]));
    }
    int word = scene.texels.at[bitmap.firstWord + texel];
    ivec3 codes = 256 * bitmap.encoding + ((ivec3(word) >> ivec3(16, 8, 0)) & 255);
    return vec3(scene.numbers.at[codes.r], scene.numbers.at[codes.g], scene.numbers.at[codes.b]);
}

// The corners of a bilinear patch, and a place within it. For the nearest texel, that place is the first corner.
struct Patch {
    vec3 topLeft;
    vec3 topRight;
    vec3 bottomLeft;
    vec3 bottomRight;
    vec2 place;
};

Patch fetchPatch(int texture, vec2 uv) {
    Texture bitmap = scene.textures.at[texture];
    vec2 position = mapUv(texture, uv) * vec2(bitmap.size);
    position = bitmap.interpolation == INTERPOLATION_NEAREST ? floor(position) : position - 0.5;
    ivec2 low = wrap(bitmap, floor(position));
    ivec2 high = wrap(bitmap, floor(position) + 1.0);
    return Patch(
        texelColor(bitmap, low.x, low.y),
        texelColor(bitmap, high.x, low.y),
        texelColor(bitmap, low.x, high.y),
        texelColor(bitmap, high.x, high.y),
        fract(position));
}

vec3 interpolate(Patch p) {
    vec3 top = p.topLeft + p.place.x * (p.topRight - p.topLeft);
    vec3 bottom = p.bottomLeft + p.place.x * (p.bottomRight - p.bottomLeft);
    return top + p.place.y * (bottom - top);
}

vec3 paintAt(Paint paint, vec2 uv) {
    while (HAS_CHECKERBOARDS != 0 && paint.texture >= 0 && scene.textures.at[paint.texture].size.x == 0) {
        bvec2 upper = greaterThan(fract(mapUv(paint.texture, uv)), vec2(0.5));
        if (upper.x == upper.y) {
            paint = scene.textures.at[paint.texture].even;
        } else {
            paint = scene.textures.at[paint.texture].odd;
        }
    }
    if (HAS_BITMAPS != 0 && paint.texture >= 0 && scene.textures.at[paint.texture].size.x > 0) {
        return interpolate(fetchPatch(paint.texture, uv));
    }
    return paint.color;
}

// The derivatives of a bitmap's luminance by u and v. A nearest-texel bitmap is flat.
vec2 gradientAt(int texture, vec2 uv) {
    Texture bitmap = scene.textures.at[texture];
    if (bitmap.interpolation == INTERPOLATION_NEAREST) {
        return vec2(0.0);
    }
    Patch p = fetchPatch(texture, uv);
    vec3 alongTop = p.topRight - p.topLeft;
    vec3 alongLeft = p.bottomLeft - p.topLeft;
    vec3 twist = p.bottomRight - p.bottomLeft - alongTop;
    vec2 slope = vec2(luminance(alongTop + p.place.y * twist), luminance(alongLeft + p.place.x * twist));
    slope *= vec2(bitmap.size);
    return bitmap.toU.xy * slope.x + bitmap.toV.xy * slope.y;
}
