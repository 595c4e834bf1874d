// The first nine real spherical harmonics.
#include "math/floats.glsl"

// Number l (l + 1) + m, without the sign of Condon and Shortley.
float harmonic(int index, vec3 d) {
    switch (index) {
        case 0: return 0.2820948;
        case 1: return 0.4886025 * d.y;
        case 2: return 0.4886025 * d.z;
        case 3: return 0.4886025 * d.x;
        case 4: return 1.0925484 * d.x * d.y;
        case 5: return 1.0925484 * d.y * d.z;
        case 6: return 0.3153916 * (3.0 * d.z * d.z - 1.0);
        case 7: return 1.0925484 * d.x * d.z;
        default: return 0.5462742 * (d.x * d.x - d.y * d.y);
    }
}

// What a harmonic of radiance is multiplied by to give irradiance.
float cosineLobe(int index) {
    return index == 0 ? PI : index < 4 ? 2.0 * PI / 3.0 : PI / 4.0;
}
