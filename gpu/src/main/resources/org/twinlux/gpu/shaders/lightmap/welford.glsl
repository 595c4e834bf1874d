// The uncertainty of a tally's mean luminance, from buckets of paths that double in size.
#include "lightmap/arguments.glsl"

// A normal error stays within so many standard errors 95% of the time.
const float CONFIDENCE = 1.959964;

// Of one path. It needs two buckets.
float variance(Tally t) {
    return max(t.spread, 0.0) / (t.buckets - 1.0);
}

void closeBucket(inout Tally t, int closed) {
    if (t.bucketCount > 0.0) {
        float x = t.bucketSum / t.bucketCount;
        float d = x - t.mean;
        t.counted += t.bucketCount;
        t.mean += d * t.bucketCount / t.counted;
        t.spread += t.bucketCount * d * (x - t.mean);
        t.buckets++;
    }
    t.bucketSum = t.bucketCount = 0.0;
    t.converged = float(t.mean == 0.0
        ? closed >= minBuckets + BLACK_BUCKETS
        : t.buckets >= float(minBuckets) && CONFIDENCE * sqrt(variance(t) / t.counted) <= tolerance * t.mean);
}

void countPath(inout Tally t, bool valid, float value) {
    if (valid) {
        t.bucketSum += value;
        t.bucketCount++;
    }
    int paths = int(++t.paths);
    int units = paths / FIRST_BUCKET + 1;
    if (paths % FIRST_BUCKET == 0 && bitCount(units) == 1) {
        closeBucket(t, findLSB(units));
    }
}
