package org.twinlux.cpu.realtime;

import org.twinlux.core.realtime.Sheet;

/**
 * One light sample out of many. A sample is a light and the two words that choose a point on it, so another pixel or
 * frame can replay it with no Jacobian, even if the light has moved.
 */
final class Reservoir {
    int light;
    int bitsU;
    int bitsV;

    /** W, which stands for one over the sample's density. It is 0 if there is no sample. */
    float weight;

    /** M: how many pixels and frames it has drawn on. */
    float count;

    void take(Reservoir other) {
        light = other.light;
        bitsU = other.bitsU;
        bitsV = other.bitsV;
    }

    void load(Sheets sheets, int entry) {
        light = sheets.bits(Sheet.RESERVOIRS, entry, 0);
        bitsU = sheets.bits(Sheet.RESERVOIRS, entry, 1);
        bitsV = sheets.bits(Sheet.RESERVOIRS, entry, 2);
        weight = sheets.get(Sheet.RESERVOIRS, entry, 3);
        count = sheets.get(Sheet.RESERVOIRS, entry, 4);
    }

    void store(Sheets sheets, int entry) {
        sheets.setBits(Sheet.RESERVOIRS, entry, 0, light);
        sheets.setBits(Sheet.RESERVOIRS, entry, 1, bitsU);
        sheets.setBits(Sheet.RESERVOIRS, entry, 2, bitsV);
        sheets.set(Sheet.RESERVOIRS, entry, 3, weight);
        sheets.set(Sheet.RESERVOIRS, entry, 4, count);
    }
}
