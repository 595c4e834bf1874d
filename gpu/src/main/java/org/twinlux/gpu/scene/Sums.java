package org.twinlux.gpu.scene;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.twinlux.core.math.Cdf;
import org.twinlux.gpu.vulkan.Buffer;
import org.twinlux.gpu.vulkan.Words;

/** The running sums of several distributions, end to end. A sky's are large, so they are copied only to be sent. */
final class Sums {
    private final List<int[]> tables = new ArrayList<>();
    private int size;

    /** Returns where it begins. */
    @CanIgnoreReturnValue
    int add(Cdf cdf) {
        tables.add(cdf.sums());
        size += cdf.sums().length;
        return size - cdf.sums().length;
    }

    int size() {
        return size;
    }

    Words words() {
        Words words = new Words();
        tables.forEach(words::add);
        return words;
    }

    /** Overwrites the tables that differ from {@code old}'s, which are of the same sizes. Returns the bytes written. */
    long update(Buffer buffer, Sums old) {
        long written = 0;
        long end = 0;
        Words run = new Words();
        for (int i = 0; i <= tables.size(); i++) {
            if (i < tables.size() && !Arrays.equals(tables.get(i), old.tables.get(i))) {
                run.add(tables.get(i));
                end += tables.get(i).length;
                continue;
            }
            if (run.size() > 0) {
                buffer.write(Integer.BYTES * (end - run.size()), run.toArray());
                written += run.size();
                run = new Words();
            }
            end += i < tables.size() ? tables.get(i).length : 0;
        }
        return Integer.BYTES * written;
    }
}
