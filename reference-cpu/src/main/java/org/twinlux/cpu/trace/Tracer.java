package org.twinlux.cpu.trace;

import org.twinlux.core.compile.Placement;

/** Casts rays through both levels of a scene. It knows geometry only: what a mask lets through is the caller's to say. */
public final class Tracer {
    private final WideScene scene;
    private final NodeWalk worldWalk = new NodeWalk();
    private final NodeWalk localWalk = new NodeWalk();
    private final TriangleTest triangles = new TriangleTest();
    private final Ray localRay = new Ray();
    private final Hit blocker = new Hit();
    private boolean metMask;

    public enum Visibility {
        CLEAR,
        /** Only masked surfaces lie in the way. */
        MASKED,
        BLOCKED
    }

    public Tracer(WideScene scene) {
        this.scene = scene;
    }

    public void nearest(Ray ray, Hit hit) {
        advance(ray, hit, 0);
    }

    /**
     * The hit that follows so many crossings of masks, of which {@code hit} holds the last. A new ray from there could
     * jump a surface in the same place.
     */
    public void advance(Ray ray, Hit hit, int crossings) {
        hit.lookBeyond(crossings > 0);
        cast(ray, hit, false);
    }

    public Visibility visibility(Ray ray) {
        metMask = false;
        return cast(ray, blocker, true) ? Visibility.BLOCKED : metMask ? Visibility.MASKED : Visibility.CLEAR;
    }

    /** With {@code anyOpaque}, these methods pass over masks and return true at the first other surface. */
    private boolean cast(Ray ray, Hit hit, boolean anyOpaque) {
        hit.clear(ray.tMax);
        worldWalk.aim(ray);
        return castTriangles(worldWalk, scene.trees[0], ray, -1, hit, anyOpaque)
                || (scene.placements.length > 0 && castPlacements(ray, hit, anyOpaque));
    }

    /** For a ray whose hit among the triangles in world space is known. */
    boolean castPlacementsAlone(Ray ray, Hit hit, boolean anyOpaque) {
        worldWalk.aim(ray);
        return castPlacements(ray, hit, anyOpaque);
    }

    private boolean castPlacements(Ray ray, Hit hit, boolean anyOpaque) {
        int[] nodes = scene.placementTree.nodes();
        worldWalk.start(scene.placementTree);
        for (int link = worldWalk.next(nodes, hit.t); link != WideBvh.NONE; link = worldWalk.next(nodes, hit.t)) {
            Placement placement = scene.placements[~link];
            localRay.origin.set(placement.frame().pointToLocal(ray.origin.get()));
            localRay.direction.set(placement.frame().vectorToLocal(ray.direction.get()));
            localRay.fromTriangle = ray.fromTriangle;
            localRay.fromPlacement = ray.fromPlacement;
            boolean blocked = switch (placement) {
                case Placement.Copy copy -> {
                    localWalk.aim(localRay);
                    yield castTriangles(localWalk, scene.trees[copy.tree()], localRay, ~link, hit, anyOpaque);
                }
                case Placement.Exact exact -> castQuadric(exact, ~link, hit, anyOpaque);
            };
            if (blocked) {
                return true;
            }
        }
        return false;
    }

    private boolean castQuadric(Placement.Exact exact, int placement, Hit hit, boolean anyOpaque) {
        float tMax = hit.t;
        if (!Quadrics.meet(exact.quadric(), localRay, placement, hit) || !anyOpaque) {
            return false;
        }
        hit.clear(tMax);
        return blocks(scene.scene.parts().get(exact.part()).masked());
    }

    private boolean castTriangles(NodeWalk walk, WideBvh tree, Ray ray, int placement, Hit hit, boolean anyOpaque) {
        int[] nodes = tree.nodes();
        int[] leaves = tree.leaves();
        int skipped = ray.fromPlacement == placement ? ray.fromTriangle : -1;
        triangles.aim(ray);
        walk.start(tree);
        while (true) {
            int link = anyOpaque ? walk.any(nodes, hit.t) : walk.next(nodes, hit.t);
            if (link == WideBvh.NONE) {
                return false;
            }
            int at = WideBvh.LEAF_ROWS * (~link >> WideBvh.COUNT_BITS);
            int count = (~link & ((1 << WideBvh.COUNT_BITS) - 1)) + 1;
            for (int lanes = triangles.meet(leaves, at, count, skipped, hit.t); lanes != 0; lanes &= lanes - 1) {
                int lane = Integer.numberOfTrailingZeros(lanes);
                int word = leaves[at + WideBvh.WORD_ROW * count + lane] - WideBvh.WORD_MARK;
                if (anyOpaque) {
                    if (blocks((word & 1) != 0)) {
                        return true;
                    }
                } else if (hit.offer(triangles.distance(lane), placement, word >> 1)) {
                    triangles.barycentrics(lane, hit);
                }
            }
        }
    }

    private boolean blocks(boolean masked) {
        metMask |= masked;
        return !masked;
    }
}
