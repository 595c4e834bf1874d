package org.twinlux.core.compile;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.bvh.Boxes;
import org.twinlux.core.bvh.Bvh;
import org.twinlux.core.bvh.BvhBuilder;
import org.twinlux.core.math.Affine;
import org.twinlux.core.math.Floats;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.optics.Coat;
import org.twinlux.core.scene.Instance;
import org.twinlux.core.scene.Material;
import org.twinlux.core.scene.Mesh;
import org.twinlux.core.scene.Quadric;
import org.twinlux.core.scene.Scene;
import org.twinlux.core.scene.Shape;
import org.twinlux.core.scene.Texture;
import org.twinlux.core.scene.Transform;

/** Numbers a scene's parts, triangles, placements and lights, and builds its trees. Used once. */
final class SceneCompiler {
    private final Scene scene;
    private final @Nullable CompiledScene before;
    private final Space space;
    private final List<Instance.Group> groups = new ArrayList<>();
    private final MeshCompiler meshes;
    private final List<Part> parts = new ArrayList<>();
    private final List<Placement> placements = new ArrayList<>();
    private final List<AreaLight> areaLights = new ArrayList<>();

    /** The triangles of one tree, and the number of the part of its first shape. */
    private record Batch(int tree, int firstPart, int start, int end) {}

    /** The range is of triangles for a mesh, and begins with the placement for a quadric. */
    private record AreaLight(Shape shape, Texture radiance, int start, int end) {}

    private record CoatKey(float eta, Material.@Nullable Roughness roughness) {}

    /** {@code before} is the same scene in another frame. */
    SceneCompiler(Scene scene, @Nullable CompiledScene before) {
        this.scene = scene;
        this.before = before;
        space = before == null ? Space.of(scene) : before.space();
        var seen = Collections.newSetFromMap(new IdentityHashMap<Instance.Group, Boolean>());
        scene.instances().stream().map(Instance::group).filter(seen::add).forEachOrdered(groups::add);
        meshes = new MeshCompiler(
                Stream.concat(scene.shapes().stream(), groups.stream().flatMap(group -> group.shapes().stream()))
                        .toList());
    }

    CompiledScene compile() {
        List<Batch> batches = new ArrayList<>(List.of(addShapes(scene.shapes(), 0)));
        IdentityHashMap<Instance.Group, Batch> batchOfGroup = new IdentityHashMap<>();
        for (Instance instance : scene.instances()) {
            Batch batch = batchOfGroup.computeIfAbsent(instance.group(), group -> {
                batches.add(addShapes(group.shapes(), batches.size()));
                return batches.getLast();
            });
            place(instance, batch);
        }
        TriangleTable triangles = meshes.table();
        List<Bvh> trees =
                batches.parallelStream().map(batch -> tree(triangles, batch)).toList();
        Bvh placementTree = BvhBuilder.over(placementBoxes(trees));
        Ball bounds = Ball.around(List.of(trees.getFirst(), placementTree));
        return new CompiledScene(
                scene,
                space,
                triangles,
                trees,
                List.copyOf(placements),
                placementTree,
                bounds,
                List.copyOf(parts),
                coats(),
                lights(triangles, bounds),
                meshes.repairs());
    }

    private Bvh tree(TriangleTable triangles, Batch batch) {
        if (before != null
                && batch.tree() < before.trees().size()
                && triangles.sameCorners(before.triangles(), batch.start(), batch.end())) {
            return before.trees().get(batch.tree());
        }
        return BvhBuilder.over(triangles.forBuilder(), batch.start(), batch.end());
    }

    /** Tree 0 is in world space. A group's quadrics wait for its instances. */
    private Batch addShapes(List<Shape> shapes, int tree) {
        int firstPart = parts.size();
        int firstTriangle = meshes.triangleCount();
        for (Shape shape : shapes) {
            Texture radiance = shape.radiance();
            Part part = Part.of(shape, radiance == null ? -1 : areaLights.size());
            int start = shape.geometry() instanceof Mesh ? meshes.triangleCount() : placements.size();
            if (shape.geometry() instanceof Mesh mesh) {
                int tag =
                        (parts.size() << TriangleTable.TAG_PART_SHIFT) | (part.masked() ? TriangleTable.TAG_MASKED : 0);
                meshes.add(shape, mesh, tree == 0 ? space.after(shape.toWorld()) : shape.toWorld(), tag);
            } else if (tree == 0) {
                placeIfQuadric(shape, shape.toWorld(), parts.size());
            }
            if (radiance != null) {
                areaLights.add(new AreaLight(shape, radiance, start, meshes.triangleCount()));
            }
            parts.add(part);
        }
        return new Batch(tree, firstPart, firstTriangle, meshes.triangleCount());
    }

    private void place(Instance instance, Batch batch) {
        if (batch.end() > batch.start()) {
            placements.add(new Placement.Copy(space.frame(instance.toWorld()), batch.tree()));
        }
        int part = batch.firstPart();
        for (Shape shape : instance.group().shapes()) {
            placeIfQuadric(shape, shape.toWorld().then(instance.toWorld()), part++);
        }
    }

    private void placeIfQuadric(Shape shape, Transform toWorld, int part) {
        if (shape.geometry() instanceof Quadric quadric) {
            placements.add(new Placement.Exact(space.frame(toWorld), quadric, part, shape.flipNormals()));
        }
    }

    private float[] placementBoxes(List<Bvh> trees) {
        float[] boxes = Boxes.empty(placements.size());
        for (int i = 0; i < placements.size(); i++) {
            float[] local = switch (placements.get(i)) {
                case Placement.Copy copy -> trees.get(copy.tree()).boxes();
                case Placement.Exact exact ->
                    new float[] {
                        -1,
                        -1,
                        exact.quadric() == Quadric.SPHERE ? -1 : 0,
                        1,
                        1,
                        exact.quadric() == Quadric.DISK ? 0 : 1
                    };
            };
            Affine frame = placements.get(i).frame();
            Vec3 center = Vec3.load(local, 0).mix(Vec3.load(local, 3), 0.5f);
            Vec3 half = frame.linear().absTimes(Vec3.load(local, 3).minus(center));
            // Rays are rounded on their way into the placement's frame.
            Vec3 padded = half.plus(
                    16 * Floats.EPSILON,
                    half.plus(frame.linear().absTimes(center))
                            .plus(frame.origin().abs()));
            frame.pointToWorld(center).minus(padded).store(boxes, 6 * i);
            frame.pointToWorld(center).plus(padded).store(boxes, 6 * i + 3);
        }
        return boxes;
    }

    private Map<Material.Plastic, Coat> coats() {
        List<Material.Plastic> plastics = parts.stream()
                .flatMap(part -> part.material().flattened())
                .filter(Material.Plastic.class::isInstance)
                .map(Material.Plastic.class::cast)
                .toList();
        Map<CoatKey, Coat> distinct = new HashMap<>();
        IdentityHashMap<Material.Plastic, Coat> coats = new IdentityHashMap<>();
        for (Material.Plastic plastic : plastics) {
            CoatKey key = new CoatKey(plastic.eta(), plastic.roughness());
            coats.put(plastic, distinct.computeIfAbsent(key, k -> Coat.of(k.eta(), k.roughness())));
        }
        return coats;
    }

    private LightTable lights(TriangleTable triangles, Ball bounds) {
        LightCompiler lights = new LightCompiler(space);
        for (AreaLight light : areaLights) {
            switch (light.shape().geometry()) {
                case Mesh _ -> lights.addMesh(light.radiance(), triangles, light.start(), light.end());
                case Quadric quadric -> lights.addQuadric(light.radiance(), light.shape(), quadric, light.start());
            }
        }
        scene.lights().forEach(light -> lights.add(light, bounds.crossSection()));
        return lights.table();
    }
}
