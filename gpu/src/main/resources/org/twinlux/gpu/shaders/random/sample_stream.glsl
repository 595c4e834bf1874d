// Random numbers as pure functions of seed, pixel, sample and dimension, bit for bit those of the CPU twin. In Sobol
// mode each pair of dimensions is the first two of Sobol's sequence, with its own Owen scramble and its own order of
// points (Burley 2020).
#include "math/floats.glsl"

const uint GOLDEN = 0x9e3779b9u;

struct SampleStream {
    uint key;
    uint index;
};

// A bijection with little bias (Wellons's constants).
uint mixBits(uint x) {
    x = (x ^ (x >> 16)) * 0x21f0aaadu;
    x = (x ^ (x >> 15)) * 0x735a2d97u;
    return x ^ (x >> 15);
}

// Flips each bit by a hash of the lower ones: Laine and Karras's permutation, with Vegdahl's constants.
uint permute(uint x, uint seed) {
    x = ((x ^ (x * 0x3d20adeau)) + seed) * ((seed >> 16) | 1u);
    x ^= x * 0x05526c56u;
    return x ^ (x * 0x53a22864u);
}

// Sobol's second matrix is Pascal's triangle modulo 2.
uint pascal(uint x) {
    x ^= (x >> 1) & 0x55555555u;
    x ^= (x >> 2) & 0x33333333u;
    x ^= (x >> 4) & 0x0f0f0f0fu;
    x ^= (x >> 8) & 0x00ff00ffu;
    return x ^ (x >> 16);
}

SampleStream startStream(uint seed, uint pixel, uint index) {
    return SampleStream(mixBits(seed ^ mixBits(pixel + GOLDEN)), index);
}

uint randomBits(SampleStream stream, int block, int slot) {
    uint first = uint(DIM_BLOCK * block) * GOLDEN;
    uint scramble = mixBits(first + uint(slot) * GOLDEN + stream.key);
#if SAMPLER == SAMPLER_LATTICE
    if (block > 0) {
        // A choice among constants, since each lane may be at another block.
        const uint z[] = uint[](LATTICE);
        uint generator = block == 2 ? z[DIM_BLOCK + slot]
            : block == 3 ? z[2 * DIM_BLOCK + slot]
            : z[slot] * (block == 1 ? 1u : mixBits(uint(block)) | 1u);
        return bitfieldReverse(stream.index) * generator + scramble;
    }
#endif
#if SAMPLER != SAMPLER_INDEPENDENT
    uint order = mixBits(first + uint(slot | 1) * GOLDEN + (stream.key ^ 0x68bc21ebu));
    uint index = bitfieldReverse(permute(bitfieldReverse(stream.index), order));
    return bitfieldReverse(permute((slot & 1) == 0 ? index : pascal(index), scramble));
#else
    return mixBits(mixBits(scramble ^ stream.index) + scramble);
#endif
}

// The nth of any number of further sets of bits, independent of the leading ones of these.
uint deriveBits(uint bits, int n) {
    return mixBits(bits + GOLDEN * uint(n + 1));
}

float unit(uint bits) {
    return float(bits >> 8) * EPSILON;
}

float random(SampleStream stream, int block, int slot) {
    return unit(randomBits(stream, block, slot));
}

// A number for the nth masked surface on the way to a vertex, or on that vertex's shadow ray.
float randomAtMask(SampleStream stream, int depth, bool shadow, int crossing) {
    uint ray = mixBits((stream.key ^ 0x2545f491u) + GOLDEN * uint(2 * depth + int(shadow)));
    return unit(mixBits(mixBits(ray ^ stream.index) + GOLDEN * uint(crossing)));
}
