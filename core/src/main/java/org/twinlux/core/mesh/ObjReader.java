package org.twinlux.core.mesh;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.InputException;
import org.twinlux.core.Names;
import org.twinlux.core.scene.Mesh;

/** Wavefront OBJ, as one mesh. Corners share a vertex exactly when their three indices are equal. */
final class ObjReader implements MeshReader {
    private static final int NONE = -1;

    /** Those that have no case below change no face. */
    private static final List<String> STATEMENTS =
            List.of("v", "vt", "vn", "f", "g", "o", "s", "mg", "mtllib", "usemtl", "maplib", "usemap", "l", "p", "vp");

    private final Tokens tokens;
    private final Attribute positions = new Attribute("position", 3);
    private final Attribute uvs = new Attribute("texture coordinate", 2);
    private final Attribute normals = new Attribute("normal", 3);
    private final Fans fans = new Fans();
    private final Paint colors = new Paint();
    private final double[] extra = new double[3];

    // The vertices at one position form a linked list.
    private final Words newestAtPosition = new Words();
    private final Words olderAtPosition = new Words();

    final List<ObjModel.Name> libraries = new ArrayList<>();
    final List<ObjModel.Run> runs = new ArrayList<>();

    boolean hasLines;
    private ObjModel.Name material = new ObjModel.Name("", 1);
    private String smoothing = ObjModel.FLAT;
    private int line;

    ObjReader(byte[] bytes) {
        tokens = new Tokens(bytes);
    }

    @Override
    public Mesh read() {
        while (tokens.hasNext()) {
            line = tokens.line();
            statement(tokens.word());
            tokens.nextLine();
        }
        float[] vertexPositions = positions.gather();
        float[] vertexNormals = normals.gatherIfUsed();
        float[] vertexUvs = uvs.gatherIfUsed();
        line = 0;
        float[] vertexColors =
                colors.decoded(positions.ofVertex.size(), positions.ofVertex::get, colors.largest() > 2 ? 255 : 1);
        return new Mesh(
                vertexPositions, vertexNormals, vertexUvs, null, vertexColors, fans.indices(vertexPositions), false);
    }

    @Override
    public String place() {
        return line > 0 ? ":" + line : "";
    }

    private void statement(String keyword) {
        switch (keyword) {
            case "v" -> {
                for (int axis = 0; axis < 3; axis++) {
                    positions.addFinite(tokens.number());
                }
                newestAtPosition.add(NONE);
                color();
            }
            case "vt" -> {
                uvs.addFinite(tokens.number());
                uvs.addFinite(tokens.hasNextOnLine() ? tokens.number() : 0);
                skipNumbers();
            }
            case "vn" -> {
                for (int axis = 0; axis < 3; axis++) {
                    normals.values.addFloat((float) tokens.number());
                }
                skipNumbers();
            }
            case "f" -> face();
            case "l", "p" -> hasLines = true;
            case "mtllib" -> libraries.add(new ObjModel.Name(tokens.name(), line));
            case "usemtl" -> material = new ObjModel.Name(tokens.name(), line);
            case "s" -> {
                String group = tokens.name();
                smoothing = group.equals("0") ? ObjModel.FLAT : group;
            }
            default -> {
                if (!STATEMENTS.contains(keyword)) {
                    throw Names.unknown("OBJ statement", keyword, STATEMENTS);
                }
            }
        }
    }

    /** Three more numbers after a position are its colour; a single one is a weight, which only curves use. */
    private void color() {
        int count = 0;
        for (; tokens.hasNextOnLine() && count < extra.length; count++) {
            extra[count] = tokens.number();
        }
        skipNumbers();
        if (count == extra.length) {
            colors.set(positions.count() - 1, extra);
        }
    }

    /** Anything but numbers here, such as a second statement, must not pass unseen. */
    private void skipNumbers() {
        while (tokens.hasNextOnLine()) {
            tokens.number();
        }
    }

    private void face() {
        int first = fans.triangles();
        boolean hasNormals = false;
        while (tokens.hasNextOnLine()) {
            int position = positions.index();
            int uv = NONE;
            int normal = NONE;
            if (tokens.accept('/') && !tokens.atTokenEnd()) {
                boolean second = tokens.accept('/');
                if (!second) {
                    uv = uvs.index();
                    second = tokens.accept('/');
                }
                if (second && !tokens.atTokenEnd()) {
                    normal = normals.index();
                    hasNormals = true;
                }
            }
            fans.addCorner(vertex(position, uv, normal));
        }
        fans.endPolygon();
        String shading = hasNormals ? ObjModel.GIVEN : smoothing;
        if (runs.isEmpty()
                || !runs.getLast().material().equals(material)
                || !runs.getLast().shading().equals(shading)) {
            runs.add(new ObjModel.Run(material, shading, first));
        }
    }

    private int vertex(int position, int uv, int normal) {
        if (position >= positions.count()) {
            throw positions.outOfRange(position + 1);
        }
        int newest = newestAtPosition.get(position);
        for (int vertex = newest; vertex != NONE; vertex = olderAtPosition.get(vertex)) {
            if (uvs.ofVertex.get(vertex) == uv && normals.ofVertex.get(vertex) == normal) {
                return vertex;
            }
        }
        int vertex = olderAtPosition.size();
        olderAtPosition.add(newest);
        newestAtPosition.set(position, vertex);
        positions.ofVertex.add(position);
        uvs.ofVertex.add(uv);
        normals.ofVertex.add(normal);
        return vertex;
    }

    /** One of the file's three lists, and the entry of it that each vertex uses. */
    private final class Attribute {
        final Words values = new Words();
        final Words ofVertex = new Words();
        private final String name;
        private final int size;

        // A face may come before its normals and texture coordinates, so the range is checked at the end.
        private int highestUsed;
        private int lineOfHighest;

        Attribute(String name, int size) {
            this.name = name;
            this.size = size;
        }

        int count() {
            return values.size() / size;
        }

        void addFinite(double value) {
            values.addFinite(value, name);
        }

        /** Reads an index, which counts from 1 or back from the latest entry, and returns it counted from 0. */
        int index() {
            int written = tokens.integer();
            int index = written < 0 ? count() + written : written - 1;
            if (index < 0) {
                throw outOfRange(written);
            }
            if (written > highestUsed || highestUsed == 0) {
                highestUsed = index + 1;
                lineOfHighest = line;
            }
            return index;
        }

        InputException outOfRange(int written) {
            return new InputException(
                    "a face uses " + name + " " + written + ", but " + count() + " are defined (they count from 1)");
        }

        float @Nullable [] gatherIfUsed() {
            return highestUsed == 0 ? null : gather();
        }

        /** The values by vertex; zero for a corner that names none. */
        float[] gather() {
            if (highestUsed > count()) {
                line = lineOfHighest;
                throw outOfRange(highestUsed);
            }
            float[] gathered = new float[size * ofVertex.size()];
            for (int vertex = 0; vertex < ofVertex.size(); vertex++) {
                int index = ofVertex.get(vertex);
                for (int i = 0; i < size && index != NONE; i++) {
                    gathered[size * vertex + i] = values.getFloat(size * index + i);
                }
            }
            return gathered;
        }
    }
}
