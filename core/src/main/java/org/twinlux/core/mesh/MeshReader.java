package org.twinlux.core.mesh;

import org.twinlux.core.scene.Mesh;

/** A reader that can say where it stopped. */
interface MeshReader {
    Mesh read();

    /** What follows the file's name in a complaint, such as {@code :12}; empty if it concerns the whole file. */
    String place();
}
