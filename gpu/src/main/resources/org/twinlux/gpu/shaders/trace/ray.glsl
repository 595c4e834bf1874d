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

// What every hit lies beyond.
const Hit RAY_START = Hit(0.0, 0x7fffffff, 0, vec3(0.0));

// A tie goes to the lowest ID, whatever the order of traversal.
bool precedes(Hit a, Hit b) {
    return a.t < b.t || (a.t == b.t && (a.placement == b.placement ? a.triangle < b.triangle : a.placement < b.placement));
}

// Takes a candidate that lies between the hit already passed and the nearest so far.
bool offer(Hit candidate, Hit passed, inout Hit hit) {
    bool nearer = precedes(passed, candidate) && precedes(candidate, hit);
    if (nearer) {
        hit = candidate;
    }
    return nearer;
}

// What lies in a ray's way, in order of severity. MASKED means only masked surfaces.
const int CLEAR = 0;
const int MASKED = 1;
const int BLOCKED = 2;
