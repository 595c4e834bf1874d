package org.twinlux.cpu.trace;

import org.twinlux.core.math.Var3;

/** The nearest intersection so far. */
public final class Hit {
    public float t;

    /** -1 for a triangle in world space. */
    public int placement;

    /** -1 for a quadric. */
    public int triangle;

    /** A triangle's second and third barycentric coordinates in x and y, or the point on a quadric in its own frame. */
    public final Var3 local = new Var3();

    private float passedT;
    private long passedId = Long.MAX_VALUE;

    public void clear(float tMax) {
        t = tMax;
        placement = -1;
        triangle = -1;
    }

    public boolean exists() {
        return (placement & triangle) >= 0;
    }

    /** Makes the next cast look only beyond this hit, or else from the ray's start. */
    void lookBeyond(boolean beyond) {
        passedT = beyond ? t : 0;
        passedId = beyond ? id(placement, triangle) : Long.MAX_VALUE;
    }

    /** Takes a candidate if it is nearer. A tie goes to the lowest ID, whatever the order of traversal. */
    boolean offer(float candidateT, int candidatePlacement, int candidateTriangle) {
        long id = id(candidatePlacement, candidateTriangle);
        boolean nearer =
                precedes(candidateT, id, t, id(placement, triangle)) && precedes(passedT, passedId, candidateT, id);
        if (nearer) {
            t = candidateT;
            placement = candidatePlacement;
            triangle = candidateTriangle;
        }
        return nearer;
    }

    private static long id(int placement, int triangle) {
        return ((long) placement << 32) + triangle;
    }

    private static boolean precedes(float t, long id, float otherT, long otherId) {
        return t < otherT || (t == otherT && id < otherId);
    }
}
