package org.twinlux.cpu.lightmap;

import static org.twinlux.core.lightmap.Records.STREAM_SIFT;

import org.twinlux.core.atlas.Atlas;
import org.twinlux.core.math.Floats;
import org.twinlux.core.math.Frame;
import org.twinlux.core.math.Var3;
import org.twinlux.core.math.Warps;
import org.twinlux.core.method.Seed;

/**
 * Finds the locations that lie inside or behind something. From within a wall many rays meet the ceiling, but those along
 * the floor all meet the wall's back. So a location is buried if such rays find a buried side along both of two axes.
 */
final class Sifter extends Caster {
    /** The sine of those rays' elevation. */
    private static final float RISE = 0.05f;

    /** In turns, so that the axes follow no wall. */
    private static final float HEADING = 0.1f;

    private final Atlas atlas;
    private final float[] openings;
    private final Frame tangents = new Frame();
    private final Var3 along = new Var3();

    Sifter(Bench bench, Seed seed, boolean ofCaches) {
        super(bench.setting(), bench.setting().baked(), bench.baked(), seed);
        atlas = setting.atlas(ofCaches);
        openings = bench.get(setting.openings(ofCaches));
    }

    void sift(int texel) {
        int open = 0;
        for (int location = 0; location < atlas.locationCount(texel); location++) {
            startStream(STREAM_SIFT, texel, location);
            boolean buried = setting.parameters().paths().dropBuried()
                    && (isBlocked(texel, location, 0) || isBlocked(texel, location, 2))
                    && (isBlocked(texel, location, 1) || isBlocked(texel, location, 3));
            open |= buried ? 0 : 1 << location;
        }
        openings[texel] = open;
    }

    private boolean isBlocked(int texel, int location, int quarter) {
        moveToLocation(atlas, texel, location);
        tangents.set(surface.normal.get().times(1 - 2 * (atlas.charts()[texel] & 1)));
        along.set(tangents.toWorld(Warps.circle(HEADING + quarter / 4f, Floats.sqrt(1 - RISE * RISE), RISE)));
        surface.spawn(along, ray);
        return meetsBuriedSide();
    }
}
