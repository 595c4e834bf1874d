package org.twinlux.cpu.realtime;

import org.twinlux.core.math.Var3;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.svgf.FramePlane;
import org.twinlux.cpu.bsdf.Bsdf;

/** Light at a pixel's first vertex, as its diffuse and its specular part, each over the pixel's albedo for it. */
final class Split {
    final Var3 diffuse = new Var3();
    final Var3 specular = new Var3();

    void clear() {
        diffuse.fill(0);
        specular.fill(0);
    }

    /** Takes the value that the BSDF holds. */
    void set(Bsdf bsdf, Scope scope, int pixel) {
        Vec3 albedo = scope.get3(FramePlane.ALBEDO, pixel);
        // A channel with no albedo takes the brightest one's share, since the denoiser will lend it to neighbours.
        float usual = albedo.max() > 0 ? bsdf.diffuse.get().max() / albedo.max() : 0;
        diffuse.set(over(bsdf.diffuse.get(), albedo, usual));
        specular.set(
                over(bsdf.value.get().minus(bsdf.diffuse.get()), scope.get3(FramePlane.SPECULAR_ALBEDO, pixel), 0));
    }

    /** Light that crosses the surface. */
    void setClear(Scope scope, int pixel) {
        diffuse.fill(0);
        specular.set(over(Vec3.ONE, scope.get3(FramePlane.SPECULAR_ALBEDO, pixel), 0));
    }

    void add(Split weights, Var3 light, float scale) {
        diffuse.add(weights.diffuse.get().times(light.get()).times(scale));
        specular.add(weights.specular.get().times(light.get()).times(scale));
    }

    private static Vec3 over(Vec3 v, Vec3 a, float otherwise) {
        return new Vec3(
                a.x() > 0 ? v.x() / a.x() : otherwise,
                a.y() > 0 ? v.y() / a.y() : otherwise,
                a.z() > 0 ? v.z() / a.z() : otherwise);
    }
}
