package org.twinlux.core.bvh;

/** A range of primitives, each with the box of the part of it that belongs here. Ranges may share their arrays. */
record References(float[] boxes, int[] ids, int start, int end) {
    int count() {
        return end - start;
    }

    References range(int from, int to) {
        return new References(boxes, ids, from, to);
    }

    /** Box 0 holds all the references, and box 1 their centres. */
    float[] bounds() {
        float[] bounds = Boxes.empty(2);
        for (int i = start; i < end; i++) {
            Boxes.add(bounds, 0, boxes, i);
            Boxes.add(bounds, 1, Boxes.center(boxes, i, 0), Boxes.center(boxes, i, 1), Boxes.center(boxes, i, 2));
        }
        return bounds;
    }

    void swap(int i, int j) {
        int id = ids[i];
        ids[i] = ids[j];
        ids[j] = id;
        for (int k = 0; k < 6; k++) {
            float value = boxes[6 * i + k];
            boxes[6 * i + k] = boxes[6 * j + k];
            boxes[6 * j + k] = value;
        }
    }
}
