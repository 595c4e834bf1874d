package org.twinlux.gpu.path;

import org.twinlux.core.MachineException;

/** Sizes submissions from the last ones' times, so that none comes near a driver's watchdog. A turn is one ray's work. */
public final class Pacing {
    private static final double TARGET_SECONDS = 0.05;
    private static final long FIRST_LOAD = 1 << 18;

    /** The counters have 32 bits. */
    private static final long MAX_LOAD = 1 << 30;

    private long load = FIRST_LOAD;

    /** A lone lane takes microseconds a turn, however idle the rest of the device is. */
    private int maxTurns;

    Pacing() {
        this(2048);
    }

    public Pacing(int maxTurns) {
        this.maxTurns = maxTurns;
    }

    /** How many turns to give each of this many busy slots. */
    public int turns(int busySlots) {
        return Math.clamp(load / busySlots, 1, maxTurns);
    }

    public void observe(long turnsTaken, double seconds) {
        // A submission that ran out of work says little about the next full one.
        if (turnsTaken >= load / 4 || seconds > TARGET_SECONDS) {
            load = Math.clamp((long) (turnsTaken * TARGET_SECONDS / seconds), 1, Math.min(4 * load, MAX_LOAD));
        }
    }

    /** The driver ended loops early in a submission of this many turns. */
    void loopsWereCut(int turns, String device) {
        if (turns == 1) {
            throw rayTooLong(device);
        }
        maxTurns = turns / 2;
    }

    static MachineException rayTooLong(String device) {
        return new MachineException(device + " ends loops after 65,535 turns, and a single ray of this scene needs"
                + " more. Use a newer Mesa or another device.");
    }
}
