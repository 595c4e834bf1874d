package org.twinlux.cpu.light;

import org.twinlux.core.compile.Emitter;
import org.twinlux.core.math.Floats;
import org.twinlux.core.math.Var3;
import org.twinlux.core.math.Vec3;
import org.twinlux.cpu.surface.TextureReader;

/** The beams of spot lights. */
final class Spots {
    private final TextureReader projection = new TextureReader();

    /** Multiplies {@code light} by the beam's share towards {@code sign} times {@code direction}. */
    void shape(Emitter.Spot spot, Var3 direction, float sign, Var3 light) {
        Vec3 d = spot.frame().vectorToLocal(direction.get().times(sign));
        float angle = (float) Math.atan2(Floats.sqrt(d.x() * d.x() + d.y() * d.y()), d.z());
        if (!(angle < spot.cutoffAngle())) {
            light.fill(0);
            return;
        }
        projection.u = 0.5f + 0.5f * d.x() / (d.z() * spot.tanCutoff());
        projection.v = 0.5f + 0.5f * d.y() / (d.z() * spot.tanCutoff());
        float falloff = Math.min((spot.cutoffAngle() - angle) / (spot.cutoffAngle() - spot.beamWidth()), 1);
        light.scale(projection.color(spot.projection()).get().times(falloff));
    }
}
