package org.twinlux.experiments.svgf;

import java.util.EnumSet;
import java.util.Set;
import org.twinlux.core.image.Image;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.svgf.FramePlane;
import org.twinlux.core.svgf.NoisyFrame;
import org.twinlux.core.svgf.Signal;

/** Splits a file's light into signals and emission that compose to it again, even where an albedo is black. */
record Light(NoisyFrame frame, float albedoFloor) {
    /** Makes the colour the indirect signal, over both albedos together. */
    void fromColor(Image color) {
        for (int pixel = 0; pixel < frame.pixels(); pixel++) {
            Vec3 albedo = frame.vector(FramePlane.ALBEDO, pixel).plus(frame.vector(FramePlane.SPECULAR_ALBEDO, pixel));
            frame.set(FramePlane.ALBEDO, pixel, albedo);
            frame.set(FramePlane.SPECULAR_ALBEDO, pixel, Vec3.ZERO);
            frame.set(FramePlane.INDIRECT, pixel, color.color(pixel).minus(frame.vector(FramePlane.EMISSION, pixel)));
        }
        demodulate(Set.of(Signal.INDIRECT));
    }

    /** Divides the signals by their albedos, which it raises to the floor. The background's light becomes emission. */
    void demodulate(Set<Signal> signals) {
        for (Signal signal : EnumSet.copyOf(signals)) {
            for (int pixel = 0; pixel < frame.pixels(); pixel++) {
                Vec3 light = frame.vector(signal.plane(), pixel);
                if (frame.get(FramePlane.DEPTH, pixel, 0) > 0) {
                    Vec3 albedo = frame.vector(signal.albedo(), pixel).max(Vec3.all(albedoFloor));
                    frame.set(signal.albedo(), pixel, albedo);
                    frame.set(signal.plane(), pixel, light.over(albedo));
                } else {
                    frame.set(signal.albedo(), pixel, Vec3.ZERO);
                    emit(pixel, light);
                }
            }
        }
    }

    /** Adds to the emission whatever the frame lacks of the colour, so that it passes unfiltered. */
    void emitTheRest(Image color, Set<Signal> signals) {
        Image composed = frame.composed(signals);
        for (int pixel = 0; pixel < frame.pixels(); pixel++) {
            emit(pixel, color.color(pixel).minus(composed.color(pixel)));
        }
    }

    private void emit(int pixel, Vec3 light) {
        if (light.isFinite()) {
            frame.set(
                    FramePlane.EMISSION,
                    pixel,
                    frame.vector(FramePlane.EMISSION, pixel).plus(light));
        }
    }
}
