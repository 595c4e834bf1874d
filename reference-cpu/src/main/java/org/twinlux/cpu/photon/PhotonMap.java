package org.twinlux.cpu.photon;

import static org.twinlux.cpu.photon.Photons.STRIDE;

import java.util.Arrays;
import java.util.List;
import org.twinlux.core.InputException;

/** One pass's photons, sorted by bucket. Within a bucket they keep their order of emission, whatever the threads. */
final class PhotonMap {
    float[] values = new float[0];

    /** The first photon of each bucket, then their number. */
    int[] starts = new int[0];

    void fill(List<Photons> lists, int buckets) {
        if (starts.length != buckets + 2) {
            starts = new int[buckets + 2];
        }
        Arrays.fill(starts, 0);
        long total = 0;
        for (Photons photons : lists) {
            total += photons.count;
            for (int i = 0; i < photons.count; i++) {
                starts[photons.buckets[i] + 2]++;
            }
        }
        InputException.require(STRIDE * total < Integer.MAX_VALUE, "a pass stores too many photons: set fewer photons");
        for (int bucket = 2; bucket < starts.length; bucket++) {
            starts[bucket] += starts[bucket - 1];
        }
        if (values.length < STRIDE * total) {
            values = new float[(int) Math.min(STRIDE * (total + total / 8), Integer.MAX_VALUE - 8)];
        }
        // Each bucket's cursor lies one place on, and ends up as the next bucket's start.
        for (Photons photons : lists) {
            for (int i = 0; i < photons.count; i++) {
                System.arraycopy(photons.values, STRIDE * i, values, STRIDE * starts[photons.buckets[i] + 1]++, STRIDE);
            }
        }
    }
}
