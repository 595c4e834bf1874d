package org.twinlux.core.mesh;

import java.nio.file.Path;
import java.util.regex.Pattern;
import org.twinlux.core.FileBytes;
import org.twinlux.core.InputException;
import org.twinlux.core.scene.Mesh;

/** Reads mesh files. The meshes are smooth, with the file's normals if it has any. */
public final class MeshFiles {
    private MeshFiles() {}

    /** With {@code flipV}, v becomes 1 - v. */
    public static Mesh obj(Path file, boolean flipV) {
        return read(file, new ObjReader(FileBytes.read(file)), flipV);
    }

    /** With v = 0 at the top of its textures. */
    public static ObjModel objModel(Path file) {
        ObjReader reader = new ObjReader(FileBytes.read(file));
        return ObjModel.of(read(file, reader, true), reader.libraries, reader.runs, reader.hasLines);
    }

    public static Mesh ply(Path file, boolean flipV) {
        return read(file, new PlyReader(FileBytes.read(file)), flipV);
    }

    /** One mesh of a file in Mitsuba's own format. It is flat if the file asks for face normals. */
    public static Mesh serialized(Path file, int shapeIndex) {
        return FileBytes.read(file, channel -> {
            try {
                return requireFaces(SerializedReader.read(channel, shapeIndex));
            } catch (InputException e) {
                throw e.at(file);
            }
        });
    }

    private static Mesh read(Path file, MeshReader reader, boolean flipV) {
        try {
            Mesh mesh = requireFaces(reader.read());
            float[] uvs = mesh.uvs();
            if (flipV && uvs != null) {
                for (int v = 1; v < uvs.length; v += 2) {
                    uvs[v] = 1 - uvs[v];
                }
            }
            return mesh;
        } catch (InputException e) {
            throw new InputException(file + reader.place() + ": " + visible(String.valueOf(e.getMessage())), e);
        }
    }

    /** A complaint quotes the file, and the cause may be a character that does not show, such as a no-break space. */
    private static String visible(String complaint) {
        return Pattern.compile("[^ -~]")
                .matcher(complaint)
                .replaceAll(match -> "<U+%04X>".formatted(match.group().codePointAt(0)));
    }

    private static Mesh requireFaces(Mesh mesh) {
        InputException.require(mesh.triangleCount() > 0, "the mesh has no faces");
        return mesh;
    }
}
