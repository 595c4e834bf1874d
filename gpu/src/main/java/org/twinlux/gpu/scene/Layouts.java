package org.twinlux.gpu.scene;

import org.twinlux.core.compile.Motion;
import org.twinlux.core.compile.View;
import org.twinlux.core.math.Affine;
import org.twinlux.core.math.Mat3;
import org.twinlux.gpu.vulkan.Words;

/** Writes the small structs that several tables and kernels hold. */
public final class Layouts {
    private Layouts() {}

    public static void add(Words words, View view) {
        words.add(view.width()).add(view.height());
        add(words, view.frame());
        words.add(view.left()).add(view.top()).add(view.pitch()).add(view.divergence());
        words.add(view.apertureRadius()).add(view.focusDistance());
        words.add(view.nearClip()).add(view.farClip()).add(view.filterRadius());
    }

    public static void add(Words words, Affine frame) {
        addColumns(words, frame.linear());
        addColumns(words, frame.inverse());
        words.add(frame.origin());
    }

    /** A table of its maps. */
    public static int[] words(Motion motion) {
        Words words = new Words();
        motion.backwards().forEach(map -> add(words, map));
        return words.toArray();
    }

    private static void addColumns(Words words, Mat3 matrix) {
        for (int column = 0; column < 3; column++) {
            for (int row = 0; row < 3; row++) {
                words.add(matrix.row(row).get(column));
            }
        }
    }
}
