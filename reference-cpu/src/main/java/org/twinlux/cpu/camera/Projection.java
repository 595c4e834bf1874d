package org.twinlux.cpu.camera;

import org.twinlux.core.compile.View;
import org.twinlux.core.math.Vec3;

/** The camera without its lens. A point on the screen is x and y in pixels, and the view depth. */
public record Projection(View view) {
    /** In the camera's frame, the point at this depth behind a point of the film. */
    public Vec3 behind(float x, float y, float depth) {
        float span = view.spanAt(depth);
        return new Vec3((view.left() - x * view.pitch()) * span, (view.top() - y * view.pitch()) * span, depth);
    }

    /** How that point moves with the depth. */
    public Vec3 sight(float x, float y) {
        return behind(x, y, 1).times(new Vec3(view.divergence(), view.divergence(), 1));
    }

    public Vec3 toScreen(Vec3 world) {
        Vec3 p = view.frame().pointToLocal(world);
        float z = view.spanAt(Math.max(p.z(), 1e-20f));
        return new Vec3((view.left() - p.x() / z) / view.pitch(), (view.top() - p.y() / z) / view.pitch(), p.z());
    }

    /** The point at this depth behind a pixel's centre. */
    public Vec3 toWorld(int x, int y, float depth) {
        return view.frame().pointToWorld(behind(x + 0.5f, y + 0.5f, depth));
    }

    public boolean shows(Vec3 screen) {
        return screen.z() > view.nearClip()
                && screen.x() >= 0
                && screen.x() < view.width()
                && screen.y() >= 0
                && screen.y() < view.height();
    }

    public boolean faces(Vec3 position, Vec3 normal) {
        return view.orthographic()
                ? view.frame().linear().transposeTimes(normal).z() < 0
                : normal.dot(view.frame().origin().minus(position)) > 0;
    }
}
