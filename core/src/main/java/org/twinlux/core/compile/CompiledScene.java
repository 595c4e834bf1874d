package org.twinlux.core.compile;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.twinlux.core.bvh.Bvh;
import org.twinlux.core.optics.Coat;
import org.twinlux.core.scene.Film;
import org.twinlux.core.scene.Material;
import org.twinlux.core.scene.Scene;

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
        return new SceneCompiler(scene).compile();
    }

    public View view(Film film) {
        return View.of(source.camera(), film, space);
    }

    public Coat coat(Material.Plastic plastic) {
        return Objects.requireNonNull(coats.get(plastic));
    }
}
