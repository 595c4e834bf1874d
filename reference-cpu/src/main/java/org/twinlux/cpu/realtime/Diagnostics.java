package org.twinlux.cpu.realtime;

import java.util.Arrays;
import java.util.List;
import org.twinlux.core.realtime.Sheet;

/** The layers that describe a pixel's paths. Those of a single number or direction show its first path. */
final class Diagnostics {
    private static final List<Sheet> LAYERS = List.of(
            Sheet.SHADOW,
            Sheet.REFLECTION,
            Sheet.DENSITY,
            Sheet.THROUGHPUT,
            Sheet.TIER,
            Sheet.CONFIDENCE,
            Sheet.REMOVED);

    private Diagnostics() {}

    static void clear(Sheets sheets, int pixel) {
        for (Sheet layer : LAYERS) {
            if (sheets.words(layer).length > 0) {
                Arrays.fill(sheets.words(layer), pixel * layer.words(), (pixel + 1) * layer.words(), 0);
            }
        }
    }
}
