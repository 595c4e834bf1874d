// A photon's kernel, and the cells that it may cover.
#include "splat/photon.glsl"

const float MIN_LENGTH_SCALE = 0.1;

struct Ellipsoid {
    Photon photon;
    mat3 axes;
    vec3 halfLengths;
    vec3 irradiance; // the photon's power over the kernel's area
    ivec2 firstCell;
    ivec2 cellSpan;
};

// The radius of a disc that holds one of the nearest tile's photons. A tile at the border may be cut short.
float spacing(vec3 screen) {
    ivec2 pixel = ivec2(clamp(screen.xy, vec2(0.0), vec2(view.size - 1)));
    ivec2 size = min(ivec2(tileSide), view.size - pixel / tileSide * tileSide);
    return spanAt(view, screen.z) * view.pitch * sqrt(float(size.x * size.y) / (PI * float(max(tiles.at[tileOf(pixel)], 1u))));
}

// The greatest product of this vector with an offset from the centre.
float reach(Ellipsoid e, vec3 direction) {
    return length(direction * e.axes * e.halfLengths);
}

ivec2 cellAt(vec2 position) {
    return ivec2(clamp(position, vec2(0.0), vec2(view.size - 1))) >> cellShift;
}

// Measures the ellipsoid against the planes of the nearest column and row of the screen.
bool bound(inout Ellipsoid e, vec3 screen) {
    vec2 position = clamp(screen.xy, vec2(0.0), vec2(view.size));
    vec2 sight = sightThrough(position).xy;
    mat3 rows = transpose(view.frame.inverse);
    vec2 extent = vec2(reach(e, rows[0] - sight.x * rows[2]), reach(e, rows[1] - sight.y * rows[2]));
    vec2 gap = behindFilm(position, screen.z).xy - pointToLocal(view.frame, e.photon.position).xy;
    float pixelsPerUnit = 1.0 / (view.pitch * spanAt(view, max(screen.z - reach(e, rows[2]), 1e-6 * screen.z)));
    e.firstCell = cellAt(position + (gap - extent) * pixelsPerUnit);
    e.cellSpan = cellAt(position + (gap + extent) * pixelsPerUnit) - e.firstCell + 1;
    return all(lessThan(abs(gap), extent));
}

// Shapes the kernel of a stored photon. False if the camera cannot see any of it.
bool fit(uint slot, out Ellipsoid e) {
    e.photon = loadPhoton(slot);
    vec3 screen = toScreen(view, e.photon.position);
    if (screen.z <= view.nearClip || !facesCamera(e.photon.position, e.photon.normal)) {
        return false;
    }
    float byLength = lengthScaling ? clamp(e.photon.range / maxLength, MIN_LENGTH_SCALE, 1.0) : 1.0;
    float byDensity = densityScaling ? clamp(spacing(screen), minRadius, maxRadius) : fixedRadius;
    float stretch = stretchScaling ? 1.0 / max(dot(e.photon.normal, e.photon.wi), 1.0 / maxStretch) : 1.0;
    e.halfLengths = vec3(stretch, 1.0, thickness) * (byLength * byDensity * kernelScale);
    e.axes = frameAround(e.photon.normal, e.photon.wi);
    e.irradiance = e.photon.power / (PI * e.halfLengths.x * e.halfLengths.y);
    return bound(e, screen);
}

// The squared distance from the centre, which is 1 on the surface. For two points it is that of their middle, at the
// height of the higher one: a plane then loses no light, and a block across an edge gets none.
float distanceSquared(Ellipsoid e, vec3 near, vec3 far) {
    vec3 a = (near - e.photon.position) * e.axes;
    vec3 b = (far - e.photon.position) * e.axes;
    vec3 offset = vec3(0.5 * (a.xy + b.xy), max(abs(a.z), abs(b.z))) / e.halfLengths;
    return dot(offset, offset);
}
