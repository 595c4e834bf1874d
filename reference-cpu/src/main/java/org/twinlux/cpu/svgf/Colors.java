package org.twinlux.cpu.svgf;

import org.twinlux.core.math.Vec3;
import org.twinlux.core.svgf.FramePlane;
import org.twinlux.core.svgf.NoisyFrame;

/** Colours of a frame, and YCoCg. {@code jvm.options} forces these inline. */
final class Colors {
    private Colors() {}

    static Vec3 bothAlbedos(NoisyFrame frame, int pixel, float floor) {
        return frame.vector(FramePlane.ALBEDO, pixel)
                .plus(frame.vector(FramePlane.SPECULAR_ALBEDO, pixel))
                .max(Vec3.all(floor));
    }

    static Vec3 toYCoCg(Vec3 c) {
        float outer = 0.25f * (c.x() + c.z());
        return new Vec3(0.5f * c.y() + outer, 0.5f * (c.x() - c.z()), 0.5f * c.y() - outer);
    }

    static Vec3 fromYCoCg(Vec3 c) {
        return new Vec3(c.x() + c.y() - c.z(), c.x() + c.z(), c.x() - c.y() - c.z());
    }
}
