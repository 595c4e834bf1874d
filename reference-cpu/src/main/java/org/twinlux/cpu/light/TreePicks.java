package org.twinlux.cpu.light;

import static org.twinlux.core.compile.LightTree.NODE_AXIS;
import static org.twinlux.core.compile.LightTree.NODE_CENTER;
import static org.twinlux.core.compile.LightTree.NODE_CENTROID;
import static org.twinlux.core.compile.LightTree.NODE_COS_FALLOFF;
import static org.twinlux.core.compile.LightTree.NODE_COS_SPREAD;
import static org.twinlux.core.compile.LightTree.NODE_HALF;
import static org.twinlux.core.compile.LightTree.NODE_INTENSITY;
import static org.twinlux.core.compile.LightTree.NODE_LINK;
import static org.twinlux.core.compile.LightTree.NODE_PARENT;
import static org.twinlux.core.compile.LightTree.NODE_RANGE;
import static org.twinlux.core.compile.LightTree.NODE_RUN;
import static org.twinlux.core.compile.LightTree.NODE_STRIDE;
import static org.twinlux.core.compile.LightTree.NODE_VARIANCE;
import static org.twinlux.core.math.Floats.positive;
import static org.twinlux.core.math.Floats.safeSqrt;
import static org.twinlux.core.math.Floats.sqrt;

import org.twinlux.core.compile.Emitter;
import org.twinlux.core.compile.LightTable;
import org.twinlux.core.compile.LightTree;
import org.twinlux.core.math.Cdf;
import org.twinlux.core.math.Floats;
import org.twinlux.core.math.Var3;
import org.twinlux.core.math.Vec3;
import org.twinlux.cpu.random.SampleStream;

/**
 * Picks lights by their estimated contribution to a receiver: a point, and the normal of the only side on which it takes
 * light, or zero if it takes light on both. An estimate is 0 only where the true contribution is.
 */
final class TreePicks {
    /** No child that may contribute gets less, which bounds what a poor estimate costs. */
    private static final float LEAST_SHARE = 0x1p-10f;

    /** Whether walls hide the sky or the lamps is not known, so neither side of the root gets less. */
    private static final float LEAST_DISTANT_SHARE = 0.25f;

    /** Once the choices so far are less likely than this, the number has too few bits left and is drawn anew. */
    private static final float SPENT = 0x1p-8f;

    /** A cluster's nearest lights matter most, so its distance lies between those of its box and of its centroid. */
    private static final float TOWARDS_CENTROID = 0.3f;

    /** This share of a cluster's variance is added, since a receiver inside it is not at every light. */
    private static final float NEAR_FIELD = 0.05f;

    /** The last pick. */
    int light;

    /** Bits that choose among the triangles of the picked run, if it is a mesh's. */
    int bitsU;

    /** What the light's own density must be multiplied by. */
    float chance;

    private final LightTree tree;
    private final float[] nodes;
    private final Emitter[] emitters;

    TreePicks(LightTable lights, Emitter[] emitters) {
        tree = lights.tree();
        nodes = tree.nodes();
        this.emitters = emitters;
    }

    /** False if no light can reach the receiver. There must be a light. */
    boolean pick(Var3 from, Var3 normal, int pick, int givenBitsU) {
        float u = SampleStream.unit(pick);
        float left = 1;
        int node = 0;
        chance = 1;
        for (int first = whole(0, NODE_LINK); first >= 0; first = whole(node, NODE_LINK)) {
            float share = firstShare(first, from, normal);
            if (share < 0) {
                return false;
            }
            if (left < SPENT) {
                u = SampleStream.unit(SampleStream.derive(pick, node));
                left = 1;
            }
            float taken = u < share ? share : 1 - share;
            node = u < share ? first : first + 1;
            u = Math.min((u < share ? u : u - share) / taken, Floats.ALMOST_ONE);
            left *= taken;
            chance *= taken;
        }
        light = ~whole(node, NODE_LINK);
        bitsU = givenBitsU;
        if (emitters[light] instanceof Emitter.MeshArea mesh) {
            int run = whole(node, NODE_RUN);
            int start = sumBefore(mesh, run);
            int width = sumBefore(mesh, run + 1) - start;
            bitsU = (start << 2) + (int) ((Integer.toUnsignedLong(givenBitsU) * width) >>> 30);
            chance *= (float) Cdf.TOTAL / width;
        }
        return true;
    }

    /** The {@link #chance} of a pick that leads to this light and, if it is a mesh, to this triangle of the scene. */
    float chanceOf(int index, int triangle, Var3 from, Var3 normal) {
        int run = 0;
        float product = 1;
        if (emitters[index] instanceof Emitter.MeshArea mesh) {
            run = (triangle - mesh.firstTriangle()) / tree.runLength();
            product = (float) Cdf.TOTAL / (sumBefore(mesh, run + 1) - sumBefore(mesh, run));
        }
        for (int node = tree.leaves()[tree.leaves()[index] + run]; node > 0; node = whole(node, NODE_PARENT)) {
            int first = (node - 1) | 1;
            float share = firstShare(first, from, normal);
            if (share < 0) {
                return 0;
            }
            product *= node == first ? share : 1 - share;
        }
        return product;
    }

    private int sumBefore(Emitter.MeshArea mesh, int run) {
        return mesh.triangles()
                .sums()[Math.min(run * tree.runLength(), mesh.triangles().size())];
    }

    private int whole(int node, int field) {
        return (int) nodes[NODE_STRIDE * node + field];
    }

    /** The probability of a first child against its sibling; negative if neither contributes. */
    private float firstShare(int first, Var3 from, Var3 normal) {
        int at = NODE_STRIDE * first;
        float a = importance(at, from, normal);
        float b = importance(at + NODE_STRIDE, from, normal);
        if (!(a > 0 && b > 0)) {
            return a > 0 ? 1 : b > 0 ? 0 : -1;
        }
        boolean mixed = nodes[at + NODE_VARIANCE] < 0 && nodes[at + NODE_STRIDE + NODE_VARIANCE] >= 0;
        float least = mixed ? LEAST_DISTANT_SHARE : LEAST_SHARE;
        float share = a / (a + b);
        return share > 1 - least ? 1 - least : share > least ? share : least;
    }

    /** The irradiance that a node's lights would give if nothing were in the way. */
    private float importance(int at, Var3 from, Var3 normal) {
        Vec3 n = normal.get();
        boolean sided = n.lengthSquared() > 0;
        float intensity = nodes[at + NODE_INTENSITY];
        float variance = nodes[at + NODE_VARIANCE];
        if (variance < 0) {
            boolean sun = nodes[at + NODE_COS_SPREAD] > 0;
            return sun && sided ? intensity * positive(n.dot(Vec3.load(nodes, at + NODE_AXIS))) : intensity;
        }
        Vec3 toCenter = Vec3.load(nodes, at + NODE_CENTER).minus(from.get());
        Vec3 half = Vec3.load(nodes, at + NODE_HALF);
        Vec3 gap = toCenter.abs().minus(half);
        float highest = n.dot(toCenter) + n.abs().dot(half);
        float gap2 = 0.25f * gap.plus(gap.abs()).lengthSquared();
        if (highest < 0 || gap2 > Floats.square(nodes[at + NODE_RANGE])) {
            return 0;
        }
        Vec3 toCentroid = Vec3.load(nodes, at + NODE_CENTROID).minus(from.get());
        float distance = sqrt(toCentroid.lengthSquared() + variance + 1e-20f);
        float cos = sided ? 0.5f * (highest + positive(n.dot(toCentroid))) / distance : 1;
        float distance2 = toCenter.lengthSquared();
        float radius2 = half.lengthSquared();
        if (nodes[at + NODE_COS_SPREAD] > -1 && distance2 > radius2) {
            float inverse = 1 / sqrt(distance2);
            float cosAxis = -toCenter.dot(Vec3.load(nodes, at + NODE_AXIS)) * inverse;
            intensity *= emitting(at, cosAxis, radius2 * inverse * inverse);
        }
        float nearest2 = Floats.mix(gap2, toCentroid.lengthSquared(), TOWARDS_CENTROID) + NEAR_FIELD * variance;
        return intensity * (cos < 1 ? cos : 1) / (nearest2 + 1e-20f);
    }

    /** The cosine of the receiver's angle from the axis, less the cone's spread and the angle that the box fills. */
    private float emitting(int at, float cosAxis, float sin2Box) {
        float cosSpread = nodes[at + NODE_COS_SPREAD];
        if (cosAxis >= cosSpread) {
            return 1;
        }
        float sinAxis = safeSqrt(1 - cosAxis * cosAxis);
        float sinSpread = safeSqrt(1 - cosSpread * cosSpread);
        float cos = cosAxis * cosSpread + sinAxis * sinSpread;
        float cosBox = safeSqrt(1 - sin2Box);
        if (cos >= cosBox) {
            return 1;
        }
        float least = cos * cosBox + (sinAxis * cosSpread - cosAxis * sinSpread) * sqrt(sin2Box);
        return least > nodes[at + NODE_COS_FALLOFF] ? least : 0;
    }
}
