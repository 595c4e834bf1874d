package org.twinlux.core.load.gltf;

import static org.twinlux.core.InputException.require;

import de.javagl.jgltf.model.ElementType;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.twinlux.core.load.tree.Feature;
import org.twinlux.core.load.tree.Fields;
import org.twinlux.core.load.tree.Node;
import org.twinlux.core.load.tree.Reading;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.scene.Mesh;

/** Carries a mesh into the world by its joints, as they stand in frame 0. */
final class Skin {
    private final Document document;
    private final Matrix4d[] joints;

    /** The influences of four joints on each vertex. */
    private record Influences(float[] joints, float[] weights) {}

    Skin(Document document, Fields skin, Map<Integer, Pose> poses, Reading reading) {
        this.document = document;
        List<Node> numbers = skin.required("joints").items();
        float[] unbind = skin.optional("inverseBindMatrices")
                .map(number -> new Accessor(document, number, ElementType.MAT4).floats())
                .orElse(null);
        require(unbind == null || unbind.length >= 16 * numbers.size(), "the skin has more joints than matrices");
        joints = new Matrix4d[numbers.size()];
        boolean moves = false;
        for (int i = 0; i < joints.length; i++) {
            Pose pose = poses.get(numbers.get(i).integer());
            if (pose == null) {
                throw numbers.get(i).expected("a joint among the nodes of the scene");
            }
            moves |= pose.isAnimated();
            joints[i] = new Matrix4d(pose.start().matrix());
            if (unbind != null) {
                joints[i].mul(new Matrix4d().set(unbind, 16 * i));
            }
        }
        if (moves) {
            reading.drop(
                    Feature.SKIN_ANIMATION,
                    skin.place(),
                    "the animation of a skin is not supported (-D animation=none shows it at rest)");
        }
    }

    Mesh carry(Mesh mesh, Fields attributes) {
        List<Influences> sets = IntStream.iterate(0, set -> set == 0 || attributes.has("JOINTS_" + set), set -> set + 1)
                .mapToObj(set -> new Influences(
                        column(attributes, "JOINTS_" + set, mesh), column(attributes, "WEIGHTS_" + set, mesh)))
                .toList();
        float[] positions = mesh.positions().clone();
        float[] given = mesh.normals();
        float[] normals = given == null ? null : given.clone();
        Vector3d v = new Vector3d();
        for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
            Matrix4d blend = blend(sets, vertex);
            int at = 3 * vertex;
            // The last row holds the sum of the weights, which exporters round.
            blend.transformProject(v.set(positions[at], positions[at + 1], positions[at + 2]));
            Vec3.of(v.x, v.y, v.z).store(positions, at);
            if (normals != null) {
                blend.normal(new Matrix3d()).transform(v.set(normals[at], normals[at + 1], normals[at + 2]));
                Vec3.of(v.x, v.y, v.z).store(normals, at);
            }
        }
        return mesh.deformed(positions, normals);
    }

    private Matrix4d blend(List<Influences> sets, int vertex) {
        Matrix4d sum = new Matrix4d().zero();
        double total = 0;
        for (Influences set : sets) {
            for (int i = 4 * vertex; i < 4 * vertex + 4; i++) {
                int joint = (int) set.joints()[i];
                float weight = set.weights()[i];
                if (weight != 0) {
                    require(
                            joint >= 0 && joint < joints.length,
                            "vertex %s uses joint %s, but the skin has %s",
                            vertex,
                            joint,
                            joints.length);
                    sum.fma4x3(joints[joint], weight);
                    total += weight;
                }
            }
        }
        require(total > 0, "no joint carries vertex %s (counting from 0)", vertex);
        return sum.m33(total);
    }

    private float[] column(Fields attributes, String name, Mesh mesh) {
        float[] values = new Accessor(document, attributes.required(name), ElementType.VEC4).floats();
        require(values.length == 4 * mesh.vertexCount(), "%s has another number of vertices than its mesh", name);
        return values;
    }
}
