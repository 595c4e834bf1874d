package org.twinlux.cpu.surface;

import org.twinlux.core.image.Texels;
import org.twinlux.core.math.Vec3;

/** A place between four texels: the offsets of their two columns and their two rows, and how far it lies across and down. */
public final class Patch {
    int left;
    int right;
    int top;
    int bottom;
    float across;
    float down;

    /** A word from each row. Reading many patches' words in one short loop lets their cache misses overlap. */
    public int touch(Texels texels) {
        int words = texels.encoding() == Texels.Encoding.FLOATS ? 3 : 1;
        return texels.words()[words * (top + left)] ^ texels.words()[words * (bottom + left)];
    }

    public Vec3 color(Texels texels) {
        Vec3 upper = texels.color(top + left).mix(texels.color(top + right), across);
        return upper.mix(texels.color(bottom + left).mix(texels.color(bottom + right), across), down);
    }
}
