package org.twinlux.cpu.bsdf;

import org.twinlux.core.math.Floats;
import org.twinlux.core.math.Frame;
import org.twinlux.core.math.Var3;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.scene.Material;
import org.twinlux.cpu.surface.Surface;

/** A bump or normal map's tilt of the shading frame, and the light that the untilted surface then blocks. */
final class Perturbation {
    /** The tilted normal, in the frame as it was. */
    private final Var3 tilt = new Var3();

    private final Var3 flatNormal = new Var3();
    private float alphaSquared;

    void apply(Material.Perturbed map, Surface surface, Var3 incoming, Frame frame) {
        switch (map.relief()) {
            case Material.Relief.Normals relief ->
                tilt.set(surface.textures.color(relief.normals()).get().times(2).minus(Vec3.all(1)));
            case Material.Relief.Bump relief -> {
                Vec3 slope = surface.textures.gradient(relief.height()).get().times(relief.scale());
                Vec3 dpdu = frame.toLocal(surface.dpdu.get());
                Vec3 dpdv = frame.toLocal(surface.dpdv.get());
                Vec3 n = new Vec3(dpdu.x(), dpdu.y(), slope.x()).cross(new Vec3(dpdv.x(), dpdv.y(), slope.y()));
                tilt.set(n.times(Floats.sign(n.z())));
            }
        }
        if (tilt.get().lengthSquared() < Float.MIN_NORMAL) {
            tilt.set(0, 0, 1);
        }
        tilt.set(tilt.get().normalized());
        Vec3 wo = frame.toLocal(incoming.get().negated());
        if (map.flipInvalidNormals() && wo.z() * wo.dot(tilt.get()) <= 0) {
            tilt.set(-tilt.x, -tilt.y, tilt.z);
        }
        alphaSquared = map.shadowing() ? Math.min(tanSquared(tilt.z) / 8, 1) : 0;
        flatNormal.set(frame.n.get());
        frame.set(frame.toWorld(tilt.get()), frame.s.get());
    }

    /** Zero where the two normals disagree on the side of the light; else Estevez et al.'s term. */
    float shadowing(Var3 towardsLight, Frame frame) {
        float cos = flatNormal.get().dot(towardsLight.get());
        // The frame may since have been mirrored.
        float tiltedCos = frame.n.get().dot(towardsLight.get()) * frame.n.get().dot(flatNormal.get());
        return cos * tiltedCos > 0 ? 2 / (1 + Floats.sqrt(1 + alphaSquared * tanSquared(cos))) : 0;
    }

    private static float tanSquared(float cos) {
        return Math.max(1 - cos * cos, 0) / (cos * cos + 1e-20f);
    }
}
