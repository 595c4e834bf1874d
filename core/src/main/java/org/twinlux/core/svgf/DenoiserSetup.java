package org.twinlux.core.svgf;

import java.util.Set;

/**
 * What stays the same for all of a denoiser's frames.
 *
 * @param signals those that the frames can have; the others are neither read nor filtered
 * @param allLayers whether to keep every intermediate buffer as a layer
 */
public record DenoiserSetup(int width, int height, Set<Signal> signals, boolean allLayers) {
    public int pixels() {
        return width * height;
    }
}
