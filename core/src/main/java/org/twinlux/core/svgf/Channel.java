package org.twinlux.core.svgf;

import java.util.Set;

/**
 * The signals that are filtered as one, with a history of their own.
 *
 * @param history with the specular switches off unless this is the specular signal alone
 * @param feedback how many passes the history has been through, at most {@code passes}
 */
public record Channel(
        String name, Set<Signal> signals, Modulation modulation, HistoryParameters history, int passes, int feedback) {
    /** What the filtered light is multiplied by. */
    public enum Modulation {
        /** The albedo that the signals share. */
        ALBEDO,
        /** Both albedos together and at least the floor, by which the sum of the signals' light was divided. */
        BOTH_ALBEDOS,
        /** Nothing: the signals were multiplied by their albedos first. */
        NONE
    }

    public boolean hasDiffuse() {
        return signals.contains(Signal.DIRECT) || signals.contains(Signal.INDIRECT);
    }

    public boolean hasSpecular() {
        return signals.contains(Signal.SPECULAR);
    }
}
