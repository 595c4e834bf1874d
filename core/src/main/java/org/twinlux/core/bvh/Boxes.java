package org.twinlux.core.bvh;

/** Axis-aligned boxes in float arrays, six floats each: the low corner, then the high one. Indices count boxes. */
public final class Boxes {
    private Boxes() {}

    public static float[] empty(int count) {
        float[] boxes = new float[6 * count];
        for (int box = 0; box < count; box++) {
            clear(boxes, box);
        }
        return boxes;
    }

    static void clear(float[] boxes, int box) {
        int at = 6 * box;
        boxes[at] = boxes[at + 1] = boxes[at + 2] = Float.POSITIVE_INFINITY;
        boxes[at + 3] = boxes[at + 4] = boxes[at + 5] = Float.NEGATIVE_INFINITY;
    }

    static void copy(float[] to, int box, float[] from, int other) {
        System.arraycopy(from, 6 * other, to, 6 * box, 6);
    }

    /** Grows a box to hold a point. */
    public static void add(float[] boxes, int box, float x, float y, float z) {
        add(boxes, 6 * box, x, y, z, x, y, z);
    }

    /** Grows a box to hold another. */
    public static void add(float[] boxes, int box, float[] from, int other) {
        int at = 6 * other;
        add(boxes, 6 * box, from[at], from[at + 1], from[at + 2], from[at + 3], from[at + 4], from[at + 5]);
    }

    /** Grows a box along one axis. */
    static void stretch(float[] boxes, int box, int axis, float low, float high) {
        int at = 6 * box + axis;
        boxes[at] = Math.min(boxes[at], low);
        boxes[at + 3] = Math.max(boxes[at + 3], high);
    }

    private static void add(float[] boxes, int at, float x0, float y0, float z0, float x1, float y1, float z1) {
        boxes[at] = Math.min(boxes[at], x0);
        boxes[at + 1] = Math.min(boxes[at + 1], y0);
        boxes[at + 2] = Math.min(boxes[at + 2], z0);
        boxes[at + 3] = Math.max(boxes[at + 3], x1);
        boxes[at + 4] = Math.max(boxes[at + 4], y1);
        boxes[at + 5] = Math.max(boxes[at + 5], z1);
    }

    /** Shrinks a box to its overlap with another. */
    static void clip(float[] boxes, int box, float[] by, int other) {
        for (int axis = 0; axis < 3; axis++) {
            boxes[6 * box + axis] = Math.max(boxes[6 * box + axis], by[6 * other + axis]);
            boxes[6 * box + 3 + axis] = Math.min(boxes[6 * box + 3 + axis], by[6 * other + 3 + axis]);
        }
    }

    static float low(float[] boxes, int box, int axis) {
        return boxes[6 * box + axis];
    }

    static float high(float[] boxes, int box, int axis) {
        return boxes[6 * box + 3 + axis];
    }

    static float center(float[] boxes, int box, int axis) {
        return 0.5f * (low(boxes, box, axis) + high(boxes, box, axis));
    }

    static float extent(float[] boxes, int box, int axis) {
        return high(boxes, box, axis) - low(boxes, box, axis);
    }

    /** Half the surface area; 0 if the box is empty. */
    static float halfArea(float[] boxes, int box) {
        float x = extent(boxes, box, 0);
        float y = extent(boxes, box, 1);
        float z = extent(boxes, box, 2);
        return x >= 0 && y >= 0 && z >= 0 ? x * y + y * z + z * x : 0;
    }
}
