package org.twinlux.cpu.realtime;

import java.util.List;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.compile.TriangleTable;
import org.twinlux.core.compile.View;
import org.twinlux.core.math.Floats;
import org.twinlux.core.math.Mat3;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.scene.Texture;
import org.twinlux.core.svgf.FramePlane;
import org.twinlux.cpu.path.Path;
import org.twinlux.cpu.surface.Surface;
import org.twinlux.cpu.trace.Hit;

/** The cone around a path's ray, whose width selects a mip level (Akenine-Moller et al. 2019). */
final class RayCone {
    private final Scope scope;
    private final View view;
    private final TriangleTable table;
    private int pixel;

    /** The vertex that the ray is looking for. */
    private int depth;

    /** Where the ray starts, and at its last hit. A concave mirror can make them negative. */
    private float startWidth;

    private float width;
    private float spread;

    RayCone(Scope scope) {
        this.scope = scope;
        view = scope.setup().view();
        table = scope.scene().triangles();
    }

    /** Builds them now, so that no frame pays for it. */
    static void prepareMips(CompiledScene scene) {
        scene.parts().stream()
                .flatMap(part -> part.material().flattened())
                .flatMap(material -> material.textures().stream())
                .forEach(RayCone::prepareMips);
    }

    private static void prepareMips(Texture texture) {
        switch (texture) {
            case Texture.Bitmap bitmap -> {
                var _ = bitmap.texels().mips();
            }
            case Texture.Checkerboard board ->
                List.of(board.even(), board.odd()).forEach(RayCone::prepareMips);
            case Texture.Product product -> product.factors().forEach(factor -> prepareMips(factor.texture()));
            case Texture.Constant _ -> {}
        }
    }

    /** The alpha of the GGX lobe whose peak has this density, which is what a bounce adds to the spread. */
    static float spreadOf(float pdf) {
        return pdf > 0 ? Math.min(1 / Floats.sqrt(4 * Floats.PI * pdf), 1) : 0;
    }

    void start(int newPixel) {
        pixel = newPixel;
        depth = 1;
        startWidth = view.pitch() * view.spanAt(0);
        spread = view.pitch() * view.divergence();
    }

    /** The cone's width on the surface, in units of UV. */
    float footprint(Surface surface, Path path) {
        if (path.depth > depth) {
            spread += (depth == 1 ? curvature() : 0) + spreadOf(path.pdf);
            startWidth = width;
            depth = path.depth;
        }
        width = startWidth
                + spread * surface.position.get().minus(path.previous.get()).length();
        if (!surface.part().textured()) {
            return 0;
        }
        float cos = Math.abs(surface.normal.get().dot(path.ray.direction.get()));
        return Math.abs(width) / (cos + 1e-6f) * Floats.sqrt(uvDensity(surface, path.hit));
    }

    /** Twice the normal's turn across a pixel: positive if the first surface is convex. */
    private float curvature() {
        return turn(1, 0) + turn(0, 1);
    }

    private float turn(int dx, int dy) {
        int other = scope.pixelAt(pixel % scope.width() + dx, pixel / scope.width() + dy);
        if (other < 0 || scope.get(FramePlane.ID, other) != scope.get(FramePlane.ID, pixel)) {
            return 0;
        }
        Vec3 across = view.frame().vectorToWorld(new Vec3(-dx, -dy, 0)).normalized();
        return scope.get3(FramePlane.NORMAL, other)
                .minus(scope.get3(FramePlane.NORMAL, pixel))
                .dot(across);
    }

    /** Area in UV over area in the world. */
    private float uvDensity(Surface surface, Hit hit) {
        float uvArea = 1;
        if (hit.triangle >= 0) {
            float[] vertices = table.vertices();
            int a = table.vertex(hit.triangle, 0);
            int b = table.vertex(hit.triangle, 1);
            int c = table.vertex(hit.triangle, 2);
            if ((table.tag(hit.triangle) & TriangleTable.TAG_HAS_UV) != 0) {
                int u = TriangleTable.VERTEX_UV;
                uvArea = Math.abs((vertices[b + u] - vertices[a + u]) * (vertices[c + u + 1] - vertices[a + u + 1])
                        - (vertices[c + u] - vertices[a + u]) * (vertices[b + u + 1] - vertices[a + u + 1]));
            }
            Vec3 corner = Vec3.load(vertices, a);
            Vec3 face = Vec3.load(vertices, b)
                    .minus(corner)
                    .cross(Vec3.load(vertices, c).minus(corner));
            return uvArea / (face.length() * areaScale(surface, hit) + Float.MIN_NORMAL);
        }
        float scale = surface.part().oriented() ? 1 : areaScale(surface, hit);
        return uvArea / (surface.dpdu.get().cross(surface.dpdv.get()).length() * scale + Float.MIN_NORMAL);
    }

    private float areaScale(Surface surface, Hit hit) {
        if (hit.placement < 0) {
            return 1;
        }
        Mat3 m = scope.scene().placements().get(hit.placement).frame().linear();
        return surface.stretch * Math.abs(m.row(0).dot(m.row(1).cross(m.row(2))));
    }
}
