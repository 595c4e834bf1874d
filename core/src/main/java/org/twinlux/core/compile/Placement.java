package org.twinlux.core.compile;

import org.twinlux.core.math.Affine;
import org.twinlux.core.scene.Quadric;

/** A leaf of the second level: something that rays meet in its own coordinates. */
public sealed interface Placement {
    Affine frame();

    record Exact(Affine frame, Quadric quadric, int part, boolean flipped) implements Placement {}

    /** An instance of the triangles of {@code trees().get(tree)}. */
    record Copy(Affine frame, int tree) implements Placement {}
}
