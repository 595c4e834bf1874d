package org.twinlux.core.load.gltf;

import static org.twinlux.core.InputException.require;

import de.javagl.jgltf.model.ElementType;
import de.javagl.jgltf.model.GltfConstants;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.load.tree.Fields;
import org.twinlux.core.load.tree.Node;
import org.twinlux.core.load.tree.Reading;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.scene.Material;
import org.twinlux.core.scene.Mesh;

/** The primitives of glTF's meshes, each read once. */
final class Meshes {
    private final Document document;
    private final Reading reading;
    private final Images images;
    private final Map<List<?>, Finish> finishes = new HashMap<>();
    private final Map<List<?>, List<Primitive>> meshes = new HashMap<>();
    private final Map<Integer, float[]> arrays = new HashMap<>();

    record Primitive(Mesh mesh, Finish finish) {}

    Meshes(Document document, Reading reading) {
        this.document = document;
        this.reading = reading;
        images = new Images(document);
    }

    /** Those of a node's mesh, under its morph weights and its skin. Nodes that show the same get the same object. */
    List<Primitive> of(Fields node, @Nullable Skin skin) {
        Node number = node.required("mesh");
        Fields mesh = document.item("meshes", number);
        List<Double> weights = Document.list(node.has("weights") ? node : mesh, "weights").stream()
                .map(Node::number)
                .toList();
        return meshes.computeIfAbsent(
                List.of(number.integer(), weights, node.integer("skin", -1)),
                _ -> mesh.required("primitives").items().stream()
                        .flatMap(primitive ->
                                primitive
                                        .place()
                                        .locate(() -> primitive(Document.fields(primitive), weights, skin))
                                        .stream())
                        .toList());
    }

    private Optional<Primitive> primitive(Fields fields, List<Double> weights, @Nullable Skin skin) {
        Fields attributes = Document.fields(fields.required("attributes"));
        int mode = fields.integer("mode", GltfConstants.GL_TRIANGLES);
        require(mode >= 0 && mode <= GltfConstants.GL_TRIANGLE_FAN, "the mode must lie between 0 and 6, not %s", mode);
        if (mode < GltfConstants.GL_TRIANGLES) {
            reading.note("the model's points and lines have no area, and do not show");
            return Optional.empty();
        }
        float[] positions = morphed(fields, attributes.required("POSITION"), "POSITION", weights);
        float[] normals = attributes
                .optional("NORMAL")
                .map(number -> morphed(fields, number, "NORMAL", weights))
                .orElse(null);
        float[] colors = attributes.optional("COLOR_0").map(this::colors).orElse(null);
        Finish finish = finish(fields, colors != null);
        if (attributes.has("TANGENT") && finish.material.contains(Material.Perturbed.class)) {
            reading.note("normal maps follow each triangle's UVs, not the model's own tangents");
        }
        int count = positions.length / 3;
        int[] corners = fields.optional("indices")
                .map(number -> new Accessor(document, number, ElementType.SCALAR).indices(count))
                .orElseGet(() -> IntStream.range(0, count).toArray());
        Mesh bound = new Mesh(
                positions,
                normals,
                uvs(attributes, finish, 0),
                uvs(attributes, finish, 1),
                colors,
                triangles(corners, mode),
                normals == null);
        // Primitives may each use a little of one large array of vertices.
        Mesh mesh = (skin == null ? bound : skin.carry(bound, attributes)).trimmed();
        if (!finish.doubleSided && isOpen(mesh)) {
            reading.note("back faces are not culled: a single-sided surface reflects light from behind too");
        }
        return mesh.triangleCount() == 0 ? Optional.empty() : Optional.of(new Primitive(mesh, finish));
    }

    private Finish finish(Fields primitive, boolean colored) {
        Fields material = document.itemOrEmpty("materials", primitive, "material");
        return finishes.computeIfAbsent(
                List.of(primitive.integer("material", -1), colored),
                _ -> material.place().locate(() -> new Finish(material, colored, images, reading)));
    }

    /** The set that the material reads in this slot, or else the file's own for it, as a light map's may be. */
    private float @Nullable [] uvs(Fields attributes, Finish finish, int slot) {
        Optional<Node> number = slot < finish.uvSets.size()
                ? Optional.of(attributes.required("TEXCOORD_" + finish.uvSets.get(slot)))
                : attributes.optional("TEXCOORD_" + slot);
        return number.map(n -> array(n, ElementType.VEC2)).orElse(null);
    }

    private float[] colors(Node number) {
        Accessor accessor = new Accessor(document, number, ElementType.VEC4, ElementType.VEC3);
        float[] given = accessor.floats();
        float[] colors = new float[4 * accessor.count];
        for (int i = 0; i < colors.length; i++) {
            colors[i] = i % 4 < accessor.components ? Math.max(given[i / 4 * accessor.components + i % 4], 0) : 1;
        }
        return colors;
    }

    private float[] morphed(Fields primitive, Node number, String attribute, List<Double> weights) {
        float[] values = array(number, ElementType.VEC3);
        List<Node> targets = Document.list(primitive, "targets");
        for (int t = 0; t < Math.min(targets.size(), weights.size()); t++) {
            Fields target = Document.fields(targets.get(t));
            if (weights.get(t) != 0 && target.has(attribute)) {
                float[] shift = array(target.required(attribute), ElementType.VEC3);
                require(
                        shift.length == values.length,
                        "morph target %s has another number of vertices than its mesh",
                        t);
                values = values.clone();
                for (int i = 0; i < values.length; i++) {
                    values[i] += weights.get(t).floatValue() * shift[i];
                }
            }
        }
        return values;
    }

    /** Primitives often share their vertices. */
    private float[] array(Node number, ElementType type) {
        Accessor accessor = new Accessor(document, number, type);
        return arrays.computeIfAbsent(number.integer(), _ -> accessor.floats());
    }

    /** The area vectors of a closed surface sum to nothing. */
    private static boolean isOpen(Mesh mesh) {
        Vector3d sum = new Vector3d();
        double area = 0;
        for (int triangle = 0; triangle < mesh.triangleCount(); triangle++) {
            Vec3 face = mesh.areaVector(triangle);
            sum.add(face.x(), face.y(), face.z());
            area += face.length();
        }
        return sum.length() > 1e-3 * area;
    }

    private static int[] triangles(int[] corners, int mode) {
        if (mode == GltfConstants.GL_TRIANGLES) {
            require(corners.length % 3 == 0, "%s corners do not make whole triangles", corners.length);
            return corners;
        }
        return IntStream.range(0, corners.length - 2)
                .flatMap(i -> mode == GltfConstants.GL_TRIANGLE_FAN
                        ? IntStream.of(i + 1, i + 2, 0)
                        : IntStream.of(i, i + 1 + i % 2, i + 2 - i % 2))
                .map(corner -> corners[corner])
                .toArray();
    }
}
