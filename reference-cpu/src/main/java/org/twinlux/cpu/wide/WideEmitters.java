package org.twinlux.cpu.wide;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.compile.Emitter;
import org.twinlux.core.math.Cdf;
import org.twinlux.core.path.PathParameters;
import org.twinlux.cpu.rows.Row;
import org.twinlux.cpu.rows.Row3;
import org.twinlux.cpu.rows.Rows;

/** Samples the lights of a scene whose lights are all of one kind. */
sealed interface WideEmitters permits WideLamps, WideSky {
    static @Nullable WideEmitters of(Rows rows, CompiledScene scene, Cdf picks, PathParameters parameters) {
        List<Emitter> all = scene.lights().emitters();
        if (picks.isEmpty() || parameters.picksByTree()) {
            return null;
        }
        if (all.size() == 1 && all.getFirst() instanceof Emitter.SkyMap map) {
            return parameters.environmentSampling() == PathParameters.EnvironmentSampling.IMPORTANCE
                    ? new WideSky(rows, map)
                    : null;
        }
        return WideLamps.suit(all) ? new WideLamps(rows, scene, picks) : null;
    }

    /** Returns where it could not, which the scalar code then must. */
    Row aim(Row3 from, int[] pickBits, int[] bitsU, int[] bitsV, WideLights sample);
}
