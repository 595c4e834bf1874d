// The points origin + t direction, for t above 0 and up to tMax. The direction need not be a unit vector.
struct Ray {
    vec3 origin;
    vec3 direction;
    float tMax;
    // What the ray leaves. No offset is safe against a sliver's rounding, so that triangle is skipped.
    int fromTriangle;
    int fromPlacement;
};

struct Hit {
    float t;
    int placement; // -1 for a triangle in world space
    int triangle; // -1 for a quadric
    vec3 local; // the second and third barycentric coordinates, or the point on a quadric in its own frame
};

Hit noHit(float tMax) {
    return Hit(tMax, -1, -1, vec3(0.0));
}

bool exists(Hit hit) {
    return (hit.placement & hit.triangle) >= 0;
}

// A tie goes to the lowest ID, whatever the order of traversal.
bool isNearer(float t, int placement, int triangle, Hit hit) {
    return t < hit.t
        || (t == hit.t && (placement == hit.placement ? triangle < hit.triangle : placement < hit.placement));
}
