package org.twinlux.cpu.path;

import org.twinlux.core.math.Var3;
import org.twinlux.core.math.Vec3;
import org.twinlux.cpu.trace.Hit;
import org.twinlux.cpu.trace.Ray;

/** One sample on its way through the scene. */
public final class Path {
    public final Ray ray = new Ray();
    public final Hit hit = new Hit();
    public final Var3 throughput = new Var3();

    /** The share of the throughput that goes on past the next vertex's emission; a {@link Tail} stands for the rest. */
    final Var3 onward = new Var3();

    /** The last vertex, or the point on the lens. */
    public final Var3 previous = new Var3();

    /** The normal of the only side on which that vertex takes light, or zero: the light tree asks for it. */
    public final Var3 side = new Var3();

    /** Of drawing the ray's direction there; 0 for the camera and after a specular bounce. */
    public float pdf;

    /** The BSDF's own density there, if a reservoir gave that vertex its light; else 0. */
    public float resampledPdf;

    /** The product of the squared indices crossed, which roulette takes back out of the throughput. */
    float etaSquared;

    /** Its throughput over its pixel's luminance, as a guide expects that; 0 before the first guided vertex. */
    float worth;

    /** Hides a cache's blur: the alpha of the only rough bounce so far, or 1 if that was diffuse or there were more. */
    public float spread;

    /** The number of the vertex that the ray is looking for, from 1. */
    public int depth;

    /** Masks crossed since the last vertex. */
    public int crossings;

    /** The last light sample: its radiance times its MIS weight, over its density. */
    public final Var3 incident = new Var3();

    public final Var3 radiance = new Var3();
    public final Var3 direct = new Var3();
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
