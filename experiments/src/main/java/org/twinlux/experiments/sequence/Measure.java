package org.twinlux.experiments.sequence;

/** What is measured of a moving image beside the metrics. t is a frame and r its reference. */
public enum Measure {
    FLICKER("mean of (e - e')^2 / (max(r, r')^2 + 0.01), with e = t - r, where ' is the same point in the frame before;"
            + " points that were hidden then are left out"),
    DISOCCLUSION("relmse over the points that were hidden or off the screen in the frame before"),
    ENERGY_LOST("1 - sum of t / sum of r, in luminance, over the pixels that show no emitter"),
    LIGHT_RESIDUAL("the share a of the old lighting in the best fit t = r + a (o - r), where o is the frame's reference"
            + " with the lights as they were before their last change"),
    FRAMES_TO_FOLLOW("frames until light-residual is at most 5%, counting the changed one; the mean over the changes");

    private final String formula;

    Measure(String formula) {
        this.formula = formula;
    }

    public String formula() {
        return formula;
    }
}
