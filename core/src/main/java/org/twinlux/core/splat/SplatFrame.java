package org.twinlux.core.splat;

import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.compile.Motion;
import org.twinlux.core.compile.View;
import org.twinlux.core.math.Cdf;
import org.twinlux.core.method.Seed;
import org.twinlux.core.method.Shots;

/**
 * What changes from frame to frame.
 *
 * @param index from 0; the first frame has no history
 * @param oldView that of the last frame
 * @param motion back to the last frame
 * @param picks the chance of each light, for photons and for direct light
 */
public record SplatFrame(
        SplatPlan plan, Seed seed, int index, CompiledScene scene, View view, View oldView, Motion motion, Cdf picks) {
    public static SplatFrame of(SplatPlan plan, Seed seed, int index, Shots.Shot shot) {
        Cdf picks = plan.cameraPaths().lightPicks(shot.scene().lights());
        return new SplatFrame(plan, seed, index, shot.scene(), shot.view(), shot.oldView(), shot.motion(), picks);
    }

    /** The same frame at another place in the random stream, for a scene that stands still. */
    SplatFrame at(Seed otherSeed, int otherIndex) {
        return new SplatFrame(plan, otherSeed, otherIndex, scene, view, oldView, motion, picks);
    }

    /** The photons are the samples of this pixel of the random stream, which no film has. */
    public int photonStream() {
        return ~(2 * (plan.parameters().newPaths() ? index : 0));
    }

    /** Likewise the texels of the reflective shadow maps. */
    public int texelStream() {
        return photonStream() - 1;
    }

    /**
     * Of N photons, number i picks its light at (i + this / 2^32) / N. It steps by the golden ratio, so that in time a
     * light gets its share even if that is less than one photon.
     */
    public int pickOffset() {
        return 0x9e3779b9 * (seed.key() + photonStream() / 2);
    }
}
