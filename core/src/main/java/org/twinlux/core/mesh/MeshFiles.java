package org.twinlux.core.mesh;

import java.nio.file.Path;
import org.twinlux.core.scene.Mesh;

/** Reads mesh files. The meshes are smooth, with the file's normals if it has any. */
public final class MeshFiles {
    private MeshFiles() {}

    /** With {@code flipV}, v becomes 1 - v. */
    public static Mesh obj(Path file, boolean flipV) {
        throw new UnsupportedOperationException();
    }

    public static Mesh ply(Path file, boolean flipV) {
        throw new UnsupportedOperationException();
    }

    /** One mesh of a file in Mitsuba's own format. */
    public static Mesh serialized(Path file, int shapeIndex) {
        throw new UnsupportedOperationException();
    }
}
