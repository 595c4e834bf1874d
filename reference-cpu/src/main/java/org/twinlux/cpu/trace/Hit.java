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

    public void clear(float tMax) {
        t = tMax;
        placement = -1;
        triangle = -1;
    }

    public boolean exists() {
        return (placement & triangle) >= 0;
    }

    /** Takes a candidate if it is nearer. A tie goes to the lowest ID, whatever the order of traversal. */
    boolean offer(float candidateT, int candidatePlacement, int candidateTriangle) {
        boolean nearer = candidateT < t
                || (candidateT == t
                        && (candidatePlacement == placement
                                ? candidateTriangle < triangle
                                : candidatePlacement < placement));
        if (nearer) {
            t = candidateT;
            placement = candidatePlacement;
            triangle = candidateTriangle;
        }
        return nearer;
    }
}
