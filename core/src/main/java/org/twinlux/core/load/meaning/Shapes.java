package org.twinlux.core.load.meaning;

import static org.twinlux.core.InputException.require;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.twinlux.core.InputException;
import org.twinlux.core.load.tree.Fields;
import org.twinlux.core.load.tree.Node;
import org.twinlux.core.scene.Baking;
import org.twinlux.core.scene.Geometry;
import org.twinlux.core.scene.Instance;
import org.twinlux.core.scene.Material;
import org.twinlux.core.scene.Mesh;
import org.twinlux.core.scene.Quadric;
import org.twinlux.core.scene.Shape;
import org.twinlux.core.scene.Texture;
import org.twinlux.core.scene.Transform;

/** Shapes, groups and instances. */
final class Shapes {
    private enum Type {
        MESH,
        TRIANGLES,
        RECTANGLE,
        CUBE,
        SPHERE,
        DISK,
        CYLINDER
    }

    private final Assets assets;
    private final Textures textures;
    private final Materials materials;
    private final Library<Instance.Group> groups;

    Shapes(Fields scene, Assets assets, Textures textures, Materials materials) {
        this.assets = assets;
        this.textures = textures;
        this.materials = materials;
        this.groups = new Library<>(scene, "group", node -> new Instance.Group(shapes(node)));
    }

    void checkAll() {
        groups.checkAll();
    }

    List<Shape> shapes(Node list) {
        return list.items().stream()
                .map(node -> Fields.read(node, "shape", this::shape))
                .toList();
    }

    List<Instance> instances(Node list) {
        return list.items().stream()
                .map(node -> Fields.read(node, "instance", this::instance))
                .toList();
    }

    private Instance instance(Fields fields) {
        var _ = fields.text("name", ""); // for keyframes
        return new Instance(groups.get(fields.required("group")), Transforms.toWorld(fields));
    }

    private Shape shape(Fields fields) {
        Type type = fields.type(Type.class);
        Transform placement = switch (type) {
            case SPHERE -> sphere(fields);
            case CYLINDER -> cylinder(fields);
            default -> Transform.IDENTITY;
        };
        Texture radiance = fields.optional("radiance").map(textures::get).orElse(null);
        Material material = fields.optional("material")
                .map(materials::get)
                .orElse(radiance == null ? Materials.GREY : Materials.BLACK);
        Transform toWorld = placement.then(Transforms.toWorld(fields));
        // Mitsuba turns a mirrored sphere inside out, but neither a disk nor a cylinder.
        boolean insideOut = type == Type.SPHERE && toWorld.determinant() < 0;
        return new Shape(
                fields.text("name", fields.place().toString()),
                geometry(type, fields),
                toWorld,
                fields.bool("flip-normals", false) != insideOut,
                material,
                radiance,
                fields.optional("light-map")
                        .map(node -> Fields.read(node, "light map", this::baking))
                        .orElse(Baking.DEFAULT));
    }

    private Baking baking(Fields fields) {
        return new Baking(
                fields.number("density", 1),
                fields.bool("scales", true),
                fields.optional("proxy")
                        .map(node -> Fields.read(node, "proxy", this::proxy))
                        .orElse(null));
    }

    private Mesh proxy(Fields fields) {
        if (geometry(fields.type(Type.class), fields) instanceof Mesh mesh) {
            return mesh;
        }
        throw new InputException("a proxy must be of type mesh, triangles, rectangle or cube");
    }

    private Geometry geometry(Type type, Fields fields) {
        return switch (type) {
            case MESH -> shaded(assets.mesh(fields), fields);
            case TRIANGLES -> shaded(triangles(fields), fields);
            case CUBE -> shaded(Mesh.CUBE, fields);
            case RECTANGLE -> Mesh.RECTANGLE;
            case SPHERE -> Quadric.SPHERE;
            case DISK -> Quadric.DISK;
            case CYLINDER -> Quadric.CYLINDER;
        };
    }

    private static Mesh shaded(Mesh mesh, Fields fields) {
        return fields.bool("face-normals", false) ? mesh.faceted() : mesh;
    }

    private static Transform sphere(Fields fields) {
        return Transforms.scale(new Vector3d(radius(fields)))
                .then(Transforms.translate(Transforms.vector(fields, "center", new Vector3d())));
    }

    private static Transform cylinder(Fields fields) {
        double radius = radius(fields);
        Vector3d p0 = Transforms.vector(fields, "p0", new Vector3d());
        Vector3d axis = Transforms.vector(fields, "p1", new Vector3d(0, 0, 1)).sub(p0);
        require(axis.length() > 0, "the cylinder's ends, p0 and p1, are the same point");
        return Transform.scale(radius, radius, axis.length()).then(Transforms.frame(p0, axis.normalize()));
    }

    private static double radius(Fields fields) {
        double radius = fields.number("radius", 1);
        require(radius != 0, "the radius must not be zero");
        return radius;
    }

    /** Without indices, every three vertices are a triangle. */
    private static Mesh triangles(Fields fields) {
        float[] positions = floats(fields.required("positions"));
        require(positions.length > 0, "the list of positions is empty");
        return new Mesh(
                positions,
                fields.optional("normals").map(Shapes::floats).orElse(null),
                fields.optional("uvs").map(Shapes::floats).orElse(null),
                fields.optional("second-uvs").map(Shapes::floats).orElse(null),
                null,
                fields.optional("indices")
                        .map(Shapes::integers)
                        .orElseGet(
                                () -> IntStream.range(0, positions.length / 3).toArray()),
                false);
    }

    private static float[] floats(Node node) {
        double[] numbers = node.numbers();
        float[] floats = new float[numbers.length];
        for (int i = 0; i < numbers.length; i++) {
            floats[i] = (float) numbers[i];
        }
        return floats;
    }

    private static int[] integers(Node node) {
        double[] numbers = node.numbers();
        if (Arrays.stream(numbers).anyMatch(number -> number != (int) number)) {
            throw node.place().error("indices must be whole numbers");
        }
        return Arrays.stream(numbers).mapToInt(number -> (int) number).toArray();
    }
}
