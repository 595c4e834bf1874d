package org.twinlux.cpu.svgf;

import org.twinlux.core.svgf.EdgeParameters;
import org.twinlux.core.svgf.FilterPlan;
import org.twinlux.core.svgf.FramePlane;
import org.twinlux.core.svgf.Guides;
import org.twinlux.core.svgf.NoisyFrame;

/** Copies the frame's geometry into the guides. What is not finite becomes 0. */
record Packer(FilterPlan plan, Grid grid, NoisyFrame frame, Guides<Quad> guides) {
    void row(int y) {
        boolean shading = plan.parameters().edges().edgeNormal() == EdgeParameters.EdgeNormal.SHADING;
        copy(shading ? FramePlane.NORMAL : FramePlane.GEOMETRIC_NORMAL, guides.normals(), 0, y);
        copy(FramePlane.DEPTH, guides.normals(), 3, y);
        copy(FramePlane.GEOMETRIC_NORMAL, guides.surface(), 0, y);
        copy(FramePlane.DEPTH, guides.surface(), 3, y);
        copy(FramePlane.ID, guides.marks(), 0, y);
        copy(FramePlane.ROUGHNESS, guides.marks(), 1, y);
        copy(FramePlane.DEPTH_GRADIENT, guides.marks(), 2, y);
    }

    private void copy(FramePlane plane, Quad buffer, int first, int y) {
        int from = y * grid.width();
        int to = grid.at(0, y);
        for (int component = 0; component < plane.components(); component++) {
            float[] source = frame.plane(plane, component);
            float[] target = buffer.planes[first + component];
            for (int x = 0; x < grid.width(); x++) {
                target[to + x] = Float.isFinite(source[from + x]) ? source[from + x] : 0;
            }
        }
    }
}
