package org.twinlux.cpu.realtime;

import org.twinlux.core.math.Floats;
import org.twinlux.core.realtime.Sheet;
import org.twinlux.core.svgf.FramePlane;

/** Adds each pixel's bounce to its signals: its own, or the weighted mean of those among its eight neighbours. */
final class Upsampling extends Worker {
    /** Keeps a pixel with no like neighbour from going without light. */
    private static final float LEAST_WEIGHT = 1e-6f;

    /** A neighbour this share of the depth off the tangent plane counts half. */
    private static final float DEPTH_TOLERANCE = 0.005f;

    private final Scope scope;
    private final Sheets sheets;
    private final Split sum = new Split();

    Upsampling(Scope scope) {
        this.scope = scope;
        sheets = scope.sheets();
    }

    @Override
    void work(int pixel) {
        if (sheets.bits(Sheet.BOUNCES, pixel, Rates.TAKEN) != 0) {
            scope.add(FramePlane.INDIRECT, pixel, sheets.get3(Sheet.BOUNCES, pixel, Rates.DIFFUSE));
            scope.add(FramePlane.SPECULAR, pixel, sheets.get3(Sheet.BOUNCES, pixel, Rates.SPECULAR));
        } else if (scope.get(FramePlane.DEPTH, pixel) > 0) {
            borrow(pixel);
        }
    }

    private void borrow(int pixel) {
        sum.clear();
        float diffuseWeight = 0;
        float specularWeight = 0;
        for (int dy = -1; dy <= 1; dy++) {
            for (int dx = -1; dx <= 1; dx++) {
                int other = scope.pixelAt(pixel % scope.width() + dx, pixel / scope.width() + dy);
                if (other < 0 || sheets.bits(Sheet.BOUNCES, other, Rates.TAKEN) == 0) {
                    continue;
                }
                float weight = (dx * dy == 0 ? 1 : 0.5f) * likeness(pixel, other, dx, dy);
                if (scope.get3(FramePlane.ALBEDO, other).max() > 0) {
                    sum.diffuse.add(
                            sheets.get3(Sheet.BOUNCES, other, Rates.DIFFUSE).times(weight));
                    diffuseWeight += weight;
                }
                if (scope.get3(FramePlane.SPECULAR_ALBEDO, other).max() > 0 && !Rates.isSharp(scope, other)) {
                    sum.specular.add(
                            sheets.get3(Sheet.BOUNCES, other, Rates.SPECULAR).times(weight));
                    specularWeight += weight;
                }
            }
        }
        // Without a neighbour this is NaN, which the denoiser takes as missing.
        scope.add(FramePlane.INDIRECT, pixel, sum.diffuse.get().times(1 / diffuseWeight));
        scope.add(FramePlane.SPECULAR, pixel, sum.specular.get().times(specularWeight > 0 ? 1 / specularWeight : 0));
    }

    private float likeness(int pixel, int other, int dx, int dy) {
        if (!scope.parameters().rates().guidedUpsampling()) {
            return 1;
        }
        float gap = scope.get(FramePlane.DEPTH, other) - scope.depthNear(pixel, dx, dy);
        float cos = Floats.positive(scope.get3(FramePlane.NORMAL, pixel).dot(scope.get3(FramePlane.NORMAL, other)));
        float facing = Floats.square(Floats.square(Floats.square(Floats.square(cos))));
        return facing / (1 + Floats.square(gap / (DEPTH_TOLERANCE * scope.get(FramePlane.DEPTH, pixel))))
                + LEAST_WEIGHT;
    }
}
