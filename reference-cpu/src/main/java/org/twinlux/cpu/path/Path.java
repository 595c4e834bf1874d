package org.twinlux.cpu.path;

import org.twinlux.core.math.Var3;
import org.twinlux.core.math.Vec3;
import org.twinlux.cpu.trace.Hit;
import org.twinlux.cpu.trace.Ray;

/** One sample on its way through the scene. */
final class Path {
    final Ray ray = new Ray();
    final Hit hit = new Hit();
    final Var3 throughput = new Var3();

    /** The share of the throughput that goes on past the next vertex's emission; a {@link Tail} stands for the rest. */
    final Var3 onward = new Var3();

    /** The last vertex, or the point on the lens. */
    final Var3 previous = new Var3();

    /** Of drawing the ray's direction there; 0 for the camera and after a specular bounce. */
    float pdf;

    /** The product of the squared indices crossed, which roulette takes back out of the throughput. */
    float etaSquared;

    /** The number of the vertex that the ray is looking for, from 1. */
    int depth;

    /** Masks crossed since the last vertex. */
    int crossings;

    final Var3 radiance = new Var3();
    final Var3 direct = new Var3();
    final Var3 albedo = new Var3();
    final Var3 normal = new Var3();
    float distance;

    /** Adds light, times the throughput, that took {@code segments} rays to reach the camera. */
    void gather(Var3 light, float weight, int segments) {
        Vec3 arriving = light.get().times(throughput.get()).times(weight);
        radiance.add(arriving);
        if (segments <= 2) {
            direct.add(arriving);
        }
    }

    void gatherIndirect(Var3 light) {
        gather(light, 1, Integer.MAX_VALUE);
    }
}
