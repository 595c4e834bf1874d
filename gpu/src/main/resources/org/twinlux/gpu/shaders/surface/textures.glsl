// Reads textures at a point of UV space. Filtering is done here, since hardware weights have only 8 bits.
#include "surface/surface.glsl"

vec2 mapUv(int texture, vec2 uv) {
    return vec2(dot(scene.textures.at[texture].toU, vec3(uv, 1.0)), dot(scene.textures.at[texture].toV, vec3(uv, 1.0)));
}

vec2 modulo(vec2 texel, vec2 period) {
    return texel - period * floor((texel + 0.5) / period);
}

ivec2 wrap(Texture bitmap, vec2 texel) {
    vec2 size = vec2(bitmap.size);
    texel = mix(texel, modulo(texel, size), equal(bitmap.wrap, ivec2(WRAP_REPEAT)));
    if (bitmap.wrap.x == WRAP_MIRROR || bitmap.wrap.y == WRAP_MIRROR) {
        vec2 mirrored = size - 0.5 - abs(modulo(texel, 2.0 * size) - (size - 0.5));
        texel = mix(texel, mirrored, equal(bitmap.wrap, ivec2(WRAP_MIRROR)));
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

Patch fetchPatch(Texture bitmap, vec2 mapped) {
    vec2 position = mapped * vec2(bitmap.size);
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

#ifdef MIPS
float textureFootprint = 0.0; // the width, in units of UV, over which bitmaps are averaged; at 0 they are unfiltered
float textureLevel = 0.0; // the mip level of the last bitmap that was filtered

// Each level's texels follow the last's.
void halve(inout Texture bitmap) {
    if (bitmap.size != ivec2(1)) {
        bitmap.firstWord += bitmap.size.x * bitmap.size.y * (bitmap.encoding == ENCODING_FLOATS ? 3 : 1);
        bitmap.size = max(bitmap.size / 2, 1);
    }
}

// Blends the two levels whose texels are nearest in width to the footprint.
vec3 readBitmap(Texture bitmap, vec2 mapped) {
    float density = abs(determinant(mat2(bitmap.toU.xy, bitmap.toV.xy))) * float(bitmap.size.x * bitmap.size.y);
    float level = min(log2(max(textureFootprint * sqrt(density), 1.0)), float(findMSB(max(bitmap.size.x, bitmap.size.y))));
    textureLevel = textureFootprint > 0.0 ? level : textureLevel;
    for (int i = 0; i < int(level); i++) {
        halve(bitmap);
    }
    vec3 fine = interpolate(fetchPatch(bitmap, mapped));
    halve(bitmap);
    return level > 0.0 ? mix(fine, interpolate(fetchPatch(bitmap, mapped)), fract(level)) : fine;
}
#else
vec3 readBitmap(Texture bitmap, vec2 mapped) {
    return interpolate(fetchPatch(bitmap, mapped));
}
#endif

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
        return readBitmap(scene.textures.at[paint.texture], mapUv(paint.texture, uv));
    }
    return paint.color;
}

// As above, for a paint that may be a product. Any other is a product of one factor, so that its code is there once.
vec3 paintAt(Paint paint, Surface surface) {
    if (HAS_PRODUCTS == 0) {
        return paintAt(paint, surface.uv);
    }
    vec3 product = vec3(1.0);
    while (paint.texture >= 0) {
        Texture node = scene.textures.at[paint.texture];
        if (node.size.x >= 0) {
            node.even = paint;
            node.odd = Paint(vec3(1.0), -1);
            node.source = SOURCE_UVS;
            node.channel = CHANNEL_RGB;
        }
        vec3 factor = paintAt(node.even, node.source == SOURCE_SECOND_UVS ? surface.secondUv : surface.uv);
        if (hasPart(PART_EXTRAS) && node.source >= SOURCE_VERTEX_COLORS) {
            factor = node.source == SOURCE_VERTEX_COLORS ? surface.vertexColor.rgb : surface.vertexColor.aaa;
        }
        product *= node.channel == CHANNEL_RGB ? factor : vec3(factor[node.channel]);
        product = node.cutoff > 0.0 ? vec3(step(node.cutoff, product.x)) : product;
        paint = node.odd;
    }
    return product * paint.color;
}

// The derivatives of a bitmap's luminance by u and v. A nearest-texel bitmap is flat.
vec2 gradientAt(int texture, vec2 uv) {
    Texture bitmap = scene.textures.at[texture];
    if (bitmap.interpolation == INTERPOLATION_NEAREST) {
        return vec2(0.0);
    }
    Patch p = fetchPatch(bitmap, mapUv(texture, uv));
    vec3 alongTop = p.topRight - p.topLeft;
    vec3 alongLeft = p.bottomLeft - p.topLeft;
    vec3 twist = p.bottomRight - p.bottomLeft - alongTop;
    vec2 slope = vec2(luminance(alongTop + p.place.y * twist), luminance(alongLeft + p.place.x * twist));
    slope *= vec2(bitmap.size);
    return bitmap.toU.xy * slope.x + bitmap.toV.xy * slope.y;
}
