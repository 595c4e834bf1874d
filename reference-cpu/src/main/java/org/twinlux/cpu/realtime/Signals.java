package org.twinlux.cpu.realtime;

import org.twinlux.core.math.Var3;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.realtime.Sheet;
import org.twinlux.core.svgf.FramePlane;
import org.twinlux.cpu.path.Path;

/** The light of one path, on its way into a pixel's signals. */
final class Signals {
    private final Scope scope;
    private final float share;
    private final boolean reduced;
    private final float maxLuminance;
    private final Split direct = new Split();

    /** At a reduced rate this has the emitters that the bounce meets too, since other pixels take no bounce. */
    private final Split bounced = new Split();

    private final Var3 light = new Var3();
    private final Var3 reflection = new Var3();
    private boolean lit;

    Signals(Scope scope) {
        this.scope = scope;
        share = 1f / scope.parameters().samples();
        reduced = scope.parameters().rates().reduced();
        maxLuminance = (float) scope.parameters().blur().maxLuminance();
    }

    void clear() {
        direct.clear();
        bounced.clear();
        reflection.fill(0);
        lit = false;
    }

    void addLightSample(Split weights, Var3 incident) {
        direct.add(weights, incident, 1);
        lit = true;
    }

    void addBounce(Split weights, Path path) {
        light.set(path.direct.get().times(reduced ? 0 : 1));
        direct.add(weights, light, 1);
        light.set(path.radiance.get().minus(light.get()));
        bounced.add(weights, light, 1);
        reflection.set(weights.specular.get().times(path.radiance.get()));
    }

    /** Counts the path as removed. The pass proper then takes off what it keeps. */
    void audit(int pixel) {
        compose(pixel);
        scope.sheets().add(Sheet.REMOVED, pixel, 0, light.get().times(share));
    }

    /** Returns whether the light is finite. If not, the denoiser takes the pixel as missing. */
    boolean commit(int pixel) {
        compose(pixel);
        float luminance = light.get().luminance();
        float kept = maxLuminance > 0 && luminance > maxLuminance ? maxLuminance / luminance : 1;
        float weight = share * kept;
        scope.add(FramePlane.DIRECT, pixel, direct.diffuse.get().times(weight));
        scope.add(FramePlane.SPECULAR, pixel, direct.specular.get().times(weight));
        if (reduced) {
            scope.sheets()
                    .add(
                            Sheet.BOUNCES,
                            pixel,
                            Rates.DIFFUSE,
                            bounced.diffuse.get().times(weight));
            scope.sheets()
                    .add(
                            Sheet.BOUNCES,
                            pixel,
                            Rates.SPECULAR,
                            bounced.specular.get().times(weight));
        } else {
            scope.add(FramePlane.INDIRECT, pixel, bounced.diffuse.get().times(weight));
            scope.add(FramePlane.SPECULAR, pixel, bounced.specular.get().times(weight));
        }
        if (scope.parameters().blur().removesEnergy()) {
            float before = scope.frame().plan().audits() ? 0 : 1;
            scope.sheets().add(Sheet.REMOVED, pixel, 0, light.get().times(share * (before - kept)));
        }
        if (scope.frame().plan().allLayers()) {
            describe(pixel, kept);
        }
        return light.get().isFinite();
    }

    private void describe(int pixel, float kept) {
        Sheets sheets = scope.sheets();
        sheets.set(Sheet.SHADOW, pixel, 0, sheets.get(Sheet.SHADOW, pixel, 0) + (lit ? share : 0));
        Vec3 tint = scope.get3(FramePlane.SPECULAR_ALBEDO, pixel);
        sheets.add(Sheet.REFLECTION, pixel, 0, reflection.get().times(tint).times(share * kept));
    }

    private void compose(int pixel) {
        Vec3 diffuse = direct.diffuse.get().plus(bounced.diffuse.get());
        Vec3 specular = direct.specular.get().plus(bounced.specular.get());
        light.set(diffuse.times(scope.get3(FramePlane.ALBEDO, pixel))
                .plus(specular.times(scope.get3(FramePlane.SPECULAR_ALBEDO, pixel))));
    }
}
