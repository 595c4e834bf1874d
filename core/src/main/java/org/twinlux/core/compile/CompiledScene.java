package org.twinlux.core.compile;

import static org.twinlux.core.InputException.require;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.twinlux.core.bvh.Bvh;
import org.twinlux.core.optics.Coat;
import org.twinlux.core.scene.Film;
import org.twinlux.core.scene.Instance;
import org.twinlux.core.scene.Light;
import org.twinlux.core.scene.Material;
import org.twinlux.core.scene.Scene;
import org.twinlux.core.scene.Shape;

/**
 * A scene ready to trace, on two levels: one tree of all the triangles that are not instanced, and one of placements.
 *
 * @param trees of triangles: first the one in world space, then one for each group
 * @param coats by the identity of their plastic
 * @param repairs what had to be mended, such as triangles of no area, in words for the user
 */
public record CompiledScene(
        Scene source,
        Space space,
        TriangleTable triangles,
        List<Bvh> trees,
        List<Placement> placements,
        Bvh placementTree,
        Ball bounds,
        List<Part> parts,
        Map<Material.Plastic, Coat> coats,
        LightTable lights,
        List<String> repairs) {
    /** Flattens the geometry and builds the trees and the light table. */
    public static CompiledScene of(Scene scene) {
        return new SceneCompiler(scene, null).compile();
    }

    /**
     * The same things in other places, or this very object if nothing has changed. It keeps this scene's space, and the
     * trees whose triangles stay as they are; if only the camera moves, it shares all its tables.
     */
    public CompiledScene moved(Scene scene) {
        if (scene.equals(source)) {
            return this;
        }
        if (contents(scene).equals(contents(source))) {
            return new CompiledScene(
                    scene, space, triangles, trees, placements, placementTree, bounds, parts, coats, lights, repairs);
        }
        require(
                cast(scene).equals(cast(source)),
                "every frame must have the same geometry, groups and kinds of lights, in the same order");
        return new SceneCompiler(scene, this).compile();
    }

    public View view(Film film) {
        return View.of(source.camera(), film, space);
    }

    public Coat coat(Material.Plastic plastic) {
        return Objects.requireNonNull(coats.get(plastic));
    }

    private static List<?> contents(Scene scene) {
        return List.of(scene.shapes(), scene.instances(), scene.lights());
    }

    /** What may not change from frame to frame. */
    private static List<?> cast(Scene scene) {
        return List.of(
                scene.shapes().stream().map(Shape::geometry).toList(),
                scene.shapes().stream().map(shape -> shape.radiance() != null).toList(),
                scene.instances().stream().map(Instance::group).toList(),
                scene.lights().stream().map(Light::getClass).toList());
    }
}
