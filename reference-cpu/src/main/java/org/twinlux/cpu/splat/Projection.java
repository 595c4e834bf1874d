package org.twinlux.cpu.splat;

import org.twinlux.core.compile.View;
import org.twinlux.core.math.Vec3;

/** The camera as a pinhole. A point on the screen is x and y in pixels, and the view depth. */
record Projection(View view) {
    /** In the camera's frame, to depth 1. */
    Vec3 sight(float x, float y) {
        return new Vec3(view.left() - x * view.pitch(), view.top() - y * view.pitch(), 1);
    }

    Vec3 toScreen(Vec3 world) {
        Vec3 p = view.frame().pointToLocal(world);
        float z = Math.max(p.z(), 1e-20f);
        return new Vec3((view.left() - p.x() / z) / view.pitch(), (view.top() - p.y() / z) / view.pitch(), p.z());
    }

    /** The point at this depth behind a pixel's centre. */
    Vec3 toWorld(int x, int y, float depth) {
        return view.frame().pointToWorld(sight(x + 0.5f, y + 0.5f).times(depth));
    }

    boolean shows(Vec3 screen) {
        return screen.z() > view.nearClip()
                && screen.x() >= 0
                && screen.x() < view.width()
                && screen.y() >= 0
                && screen.y() < view.height();
    }

    boolean faces(Vec3 position, Vec3 normal) {
        return normal.dot(view.frame().origin().minus(position)) > 0;
    }
}
