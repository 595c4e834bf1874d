package org.twinlux.cpu.lightmap;

import static org.twinlux.core.lightmap.Records.STREAM_MARKS;
import static org.twinlux.core.path.Dimensions.BSDF_U;
import static org.twinlux.core.path.Dimensions.BSDF_V;
import static org.twinlux.core.path.Dimensions.LIGHT_PICK;
import static org.twinlux.core.path.Dimensions.LIGHT_U;
import static org.twinlux.core.path.Dimensions.LIGHT_V;
import static org.twinlux.core.path.Dimensions.LOBE;

import org.twinlux.core.atlas.Atlas;
import org.twinlux.core.compile.View;
import org.twinlux.core.lightmap.Store;
import org.twinlux.core.math.Var3;
import org.twinlux.core.method.Seed;
import org.twinlux.cpu.camera.CameraRays;

/** View prioritisation. A ray marks one of the texels and one of the probes that light its hit, each by its weight. */
final class Marker extends Caster {
    private final CameraRays camera;
    private final float[] openings;
    private final float[] marks;
    private final Volume volume;
    private final Var3 scratch = new Var3();

    Marker(Bench bench, Seed seed) {
        super(bench.setting(), bench.setting().shown(), bench.shown(), seed);
        camera = new CameraRays(setting.view());
        openings = bench.get(Store.OPENINGS);
        marks = bench.get(Store.MARKS);
        volume = new Volume(bench);
    }

    void mark(int stratum, int iteration) {
        startStream(STREAM_MARKS, stratum, iteration);
        random.draw(0);
        View view = setting.view();
        int x = pixel(stratum % setting.strataX(), view.width(), random.get(LIGHT_PICK));
        int y = pixel(stratum / setting.strataX(), view.height(), random.get(LOBE));
        camera.generate(y * view.width() + x, random, ray, scratch);
        if (advance(1, false) != Found.SURFACE) {
            return;
        }
        if (scenery.grid().count() > 0) {
            scratch.set(random.get(LIGHT_U), random.get(LIGHT_V), random.get(LIGHT_PICK));
            marks[setting.texels() + volume.choose(surface.position, scratch)] = 1;
        }
        locate();
        Atlas atlas = setting.atlas();
        int texel = texelAt(atlas, inAtlas.x + random.get(BSDF_U) - 0.5f, inAtlas.y + random.get(BSDF_V) - 0.5f);
        if (openings[texel] == 0) {
            texel = texelAt(atlas, inAtlas.x, inAtlas.y);
        }
        if (!isMoving() && atlas.charts()[texel] == chart && openings[texel] > 0) {
            marks[texel] = 1;
        }
    }

    private int pixel(int stratum, int size, float u) {
        int stride = setting.parameters().schedule().viewStride();
        return stratum * stride + (int) (u * Math.min(stride, size - stratum * stride));
    }
}
