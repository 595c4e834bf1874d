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
    private final Var3 tiltedNormal = new Var3();
    private float alphaSquared;

    /** One over the chance of a light path's guess; negative if it flipped the tilt, and 0 if it made none. */
    private float guess;

    void read(Material.Perturbed map, Surface surface, Frame frame) {
        switch (map.relief()) {
            case Material.Relief.Normals relief ->
                tilt.set(surface.textures.color(relief.normals()).get().times(2).minus(Vec3.all(1)));
            case Material.Relief.ChartNormals relief -> {
                float up = -Floats.sign(frame.toLocal(surface.dpdv.get()).y());
                tilt.set(surface.textures.color(relief.normals()).get().times(2).minus(Vec3.all(1)));
                tilt.scale(new Vec3(relief.scale(), relief.scale() * up, 1));
            }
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
        alphaSquared = map.shadowing() ? Math.min(tanSquared(tilt.z) / 8, 1) : 0;
        flatNormal.set(frame.n.get());
        tiltedNormal.set(frame.toWorld(tilt.get()));
    }

    void applyForViewer(Material.Perturbed map, Var3 incoming, Frame frame) {
        turn(frame, map.flipInvalidNormals() && facesAwayFrom(incoming));
    }

    /**
     * Whether the tilt is flipped depends on where the light will leave to, which is not known yet. So this guesses, and
     * {@link #guessWeight} drops a wrong guess. It returns what is left of the random number.
     */
    float applyForLight(Material.Perturbed map, float u, Frame frame) {
        float chance = map.flipInvalidNormals() ? 0.5f * Floats.safeSqrt(1 - tilt.z * tilt.z) : 0;
        boolean flip = u < chance;
        guess = !map.flipInvalidNormals() ? 0 : flip ? -1 / chance : 1 / (1 - chance);
        turn(frame, flip);
        return Math.min(flip ? u / chance : (u - chance) / (1 - chance), Floats.ALMOST_ONE);
    }

    float guessWeight(Var3 towardsViewer) {
        return guess == 0 ? 1 : facesAwayFrom(towardsViewer) == (guess < 0) ? Math.abs(guess) : 0;
    }

    /** Whether the two normals disagree on the side of this line. */
    private boolean facesAwayFrom(Var3 line) {
        return line.get().dot(flatNormal.get()) * line.get().dot(tiltedNormal.get()) <= 0;
    }

    private void turn(Frame frame, boolean flip) {
        float sign = flip ? -1 : 1;
        frame.set(frame.toWorld(new Vec3(sign * tilt.x, sign * tilt.y, tilt.z)), frame.s.get());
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
