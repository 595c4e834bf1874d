// The paths that are traced before they are merged, as org.twinlux.core.lightmap.Round has them.
struct Round {
    int iteration;
    int dose;
    int first;
    int size;
};

// How many of a site's samples are in use. A fractional dose is rounded up and down in turn.
int pathsOf(Round round, int site) {
    uint dither = (uint(ROUND_GOLDEN) * uint((site >> ROUND_DITHER_BITS) + round.iteration)) >> (32 - ROUND_DOSE_BITS);
    return clamp(((round.dose + int(dither)) >> ROUND_DOSE_BITS) - round.first, 0, round.size);
}
