package org.twinlux.experiments.svgf;

import org.twinlux.core.Names;

/**
 * How a file's motion vectors are meant.
 *
 * @param reversed whether they lead from the previous frame to this one
 */
public record MotionFormat(Units units, Y y, boolean reversed) {
    public static final MotionFormat OURS = new MotionFormat(Units.PIXELS, Y.DOWN, false);

    public enum Units {
        PIXELS,
        /** The image is 1 wide and high. */
        UV,
        /** The image is 2 wide and high. */
        NDC
    }

    public enum Y {
        DOWN,
        UP
    }

    /** What turns a component into pixels backwards, on an axis of so many pixels. */
    float scale(int axis, int pixels) {
        float size = switch (units) {
            case PIXELS -> 1;
            case UV -> pixels;
            case NDC -> 0.5f * pixels;
        };
        return reversed == (axis == 1 && y == Y.UP) ? size : -size;
    }

    String describe() {
        return "in " + Names.of(units) + ", y " + Names.of(y) + ", leading " + (reversed ? "from" : "to")
                + " the previous frame";
    }
}
