package org.twinlux.core.svgf;

import static org.twinlux.core.InputException.require;

import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.FileBytes;
import org.twinlux.core.image.Image;
import org.twinlux.core.image.Layers;
import org.twinlux.core.method.Cost;

/** SVGF and its built-in rivals on any backend: the history, the layers and the saved state. */
public final class FilterDenoiser<F, B> implements Denoiser<F> {
    private static final int FORMAT = 1;
    private static final int HEADER_BYTES = 2 * Integer.BYTES;

    private final FilterPlan plan;
    private final Passes<F, B> passes;
    private final List<B> buffers = new ArrayList<>();

    private @Nullable FrameSchedule<B> last;

    /** The last frame's, or 0 if it is unknown. */
    private float lastExposure;

    /** It closes the passes. */
    public FilterDenoiser(FilterPlan plan, Passes<F, B> passes) {
        this.plan = plan;
        this.passes = passes;
    }

    @Override
    public Cost denoise(F frame, boolean cut, double exposure) {
        float scale = plan.parameters().input().preExposure() ? (float) exposure : 1;
        scale = scale > 0 && Float.isFinite(scale) ? scale : 0;
        float ratio = cut || lastExposure == 0 ? 0 : scale / lastExposure;
        FrameSchedule<B> schedule = schedule(last == null ? Map.of() : last.kept, scale > 0 ? scale : 1, ratio);
        double[] seconds = passes.run(frame, schedule.guides, schedule.oldGuides, schedule.steps);
        last = schedule;
        lastExposure = scale;
        return IntStream.range(0, seconds.length)
                .mapToObj(i -> Cost.ofSeconds(schedule.steps.get(i).pass(), seconds[i]))
                .reduce(Cost.NONE, Cost::plus);
    }

    private FrameSchedule<B> schedule(Map<String, B> old, float exposure, float ratio) {
        Deque<B> free = new ArrayDeque<>(buffers);
        free.removeAll(old.values());
        return new FrameSchedule<>(plan, old, free, this::allocate, exposure, ratio);
    }

    @Override
    public Layers layers() {
        if (last == null) {
            return Layers.of(Image.black(plan.setup().width(), plan.setup().height(), 3));
        }
        Map<B, float[]> read = new HashMap<>();
        Map<String, Image> named = new LinkedHashMap<>();
        for (FrameSchedule.Layer<B> layer : last.shown()) {
            float[] values = read.computeIfAbsent(layer.buffer(), passes::read);
            named.put(layer.name(), image(values, layer.first(), layer.channels()));
        }
        B color = Objects.requireNonNull(last.kept.get(FrameSchedule.COLOR));
        return new Layers(image(passes.read(color), 0, 3), named);
    }

    private Image image(float[] values, int first, int channels) {
        Image image = Image.black(plan.setup().width(), plan.setup().height(), channels);
        for (int pixel = 0; pixel < image.pixels(); pixel++) {
            for (int channel = 0; channel < channels; channel++) {
                float value = values[Passes.COMPONENTS * pixel + first + channel];
                // The marks of pixels without a value are no variances.
                image.values()[channels * pixel + channel] = first == 3 ? Math.max(value, 0) : value;
            }
        }
        return image;
    }

    @Override
    public byte[] save() {
        List<B> lasting = last == null ? List.of() : last.lasting();
        require(bytes(lasting) < FileBytes.MOST, "the state of so large an image cannot be saved");
        ByteBuffer state = ByteBuffer.allocate((int) bytes(lasting));
        FloatBuffer values = state.putInt(FORMAT).putFloat(lastExposure).asFloatBuffer();
        lasting.forEach(buffer -> values.put(passes.read(buffer)));
        return state.array();
    }

    @Override
    public void restore(byte[] bytes) {
        FrameSchedule<B> schedule = bytes.length == HEADER_BYTES ? null : schedule(Map.of(), 1, 0);
        List<B> lasting = schedule == null ? List.of() : schedule.lasting();
        ByteBuffer state = ByteBuffer.wrap(bytes);
        require(bytes.length == bytes(lasting) && state.getInt() == FORMAT, "the saved state is not this denoiser's");
        last = schedule;
        lastExposure = state.getFloat();
        FloatBuffer values = state.asFloatBuffer();
        float[] one = new float[Passes.COMPONENTS * plan.setup().pixels()];
        for (B buffer : lasting) {
            values.get(one);
            passes.write(buffer, one);
        }
    }

    private long bytes(List<B> lasting) {
        return HEADER_BYTES
                + (long) lasting.size()
                        * Float.BYTES
                        * Passes.COMPONENTS
                        * plan.setup().pixels();
    }

    private B allocate() {
        buffers.add(passes.allocate());
        return buffers.getLast();
    }

    @Override
    public void close() {
        passes.close();
    }
}
