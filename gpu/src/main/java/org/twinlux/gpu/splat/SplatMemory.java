package org.twinlux.gpu.splat;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.twinlux.core.splat.Plane;
import org.twinlux.core.splat.Planes;
import org.twinlux.core.splat.SplatPlan;
import org.twinlux.gpu.vulkan.Buffer;
import org.twinlux.gpu.vulkan.Device;
import org.twinlux.gpu.vulkan.Words;

/** The buffers that last for a whole run. */
final class SplatMemory implements AutoCloseable {
    private static final int TEXEL_WORDS = 13;
    private static final int PHOTON_WORDS = 8;
    private static final int CELL_WORDS = 8;
    private static final int CELL_SUM_WORDS = 12;

    final Planes<Buffer> planes;
    final Buffer counters;

    private final List<Buffer> buffers = new ArrayList<>();

    SplatMemory(Device device, SplatPlan plan, int lights) {
        Words maps = new Words();
        plan.mappedLights().forEach(maps::add);
        for (int light = 0; light < lights; light++) {
            maps.add(Collections.binarySearch(plan.mappedLights(), light));
        }
        try {
            buffers.add(Buffer.of(device, maps.toArray()));
            allocate(device, TEXEL_WORDS, plan.texels());
            allocate(device, 2, plan.texels());
            allocate(device, PHOTON_WORDS, plan.capacity());
            allocate(device, 1, plan.tiles());
            allocate(device, CELL_WORDS, plan.cells());
            allocate(device, CELL_SUM_WORDS, plan.cells());
            counters = allocate(device, 1, Counts.BYTES / Integer.BYTES);
            planes = new Planes<>(
                    () -> allocate(device, Plane.CHANNELS, plan.film().pixels()));
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    /** The arguments from {@code mappedLights} to {@code planes}. */
    void addTo(Words words) {
        buffers.subList(0, buffers.size() - planes.all().size()).forEach(words::add);
        planes.all().forEach(words::add);
    }

    @CanIgnoreReturnValue
    private Buffer allocate(Device device, int wordsEach, long count) {
        buffers.add(Buffer.zeroed(device, count * wordsEach * Integer.BYTES));
        return buffers.getLast();
    }

    @Override
    public void close() {
        buffers.forEach(Buffer::close);
    }
}
