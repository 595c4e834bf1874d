package org.twinlux.cpu.path;

import java.util.stream.IntStream;
import org.twinlux.core.math.Var3;
import org.twinlux.core.path.PathEntry;
import org.twinlux.cpu.bsdf.Bsdf;
import org.twinlux.cpu.light.LightSample;
import org.twinlux.cpu.surface.Surface;
import org.twinlux.cpu.trace.Hit;

/** Takes down a path as {@link PathEntry} records, for a replay. While rendering it is off, and costs one branch a call. */
final class PathLog {
    final boolean on;
    private final IntStream.Builder words = IntStream.builder();

    PathLog(boolean on) {
        this.on = on;
    }

    int[] toArray() {
        return words.build().toArray();
    }

    void ray(Path path) {
        if (on) {
            add(PathEntry.RAY, path.depth, path.crossings, 0);
            add(PathEntry.ORIGIN, path.ray.origin);
            add(PathEntry.DIRECTION, path.ray.direction);
            add(PathEntry.THROUGHPUT, path.throughput);
        }
    }

    void hit(Hit hit, Surface surface) {
        if (on) {
            add(PathEntry.HIT, surface.partIndex(), hit.placement, hit.triangle);
            add(PathEntry.POSITION, surface.position);
            add(PathEntry.NORMAL, surface.normal);
        }
    }

    void emission(LightSample light, float bsdfPdf, float weight) {
        if (on) {
            add(PathEntry.EMITTER, light.light, 0, 0);
            add(PathEntry.EMITTED, light.radiance);
            weights(light.pdf, bsdfPdf, weight);
        }
    }

    void material(Bsdf.Outcome outcome, Bsdf bsdf) {
        if (on) {
            add(PathEntry.MATERIAL, outcome.ordinal(), bsdf.kind().ordinal(), bsdf.isSpecular() ? 1 : 0);
            add(PathEntry.SHADING_NORMAL, bsdf.frame.n);
        }
    }

    void lightSample(LightSample light, Bsdf bsdf, float bouncePdf, float weight) {
        if (on) {
            add(PathEntry.LIGHT, light.light, 0, 0);
            add(PathEntry.LIGHT_DIRECTION, light.direction);
            add(PathEntry.LIGHT_RADIANCE, light.radiance);
            add(PathEntry.BSDF_TIMES_COSINE, bsdf.value);
            weights(light.pdf, bouncePdf, weight);
        }
    }

    void bsdfSample(Bsdf bsdf, float pdf) {
        if (on) {
            add(PathEntry.BOUNCE, pdf == 0 ? 1 : 0, 0, 0);
            add(PathEntry.BOUNCE_DIRECTION, bsdf.direction);
            add(PathEntry.BSDF_PDF, pdf);
            add(PathEntry.BOUNCE_WEIGHT, bsdf.value);
        }
    }

    void add(PathEntry entry, float value) {
        if (on) {
            add(entry, Float.floatToRawIntBits(value), 0, 0);
        }
    }

    void add(PathEntry entry, Var3 v) {
        if (on) {
            add(entry, Float.floatToRawIntBits(v.x), Float.floatToRawIntBits(v.y), Float.floatToRawIntBits(v.z));
        }
    }

    private void weights(float lightPdf, float bsdfPdf, float weight) {
        add(PathEntry.LIGHT_PDF, lightPdf);
        add(PathEntry.BSDF_PDF, bsdfPdf);
        add(PathEntry.MIS_WEIGHT, weight);
    }

    private void add(PathEntry entry, int x, int y, int z) {
        words.add(entry.ordinal()).add(x).add(y).add(z);
    }
}
