package org.twinlux.experiments.verify;

import java.util.Optional;
import org.twinlux.core.image.Image;

/** Makes independent replicates of one image. */
@FunctionalInterface
public interface Source {
    /**
     * Empty if the budget ended first.
     *
     * @throws org.twinlux.experiments.render.CheckFailedException if the replicate is not finite
     */
    Optional<Image> replicate(int index);
}
