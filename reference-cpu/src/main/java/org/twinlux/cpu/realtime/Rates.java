package org.twinlux.cpu.realtime;

import java.util.Arrays;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.realtime.RateParameters;
import org.twinlux.core.realtime.Sheet;
import org.twinlux.core.svgf.FramePlane;

/** Says which pixels follow a bounce in a frame. */
final class Rates {
    // The words of an entry of Sheet.BOUNCES.
    static final int DIFFUSE = 0;
    static final int SPECULAR = 3;
    static final int TAKEN = 6;

    enum Duty {
        BOUNCE,
        /** The pixel takes its neighbours' bounces. */
        BORROW,
        /** It keeps the last frame's. */
        HOLD
    }

    private Rates() {}

    static Duty duty(Scope scope, int pixel) {
        RateParameters rates = scope.parameters().rates();
        if (!rates.reduced() || isSharp(scope, pixel)) {
            return Duty.BOUNCE;
        }
        int frame = scope.frame().index();
        int x = pixel % scope.width();
        int y = pixel / scope.width();
        boolean diagonal = ((x + y + frame) & 1) == 0;
        return switch (rates.rate()) {
            case FULL -> Duty.BOUNCE;
            // Across a diagonal of the 2x2 block, then across the other.
            case HALF -> ((x + y + (frame >> 1)) & 1) == 0 && ((x + frame) & 1) == 0 ? Duty.BOUNCE : Duty.BORROW;
            case CHECKERBOARD -> diagonal ? Duty.BOUNCE : Duty.BORROW;
            case ALTERNATE -> (frame & 1) == 1 && isStill(scope, pixel) ? Duty.HOLD : Duty.BOUNCE;
        };
    }

    static void begin(Sheets sheets, int pixel, Duty duty) {
        if (duty != Duty.HOLD) {
            sheets.set(Sheet.BOUNCES, pixel, DIFFUSE, Vec3.ZERO);
            sheets.set(Sheet.BOUNCES, pixel, SPECULAR, Vec3.ZERO);
            sheets.setBits(Sheet.BOUNCES, pixel, TAKEN, duty == Duty.BOUNCE ? 1 : 0);
        }
    }

    static boolean isSharp(Scope scope, int pixel) {
        return scope.get(FramePlane.ROUGHNESS, pixel)
                < (float) scope.parameters().rates().sharpRoughness();
    }

    /** Whether the pixel shows the very point that it showed in the last frame. */
    private static boolean isStill(Scope scope, int pixel) {
        int[] hits = scope.sheets().words(Sheet.HITS);
        int words = Sheet.HITS.words();
        int now = words * scope.hitEntry(pixel, 0);
        int then = words * scope.hitEntry(pixel, 1);
        return !scope.frame().cut() && Arrays.equals(hits, now, now + words, hits, then, then + words);
    }
}
