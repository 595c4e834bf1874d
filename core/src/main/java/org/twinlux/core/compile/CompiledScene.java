package org.twinlux.core.compile;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.twinlux.core.bvh.Bvh;
import org.twinlux.core.bvh.BvhBuilder;
import org.twinlux.core.optics.Coat;
import org.twinlux.core.scene.Film;
import org.twinlux.core.scene.Material;
import org.twinlux.core.scene.Scene;

/**
 * A scene ready to trace, on two levels: one tree of all the triangles that neither move nor are instanced, and one of placements.
 *
 * @param trees of triangles: first the one in world space, then one for each mesh that moves and for each group
 * @param coats by the identity of their plastic
 * @param repairs what was mended, supplied or dropped on the way from the file, in words for the user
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
        List<String> repairs,
        Rig rig) {
    /** Flattens the geometry and builds the trees and the light table. */
    public static CompiledScene of(Scene scene) {
        return new SceneCompiler(scene).compile();
    }

    /**
     * The scene in another frame, or this very object if nothing has changed. All frames share their triangles, trees,
     * parts and coats; if only the camera moves, they share the placements and the light table too.
     */
    public CompiledScene at(int frame) {
        return moved(source.at(frame));
    }

    /** As {@link #at}, but without the animation: every frame of the result is this one. */
    public CompiledScene frozenAt(int frame) {
        return moved(source.frozenAt(frame));
    }

    public View view(Film film) {
        return View.of(source.camera(), film, space);
    }

    /** The order of magnitude of radiance: all the lights' flux, spread over the bounding sphere. 1 if it is dark. */
    public double typicalRadiance() {
        double flux = Arrays.stream(lights.powers()).sum();
        return flux > 0 ? flux / (4 * Math.PI * bounds.crossSection()) : 1;
    }

    public Coat coat(Material.Plastic plastic) {
        return Objects.requireNonNull(coats.get(plastic));
    }

    private CompiledScene moved(Scene scene) {
        if (!contents(scene).equals(contents(source))) {
            return posed(scene, space, triangles, trees, parts, coats, repairs, rig);
        }
        return scene.equals(source)
                ? this
                : new CompiledScene(
                        scene,
                        space,
                        triangles,
                        trees,
                        placements,
                        placementTree,
                        bounds,
                        parts,
                        coats,
                        lights,
                        repairs,
                        rig);
    }

    /** Adds what differs between frames to what they share. */
    static CompiledScene posed(
            Scene scene,
            Space space,
            TriangleTable triangles,
            List<Bvh> trees,
            List<Part> parts,
            Map<Material.Plastic, Coat> coats,
            List<String> repairs,
            Rig rig) {
        List<Placement> placements = rig.placements(scene, space);
        Bvh placementTree = BvhBuilder.over(Rig.boxes(placements, trees));
        Ball bounds = Ball.around(List.of(trees.getFirst(), placementTree));
        LightTable lights = rig.lights(scene, placements, bounds);
        return new CompiledScene(
                scene, space, triangles, trees, placements, placementTree, bounds, parts, coats, lights, repairs, rig);
    }

    private static List<?> contents(Scene scene) {
        return List.of(scene.shapes(), scene.instances(), scene.lights());
    }
}
