package org.twinlux.core.atlas;

import static org.twinlux.core.math.Floats.PI;

import org.twinlux.core.math.Var3;
import org.twinlux.core.scene.Quadric;

/**
 * Takes a hit to its position in the atlas: first to the unit square of its patch, which instances share, then by its
 * chart's transform to texels.
 *
 * @param placements two ints for the world and then for each placement: its first chart, and its quadric's code or -1
 * @param patches by triangle: its patch, counted within its tree
 * @param corners six floats a triangle: where its corners lie in the patch's unit square
 * @param kinds by chart: {@link #NONE}, {@link #FULL}, {@link #HIDDEN} or {@link #BURIED}
 * @param transforms six floats a chart: a 2x3 matrix, row by row
 */
public record AtlasMap(int[] placements, int[] patches, float[] corners, int[] kinds, float[] transforms) {
    /** The back of a one-sided surface, which is black and has no texels. */
    public static final int NONE = 0;

    public static final int FULL = 1;

    /** A side that can be neither seen nor lit, such as the inside of a closed mesh. It has one texel. */
    public static final int HIDDEN = 2;

    /** The back of a one-sided surface that cannot be seen either. It has no texels. */
    public static final int BURIED = 3;

    public static final int SPHERE = 0;
    public static final int DISK = 1;
    public static final int CYLINDER = 2;

    static int code(Quadric quadric) {
        return switch (quadric) {
            case Quadric.SPHERE -> SPHERE;
            case Quadric.DISK -> DISK;
            case Quadric.CYLINDER -> CYLINDER;
        };
    }

    /**
     * Returns the chart of a hit, and puts its position in texels into x and y; or returns -1 for {@link #NONE} and -2 for {@link #BURIED}.
     *
     * @param placement -1 for a triangle in world space
     * @param triangle -1 for a quadric
     * @param local a triangle's second and third barycentric coordinates, or the point on a quadric in its own frame
     */
    public int locate(int placement, int triangle, Var3 local, boolean back, Var3 position) {
        int patch = triangle < 0
                ? onQuadric(placements[2 * placement + 3], local, position)
                : onTriangle(triangle, local, position);
        int chart = placements[2 * placement + 2] + 2 * patch + (back ? 1 : 0);
        toTexels(chart, position);
        return kinds[chart] == NONE ? -1 : kinds[chart] == BURIED ? -2 : chart;
    }

    /** Takes a point of the unit square of a chart's patch to the atlas. */
    void toTexels(int chart, Var3 position) {
        int at = 6 * chart;
        position.set(
                transforms[at] * position.x + transforms[at + 1] * position.y + transforms[at + 2],
                transforms[at + 3] * position.x + transforms[at + 4] * position.y + transforms[at + 5],
                0);
    }

    /** Whether only a ray from inside something can meet this side, given as {@link #locate} returns it. */
    public boolean isBuried(int chart) {
        return chart < 0 ? chart == -2 : kinds[chart] == HIDDEN;
    }

    private int onTriangle(int triangle, Var3 b, Var3 uv) {
        int at = 6 * triangle;
        float u = corners[at];
        float v = corners[at + 1];
        uv.set(
                u + b.x * (corners[at + 2] - u) + b.y * (corners[at + 4] - u),
                v + b.x * (corners[at + 3] - v) + b.y * (corners[at + 5] - v),
                0);
        return patches[triangle];
    }

    /** A sphere is six patches, the faces of a cube spaced evenly in angle. A cylinder is cut along -x. */
    private static int onQuadric(int kind, Var3 p, Var3 uv) {
        if (kind == DISK) {
            uv.set(0.5f + 0.5f * p.x, 0.5f + 0.5f * p.y, 0);
            return 0;
        }
        if (kind == CYLINDER) {
            uv.set(0.5f + (float) Math.atan2(p.y, p.x) / (2 * PI), p.z, 0);
            return 0;
        }
        float x = Math.abs(p.x);
        float y = Math.abs(p.y);
        float z = Math.abs(p.z);
        int axis = x >= y && x >= z ? 0 : y >= z ? 1 : 2;
        float major = p.get().get(axis);
        uv.set(
                0.5f + 2 / PI * (float) Math.atan(p.get().get((axis + 1) % 3) / major),
                0.5f + 2 / PI * (float) Math.atan(p.get().get((axis + 2) % 3) / Math.abs(major)),
                0);
        return 2 * axis + (major < 0 ? 1 : 0);
    }
}
