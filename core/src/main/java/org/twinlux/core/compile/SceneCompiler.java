package org.twinlux.core.compile;

import static org.twinlux.core.InputException.require;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ForkJoinTask;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.bvh.Bvh;
import org.twinlux.core.bvh.BvhBuilder;
import org.twinlux.core.optics.Coat;
import org.twinlux.core.scene.Instance;
import org.twinlux.core.scene.Material;
import org.twinlux.core.scene.Mesh;
import org.twinlux.core.scene.Quadric;
import org.twinlux.core.scene.Scene;
import org.twinlux.core.scene.Shape;
import org.twinlux.core.scene.Track;
import org.twinlux.core.scene.Transform;

/** Numbers a scene's parts, triangles, placements and lights, and builds its trees. Used once. */
final class SceneCompiler {
    private final Scene scene;
    private final Space space;
    private final List<Instance.Group> groups = new ArrayList<>();
    private final MeshCompiler meshes;
    private final List<Part> parts = new ArrayList<>();
    private final List<Batch> batches = new ArrayList<>();
    private final List<Rig.Mount> mounts = new ArrayList<>();
    private final List<LightCompiler.Lamp> lamps = new ArrayList<>();

    /** The triangles of one tree, and the number of the part of its first shape. */
    private record Batch(int tree, int firstPart, int start, int end) {}

    private record CoatKey(float eta, Material.@Nullable Roughness roughness) {
        CoatKey(Material.Plastic plastic) {
            this(plastic.eta(), plastic.roughness());
        }
    }

    SceneCompiler(Scene scene) {
        this.scene = scene;
        space = Space.of(scene);
        var seen = Collections.newSetFromMap(new IdentityHashMap<Instance.Group, Boolean>());
        scene.instances().stream().map(Instance::group).filter(seen::add).forEachOrdered(groups::add);
        meshes = new MeshCompiler(
                Stream.concat(scene.shapes().stream(), groups.stream().flatMap(group -> group.shapes().stream()))
                        .toList());
    }

    CompiledScene compile() {
        addShapes();
        IdentityHashMap<Instance.Group, Batch> batchOfGroup = new IdentityHashMap<>();
        for (int i = 0; i < scene.instances().size(); i++) {
            addInstance(i, batchOfGroup.computeIfAbsent(scene.instances().get(i).group(), this::addGroup));
        }
        TriangleTable triangles = meshes.table();
        ForkJoinTask<Map<Material.Plastic, Coat>> coats =
                ForkJoinTask.adapt(this::coats).fork();
        List<Bvh> trees = batches.parallelStream()
                .map(batch -> BvhBuilder.over(triangles.forBuilder(), batch.start(), batch.end()))
                .toList();
        boolean moves = scene.animation().tracks().stream().anyMatch(Track::movesSurfaces);
        Rig rig = new Rig(mounts, new LightCompiler(space, triangles, lamps), moves);
        return CompiledScene.posed(
                scene,
                space,
                triangles,
                trees,
                List.copyOf(parts),
                coats.join(),
                Stream.concat(scene.origin().notes().stream(), meshes.repairs().stream())
                        .toList(),
                rig);
    }

    /** A shape's part has its number. Meshes that stand still make tree 0, and each that moves has its own. */
    private void addShapes() {
        Set<Integer> movers = scene.animation().tracks().stream()
                .filter(track -> track.kind() == Track.Kind.SHAPE && track.movesSurfaces())
                .map(Track::index)
                .collect(Collectors.toSet());
        int lights = 0;
        List<Runnable> later = new ArrayList<>();
        for (Shape shape : scene.shapes()) {
            int part = parts.size();
            parts.add(Part.of(shape, shape.radiance() == null ? -1 : lights++));
            if (!(shape.geometry() instanceof Mesh mesh)) {
                addLampIfEmitting(part, 0, mounts.size());
                mountIfQuadric(shape, part, now -> now.shapes().get(part).toWorld());
            } else if (movers.contains(part) && mesh.triangleCount() > 0) {
                later.add(() -> addMover(shape, mesh, part));
            } else {
                addLampIfEmitting(part, addMesh(shape, mesh, part, space.after(shape.toWorld())), -1);
            }
        }
        endBatch(0, 0);
        later.forEach(Runnable::run);
    }

    /** It is stored as it stands now, but about its first vertex, so that it keeps its digits wherever it goes. */
    private void addMover(Shape shape, Mesh mesh, int part) {
        require(shape.toWorld().determinant() != 0, "%s moves, so its transform must not flatten it", shape.name());
        Vector3d pivot = mesh.firstVertex(shape.toWorld());
        Transform stored = shape.toWorld().then(Transform.translate(-pivot.x, -pivot.y, -pivot.z));
        Transform back = stored.inverse();
        Batch batch = endBatch(part, addMesh(shape, mesh, part, stored));
        addLampIfEmitting(part, batch.start(), batch.end() > batch.start() ? mounts.size() : -1);
        mount(batch, now -> back.then(now.shapes().get(part).toWorld()));
    }

    /** A group's quadrics wait for its instances. */
    private Batch addGroup(Instance.Group group) {
        int firstPart = parts.size();
        int start = meshes.triangleCount();
        for (Shape shape : group.shapes()) {
            parts.add(Part.of(shape, -1));
            if (shape.geometry() instanceof Mesh mesh) {
                addMesh(shape, mesh, parts.size() - 1, shape.toWorld());
            }
        }
        return endBatch(firstPart, start);
    }

    private void addInstance(int index, Batch batch) {
        Function<Scene, Transform> toWorld = now -> now.instances().get(index).toWorld();
        mount(batch, toWorld);
        int part = batch.firstPart();
        for (Shape shape : scene.instances().get(index).group().shapes()) {
            mountIfQuadric(shape, part++, toWorld.andThen(shape.toWorld()::then));
        }
    }

    /** Returns the number of its first triangle. */
    @CanIgnoreReturnValue
    private int addMesh(Shape shape, Mesh mesh, int part, Transform toStored) {
        int start = meshes.triangleCount();
        int masked = parts.get(part).masked() ? TriangleTable.TAG_MASKED : 0;
        meshes.add(shape, mesh, toStored, (part << TriangleTable.TAG_PART_SHIFT) | masked);
        return start;
    }

    @CanIgnoreReturnValue
    private Batch endBatch(int firstPart, int start) {
        batches.add(new Batch(batches.size(), firstPart, start, meshes.triangleCount()));
        return batches.getLast();
    }

    private void addLampIfEmitting(int part, int start, int placement) {
        if (parts.get(part).light() >= 0) {
            lamps.add(new LightCompiler.Lamp(part, start, meshes.triangleCount(), placement));
        }
    }

    private void mount(Batch batch, Function<Scene, Transform> toWorld) {
        if (batch.end() > batch.start()) {
            mounts.add(new Rig.Mount(toWorld, frame -> new Placement.Copy(frame, batch.tree())));
        }
    }

    private void mountIfQuadric(Shape shape, int part, Function<Scene, Transform> toWorld) {
        if (shape.geometry() instanceof Quadric quadric) {
            mounts.add(new Rig.Mount(toWorld, frame -> new Placement.Exact(frame, quadric, part, shape.flipNormals())));
        }
    }

    private Map<Material.Plastic, Coat> coats() {
        List<Material.Plastic> plastics = parts.stream()
                .flatMap(part -> part.material().flattened())
                .filter(Material.Plastic.class::isInstance)
                .map(Material.Plastic.class::cast)
                .toList();
        Map<CoatKey, Coat> distinct = plastics.stream().map(CoatKey::new).collect(Collectors.toSet()).parallelStream()
                .collect(Collectors.toMap(key -> key, key -> Coat.of(key.eta(), key.roughness())));
        IdentityHashMap<Material.Plastic, Coat> coats = new IdentityHashMap<>();
        plastics.forEach(plastic -> coats.put(plastic, distinct.get(new CoatKey(plastic))));
        return coats;
    }
}
