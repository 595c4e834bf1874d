package org.twinlux.core.load.gltf;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.twinlux.core.load.gltf.Meshes.Primitive;
import org.twinlux.core.scene.Instance;
import org.twinlux.core.scene.Shape;
import org.twinlux.core.scene.Track;
import org.twinlux.core.scene.Transform;

/** Turns the uses of meshes into shapes and instances, with the tracks of those that move. */
final class Placer {
    /** Copies of a mesh that add fewer triangles than this are traced faster as plain shapes. */
    private static final long WORTH_INSTANCING = 1 << 16;

    final List<Shape> shapes = new ArrayList<>();
    final List<Instance> instances = new ArrayList<>();
    final List<Track> tracks = new ArrayList<>();

    private final IdentityHashMap<List<Primitive>, Long> uses = new IdentityHashMap<>();
    private final IdentityHashMap<List<Primitive>, Instance.Group> groups = new IdentityHashMap<>();

    record Use(String name, List<Primitive> primitives, Pose pose) {}

    Placer(List<Use> all) {
        all.forEach(use -> uses.merge(use.primitives(), 1L, Long::sum));
        all.forEach(this::place);
    }

    private void place(Use use) {
        long triangles = use.primitives().stream()
                .mapToLong(primitive -> primitive.mesh().triangleCount())
                .sum();
        boolean repeated = (uses.getOrDefault(use.primitives(), 1L) - 1) * triangles >= WORTH_INSTANCING;
        boolean instanced =
                (use.pose().isAnimated() || repeated) && use.pose().start().determinant() != 0;
        List<Primitive> dark = use.primitives().stream()
                .filter(primitive -> instanced && primitive.finish().radiance == null)
                .toList();
        if (!dark.isEmpty()) {
            Instance.Group group = groups.computeIfAbsent(
                    use.primitives(),
                    _ -> new Instance.Group(dark.stream()
                            .map(primitive -> shape(use.name(), primitive, Transform.IDENTITY))
                            .toList()));
            use.pose().track(Track.Kind.INSTANCE, instances.size()).ifPresent(tracks::add);
            instances.add(new Instance(group, use.pose().start()));
        }
        for (Primitive primitive : use.primitives()) {
            if (!instanced || primitive.finish().radiance != null) {
                Shape shape = shape(use.name(), primitive, use.pose().start());
                add(shape, use.pose());
                if (shape.radiance() != null && primitive.finish().doubleSided) {
                    add(BackFaces.of(shape, primitive.mesh()), use.pose());
                }
            }
        }
    }

    private void add(Shape shape, Pose pose) {
        pose.track(Track.Kind.SHAPE, shapes.size()).ifPresent(tracks::add);
        shapes.add(shape);
    }

    /** In glTF a mirroring transform leaves the outside outside. */
    private static Shape shape(String name, Primitive primitive, Transform toWorld) {
        boolean turned = primitive.mesh().normals() == null && toWorld.determinant() < 0;
        return new Shape(
                name, primitive.mesh(), toWorld, turned, primitive.finish().material, primitive.finish().radiance);
    }
}
