// The scene as org.twinlux.gpu.scene packs it. A kernel's arguments must declare a Scene named "scene".
#include "vulkan/kernel.glsl"
#include "math/frames.glsl"

#define TABLE(name, type, alignment) \
    layout(buffer_reference, scalar, buffer_reference_align = alignment) readonly buffer name { type at[]; }

// A range of Scene.sums.
struct Cdf {
    int start;
    int size;
};

// A constant colour, unless the index of a Texture is 0 or more.
struct Paint {
    vec3 color;
    int texture;
};

struct Texture {
    vec3 toU;
    vec3 toV;
    ivec2 size; // 0 for a checkerboard, and -1 for a product
    int firstWord;
    int encoding;
    int interpolation;
    ivec2 wrap;
    Paint even; // or a product's first factor
    Paint odd; // or the product of its other factors
    int source; // of that first factor, as are the next two
    int channel;
    float cutoff;
};

// Paints 0 to 2 are the material's own, in the order of its record. The last two are the roughness. A layered
// material has no such two, and its paints run on through the entries that follow it.
struct Material {
    int kind;
    int flags;
    int first; // the first child, or where a plastic's coat begins
    int second;
    float value; // the relative index, or a bump map's scale
    int padding[3];
    Paint paints[5];
};

struct Part {
    int material;
    int light;
    int flags;
    int extras; // how many vertices further on the colours and second UVs lie
};

struct Placement {
    Affine frame;
    int quadric; // -1 for a copy of a tree
    int rootOrPart;
    int flipped;
};

struct Light {
    Paint color; // radiance, intensity or irradiance
    vec3 vector; // a point light's position, or the direction towards a sun
    int kind;
    int index; // of the first triangle, the placement, or the Spot
    Cdf triangles;
    float density; // by area; for a quadric, before its stretch
    float sphereRadius;
    int placement; // of a mesh that moves; -1 for one in world space
    float inverseRange2; // of a point or spot light; 0 if it has no range
    int padding;
};

// As in LightTree. The last three are whole numbers.
struct LightNode {
    vec3 center;
    float range;
    vec3 halfSize;
    float intensity;
    vec3 mean; // the centroid
    float variance; // negative for distant lights
    vec3 axis;
    float cosSpread;
    float cosFalloff;
    float link; // the first child, or the complement of a leaf's light
    float parent;
    float run;
};

struct Spot {
    Affine frame;
    float beamWidth;
    float cutoffAngle;
    float tanCutoff;
    Paint projection;
};

struct SkyMap {
    Affine frame;
    ivec2 size;
    ivec2 coarseSize; // of the grid that it is sampled by
    Cdf rows;
    int firstColumns; // each row's sums follow the last's
    int firstRowDensity; // the coarse grid's luminances follow those
};

TABLE(Vec4s, vec4, 16);
TABLE(IVec4s, ivec4, 16);
TABLE(Vec3s, vec3, 4);
TABLE(IntTable, int, 4);
TABLE(FloatTable, float, 4);
TABLE(Textures, Texture, 16);
TABLE(Materials, Material, 16);
TABLE(Parts, Part, 4);
TABLE(Placements, Placement, 16);
TABLE(Lights, Light, 16);
TABLE(LightNodes, LightNode, 16);
TABLE(Spots, Spot, 16);

struct Scene {
    Vec4s nodes; // four each: both children's boxes, then their links
    Vec4s leaves; // four each: a corner and the leaf word, a corner and 1 if it ends the leaf, a corner, the normal
    Vec4s vertices;
    IVec4s triangles;
    Placements placements;
    Parts parts;
    Materials materials;
    Textures textures;
    IntTable texels;
    FloatTable numbers; // the two decoding tables of 256, then coats and the sky's row densities
    IntTable sums;
    Lights lights;
    Spots spots;
    Vec3s skyTexels;
    LightNodes lightNodes;
    IntTable lightLeaves;
    int triangleRoot;
    int placementRoot;
    int skyLight;
    int lightRunLength;
    vec3 center; // of a sphere around all the geometry
    float radius;
    SkyMap skyMap;
};

// Whether the scene has anything of a kind. These are constants, so code for the rest is left out.
#define hasMaterial(kind) ((MATERIAL_KINDS & (1 << (kind))) != 0)
#define hasLight(kind) ((LIGHT_KINDS & (1 << (kind))) != 0)
#define hasQuadric(kind) ((QUADRIC_KINDS & (1 << (kind))) != 0)
#define hasPart(flag) ((PART_FLAGS & (flag)) != 0)
