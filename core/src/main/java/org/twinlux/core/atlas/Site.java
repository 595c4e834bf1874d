package org.twinlux.core.atlas;

import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.compile.Part;
import org.twinlux.core.compile.Placement;
import org.twinlux.core.compile.TriangleTable;

/** One placement of a patch. Site i has chart 2i on its front and chart 2i + 1 on its back. */
record Site(int placement, Matrix4dc toWorld, Patch patch, Part part) {
    /** The unit normal of the front of one of its triangles, in the world. */
    Vector3d normal(CompiledScene scene, int index) {
        int triangle = patch.triangles()[index];
        boolean clockwise = triangle < 0
                ? ((Placement.Exact) scene.placements().get(placement)).flipped()
                : (scene.triangles().tag(triangle) & TriangleTable.TAG_CLOCKWISE) != 0;
        return Sight.normalToWorld(toWorld, patch.cross(index)).mul(clockwise ? -1 : 1);
    }
}
