package org.twinlux.core.lightmap;

import static org.twinlux.core.lightmap.Records.PIXEL_DIRECT;
import static org.twinlux.core.lightmap.Records.PIXEL_FROM_VOLUME;
import static org.twinlux.core.lightmap.Records.PIXEL_INDIRECT;
import static org.twinlux.core.lightmap.Records.PIXEL_IRRADIANCE;
import static org.twinlux.core.lightmap.Records.PIXEL_QUERIED;
import static org.twinlux.core.lightmap.Records.PIXEL_STRIDE;
import static org.twinlux.core.lightmap.Records.PIXEL_TEXEL;
import static org.twinlux.core.lightmap.Records.PLANE_STRIDE;
import static org.twinlux.core.lightmap.Records.TALLY_CONVERGED;
import static org.twinlux.core.lightmap.Records.TALLY_DIRECTION;
import static org.twinlux.core.lightmap.Records.TALLY_IRRADIANCE;
import static org.twinlux.core.lightmap.Records.TALLY_PATHS;
import static org.twinlux.core.lightmap.Records.TALLY_SCHEDULED;
import static org.twinlux.core.lightmap.Records.TALLY_SKY;
import static org.twinlux.core.lightmap.Records.TALLY_STRIDE;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.image.Image;
import org.twinlux.core.image.Layers;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.math.Warps;
import org.twinlux.core.method.Seed;

/** Turns the stores, as they are after one iteration, into images. None of this counts as the method's time. */
final class Pictures {
    /** The camera's view, and its samples that were not finite. */
    record Sight(float[] sums, long nonFinite) {}

    private final Baker baker;
    private final Setting setting;
    private final Seed seed;
    private final Filters filters;
    private final int samples;
    private @Nullable Sight sight;
    private boolean denoised;

    Pictures(Baker baker, Setting setting, Seed seed) {
        this.baker = baker;
        this.setting = setting;
        this.seed = seed;
        filters = new Filters(baker, setting.parameters().display());
        samples = setting.parameters().display().viewSamples();
    }

    Sight sight() {
        if (sight == null) {
            denoise();
            baker.clear(Store.PIXELS);
            long nonFinite = baker.view(seed, samples).nonFinite();
            sight = new Sight(baker.read(Store.PIXELS), nonFinite);
        }
        return sight;
    }

    Layers view(boolean allLayers) {
        float[] sums = sight().sums();
        Image color = film(3, at -> (sums[at + PIXEL_DIRECT] + sums[at + PIXEL_INDIRECT]) / samples);
        if (!allLayers) {
            return Layers.of(color);
        }
        Map<String, Image> named = new LinkedHashMap<>();
        named.put("direct", film(3, at -> sums[at + PIXEL_DIRECT] / samples));
        named.put("indirect", film(3, at -> sums[at + PIXEL_INDIRECT] / samples));
        named.put("irradiance", film(3, at -> sums[at + PIXEL_IRRADIANCE] / samples));
        named.put("from-volume", film(1, at -> sums[at + PIXEL_FROM_VOLUME] / samples));
        named.put("lights-queried", film(1, at -> sums[at + PIXEL_QUERIED] / samples));
        maps().named()
                .forEach((name, map) -> named.put(name, film(map.channels(), at -> {
                    int texel = (int) sums[at - at % PIXEL_STRIDE + PIXEL_TEXEL] - 1;
                    return texel < 0 ? 0 : map.values()[map.channels() * texel + at % PIXEL_STRIDE];
                })));
        return new Layers(color, named);
    }

    /** The irradiance as it is shown. */
    Image irradiance() {
        denoise();
        float[] plane = baker.read(Store.DISPLAY);
        return atlas(3, PLANE_STRIDE, at -> plane[at]);
    }

    Layers maps() {
        Map<String, Image> named = new LinkedHashMap<>();
        float[] tallies = baker.read(Store.TALLIES);
        named.put("direction", direction());
        float[] openness = plane(TALLY_SKY);
        named.put("sky-visibility", atlas(1, PLANE_STRIDE, at -> openness[at]));
        named.put("ambient-occlusion", atlas(1, PLANE_STRIDE, at -> openness[at + 1]));
        named.put("charts", atlas(3, 3, at -> hue(setting.atlas().charts()[at / 3], at % 3)));
        named.put("scheduled", atlas(1, TALLY_STRIDE, at -> tallies[at + TALLY_SCHEDULED]));
        named.put("converged", atlas(1, TALLY_STRIDE, at -> tallies[at + TALLY_CONVERGED]));
        named.put("paths", atlas(1, TALLY_STRIDE, at -> tallies[at + TALLY_PATHS]));
        if (setting.cached() != 0 && setting.cacheAtlas().equals(setting.atlas())) {
            filters.sumCaches();
            float[] direct = baker.read(Store.DIRECT);
            named.put("cached", atlas(3, PLANE_STRIDE, at -> direct[at]));
        }
        return new Layers(irradiance(), named);
    }

    /** The mean direction towards the light. Its length is 1 if all comes from one direction, and 2/3 under an even sky. */
    private Image direction() {
        float[] moments = plane(TALLY_DIRECTION);
        float[] irradiance = plane(TALLY_IRRADIANCE);
        return atlas(
                3,
                PLANE_STRIDE,
                at -> moments[at]
                        / (Vec3.load(irradiance, at - at % PLANE_STRIDE).luminance() + Float.MIN_NORMAL));
    }

    private static float hue(int chart, int channel) {
        return chart < 0 ? 0 : 0.5f + 0.45f * Warps.sinTurns((float) (chart * 0.3819660113 % 1) + channel / 3f);
    }

    private void denoise() {
        if (!denoised) {
            filters.denoised();
            denoised = true;
        }
    }

    private float[] plane(int field) {
        filters.dilated(field);
        denoised = false;
        return baker.read(Store.DISPLAY);
    }

    private Image film(int channels, IntToDoubleFunction value) {
        return Image.of(setting.view().width(), setting.view().height(), channels, PIXEL_STRIDE, value);
    }

    private Image atlas(int channels, int stride, IntToDoubleFunction value) {
        return Image.of(setting.atlas().width(), setting.atlas().height(), channels, stride, value);
    }
}
