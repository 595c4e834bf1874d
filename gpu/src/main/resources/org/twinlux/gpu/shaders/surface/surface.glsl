// Points on surfaces, and the rays that leave them.
#include "scene/tables.glsl"
#include "trace/ray.glsl"

struct Surface {
    vec3 position;
    vec3 normal; // geometric, towards the front
    vec3 shadingNormal;
    vec3 dpdu; // set only if the part is oriented
    vec3 dpdv;
    vec2 uv; // set only if the part is textured
    vec2 secondUv; // this and the colour are set only if the part has extras
    vec4 vertexColor;
    float offset; // how far along the normal the rounding of this point, and of a ray test against it, can reach
    float stretch; // the length of the normal under a placement's inverse transpose, which scales area
    int partIndex;
    Part part;
    int triangle;
    int placement;
};

#define partIs(surface, flag) (hasPart(flag) && ((surface).part.flags & (flag)) != 0)

// Starts a ray on the side that the direction points to.
Ray spawn(Surface s, vec3 direction) {
    vec3 origin = s.position + signOf(dot(s.normal, direction)) * s.offset * s.normal;
    return Ray(origin, direction, INFINITY, s.triangle, s.placement);
}

// The frame in which the part's material is defined.
mat3 shadingFrame(Surface s) {
    return partIs(s, PART_ORIENTED) ? frameAround(s.shadingNormal, s.dpdu) : frameAround(s.shadingNormal);
}

// Turns a triangle's edges, in dpdu and dpdv, into the derivatives themselves.
void orientTriangle(inout Surface s, vec2 duv1, vec2 duv2) {
    precise float determinant = duv1.x * duv2.y - duv1.y * duv2.x;
    if (abs(determinant) > 1e-20) {
        vec3 e1 = s.dpdu / determinant;
        vec3 e2 = s.dpdv / determinant;
        s.dpdu = e1 * duv2.y - e2 * duv1.y;
        s.dpdv = e2 * duv1.x - e1 * duv2.x;
    } else {
        mat3 basis = frameAround(s.normal);
        s.dpdu = basis[0];
        s.dpdv = basis[1];
    }
}

Surface onTriangle(int triangle, vec2 b) {
    ivec4 corners = scene.triangles.at[triangle];
    int tag = corners.w;
    // A vertex is two vec4s: position and normal.x, then normal.yz and UV.
    vec4 a0 = scene.vertices.at[2 * corners.x];
    vec4 b0 = scene.vertices.at[2 * corners.y];
    vec4 c0 = scene.vertices.at[2 * corners.z];
    Surface s;
    s.triangle = triangle;
    s.placement = -1;
    s.partIndex = tag >> TAG_PART_SHIFT;
    s.part = scene.parts.at[s.partIndex];
    s.stretch = 1.0;
    s.dpdu = b0.xyz - a0.xyz;
    s.dpdv = c0.xyz - a0.xyz;
    vec3 face = cross(s.dpdu, s.dpdv);
    float inverseArea = inversesqrt(dot(face, face) + MIN_NORMAL);
    float size = sqrt(max(dot(s.dpdu, s.dpdu), dot(s.dpdv, s.dpdv)));

    // A point within rounding of an edge could lie behind the next wall, so it is drawn in.
    float margin = min(4.0 * EPSILON * (sum(abs(a0.xyz)) + 2.0 * size) * size * inverseArea, 1.0 / 64.0);
    if (b.x < margin || b.y < margin || b.x + b.y > 1.0 - margin) {
        b += margin * (1.0 - 3.0 * b);
    }
    s.position = a0.xyz + (b.x * s.dpdu + b.y * s.dpdv);
    s.normal = face * ((tag & TAG_CLOCKWISE) != 0 ? -inverseArea : inverseArea);
    s.offset = 6.0 * EPSILON * dot(abs(s.normal), abs(s.dpdu) + abs(s.dpdv) + abs(s.position));
    s.shadingNormal = s.normal;
    s.uv = b;
    s.secondUv = vec2(0.0);
    s.vertexColor = vec4(0.0);
    if (partIs(s, PART_EXTRAS)) {
        vec3 weights = vec3(1.0 - b.x - b.y, b);
        for (int i = 0; i < 3; i++) {
            s.vertexColor += weights[i] * scene.vertices.at[2 * (corners[i] + s.part.extras)];
            s.secondUv += weights[i] * scene.vertices.at[2 * (corners[i] + s.part.extras) + 1].zw;
        }
    }
    if ((tag & TAG_SMOOTH) != 0 || partIs(s, PART_TEXTURED | PART_ORIENTED)) {
        vec4 a1 = scene.vertices.at[2 * corners.x + 1];
        vec4 b1 = scene.vertices.at[2 * corners.y + 1];
        vec4 c1 = scene.vertices.at[2 * corners.z + 1];
        vec3 mean = (1.0 - b.x - b.y) * vec3(a0.w, a1.xy) + b.x * vec3(b0.w, b1.xy) + b.y * vec3(c0.w, c1.xy);
        if ((tag & TAG_SMOOTH) != 0 && dot(mean, mean) > 1e-12) {
            s.shadingNormal = normalize(mean);
        }
        if ((tag & TAG_HAS_UV) != 0) {
            s.uv = a1.zw + b.x * (b1.zw - a1.zw) + b.y * (c1.zw - a1.zw);
        }
        if (partIs(s, PART_ORIENTED)) {
            orientTriangle(s, b1.zw - a1.zw, c1.zw - a1.zw);
        }
    }
    return s;
}

void mapQuadric(inout Surface s, int quadric) {
    vec3 p = s.position;
    float radius = length(p.xy);
    float turns = fract(angleOf(p.y, p.x) / (2.0 * PI));
    vec2 outward = radius > 0.0 ? p.xy / radius : vec2(1.0, 0.0);
    s.dpdu = 2.0 * PI * vec3(-p.y, p.x, 0.0);
    if (quadric == QUADRIC_SPHERE) {
        s.uv = vec2(turns, angleOf(radius, p.z) / PI);
        s.dpdv = PI * vec3(p.z * outward, -radius);
    } else if (quadric == QUADRIC_DISK) {
        s.uv = vec2(radius, turns);
        s.dpdu = vec3(outward, 0.0);
        s.dpdv = vec3(-outward.y, outward.x, 0.0);
    } else {
        s.uv = vec2(turns, p.z);
        s.dpdv = vec3(0.0, 0.0, 1.0);
    }
}

// Takes a point from a placement's frame to the world, adding the rounding of the way out and of a ray's way in.
void place(inout Surface s, int placement) {
    Affine frame = scene.placements.at[placement].frame;
    vec3 outward = absTimes(frame.linear, s.position);
    float inward = dot(abs(s.normal), absTimes(frame.inverse, outward));
    vec3 worldNormal = s.normal * frame.inverse;
    s.placement = placement;
    s.stretch = length(worldNormal);
    s.position = pointToWorld(frame, s.position);
    s.normal = worldNormal / s.stretch;
    s.offset = (s.offset + 6.0 * EPSILON * inward) / s.stretch
        + 4.0 * EPSILON * dot(abs(s.normal), outward + abs(s.position)) + MIN_NORMAL / EPSILON;
    s.shadingNormal = normalize(s.shadingNormal * frame.inverse);
    s.dpdu = frame.linear * s.dpdu;
    s.dpdv = frame.linear * s.dpdv;
}

// Still in the quadric's own frame. The point is put back on its surface.
Surface onUnitQuadric(int placement, vec3 local) {
    int quadric = scene.placements.at[placement].quadric;
    Surface s;
    s.triangle = -1;
    s.partIndex = scene.placements.at[placement].rootOrPart;
    s.part = scene.parts.at[s.partIndex];
    s.offset = 8.0 * EPSILON;
    if (hasQuadric(QUADRIC_DISK) && quadric == QUADRIC_DISK) {
        s.position = local;
        s.normal = vec3(0.0, 0.0, 1.0);
        s.offset = 0.0;
    } else if (hasQuadric(QUADRIC_CYLINDER) && quadric == QUADRIC_CYLINDER) {
        s.normal = vec3(normalize(local.xy), 0.0);
        s.position = vec3(s.normal.xy, local.z);
    } else {
        s.normal = normalize(local);
        s.position = s.normal;
    }
    s.normal *= scene.placements.at[placement].flipped != 0 ? -1.0 : 1.0;
    s.shadingNormal = s.normal;
    s.uv = vec2(0.0);
    s.dpdu = vec3(0.0);
    s.dpdv = vec3(0.0);
    if (partIs(s, PART_TEXTURED | PART_ORIENTED)) {
        mapQuadric(s, quadric);
    }
    return s;
}

Surface surfaceAt(Hit hit) {
    Surface s;
    if (QUADRIC_KINDS != 0 && hit.triangle < 0) {
        s = onUnitQuadric(hit.placement, hit.local);
    } else {
        s = onTriangle(hit.triangle, hit.local.xy);
    }
    if ((QUADRIC_KINDS | HAS_COPIES) != 0 && hit.placement >= 0) {
        place(s, hit.placement);
    }
    return s;
}
