package org.twinlux.core.mesh;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.twinlux.core.scene.Mesh;

/** An OBJ file as a mesh for each material and kind of shading, with the material libraries that it names. */
public record ObjModel(List<Name> libraries, List<Piece> pieces, boolean hasLines) {
    /** The shading of faces that have normals, and of those in no smoothing group. Any other is a group's name. */
    static final String GIVEN = "vn";

    static final String FLAT = "off";

    private static final Pattern COMMENT = Pattern.compile("(^|\\s)#(\\s.*)?$");

    public record Name(String text, int line) {}

    /** The material's name is empty if it has none. */
    public record Piece(Name material, Mesh mesh) {}

    /** The triangles from {@code first} up to the next run. */
    record Run(Name material, String shading, int first) {}

    /** Names may hold a #, as in "Material #25", so in a name a comment starts only where one stands alone. */
    public static String withoutComment(String name) {
        return COMMENT.matcher(name).replaceFirst("").strip();
    }

    static ObjModel of(Mesh whole, List<Name> libraries, List<Run> runs, boolean hasLines) {
        Map<List<String>, List<Integer>> alike = new LinkedHashMap<>();
        for (int i = 0; i < runs.size(); i++) {
            alike.computeIfAbsent(
                            List.of(runs.get(i).material().text(), runs.get(i).shading()), _ -> new ArrayList<>())
                    .add(i);
        }
        int[] renumbered = new int[alike.size() > 1 ? whole.vertexCount() : 0];
        List<Piece> pieces = new ArrayList<>();
        for (List<Integer> members : alike.values()) {
            Mesh mesh = alike.size() == 1
                    ? whole
                    : extract(
                            whole,
                            members.stream()
                                    .flatMapToInt(i -> corners(whole, runs, i))
                                    .toArray(),
                            renumbered);
            Run run = runs.get(members.getFirst());
            pieces.add(new Piece(
                    run.material(),
                    run.shading().equals(GIVEN)
                            ? mesh
                            : new Mesh(
                                    mesh.positions(),
                                    null,
                                    mesh.uvs(),
                                    null,
                                    mesh.colors(),
                                    mesh.indices(),
                                    run.shading().equals(FLAT))));
        }
        return new ObjModel(libraries, pieces, hasLines);
    }

    private static IntStream corners(Mesh whole, List<Run> runs, int run) {
        return Arrays.stream(
                whole.indices(),
                3 * runs.get(run).first(),
                3 * (run + 1 < runs.size() ? runs.get(run + 1).first() : whole.triangleCount()));
    }

    /** {@code renumbered} counts from 1, and is zero before and after. */
    private static Mesh extract(Mesh whole, int[] corners, int[] renumbered) {
        Words used = new Words();
        for (int i = 0; i < corners.length; i++) {
            if (renumbered[corners[i]] == 0) {
                used.add(corners[i]);
                renumbered[corners[i]] = used.size();
            }
            corners[i] = renumbered[corners[i]] - 1;
        }
        int[] vertices = used.toInts();
        for (int vertex : vertices) {
            renumbered[vertex] = 0;
        }
        return whole.over(vertices, corners);
    }
}
