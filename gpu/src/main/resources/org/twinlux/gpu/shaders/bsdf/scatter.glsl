// What a lobe makes of a pair of directions.

struct Scatter {
    vec3 wi;
    vec3 value; // f |cos(wi)|; for a sample, that over the density
    vec3 diffuse; // the part of the value that comes from a Lambertian surface or base
    float pdf; // in solid angle; 0 for a specular sample
    float eta; // the index on wi's side over that on wo's
};
