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

    /** Empty before the first frame. */
    private Map<String, B> kept = Map.of();

    private List<FrameSchedule.Layer<B>> layers = List.of();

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
        Deque<B> free = new ArrayDeque<>(buffers);
        free.removeAll(kept.values());
        FrameSchedule<B> schedule = new FrameSchedule<>(plan, kept, free, this::allocate, scale > 0 ? scale : 1, ratio);
        double[] seconds = passes.run(frame, schedule.guides, schedule.oldGuides, schedule.steps);
        kept = schedule.kept;
        layers = plan.setup().allLayers() ? schedule.layers : List.of();
        lastExposure = scale;
        return IntStream.range(0, seconds.length)
                .mapToObj(i -> Cost.ofSeconds(schedule.steps.get(i).pass(), seconds[i]))
                .reduce(Cost.NONE, Cost::plus);
    }

    @Override
    public Layers layers() {
        B color = kept.get(FrameSchedule.COLOR);
        if (color == null) {
            return Layers.of(Image.black(plan.setup().width(), plan.setup().height(), 3));
        }
        Map<B, float[]> read = new HashMap<>();
        Map<String, Image> named = new LinkedHashMap<>();
        for (FrameSchedule.Layer<B> layer : layers) {
            float[] values = read.computeIfAbsent(layer.buffer(), passes::read);
            named.put(layer.name(), image(values, layer.first(), layer.channels()));
        }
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
        List<String> names = kept.isEmpty() ? List.of() : FrameSchedule.keptNames(plan);
        ByteBuffer state = ByteBuffer.allocate(Math.toIntExact(bytes(names)));
        FloatBuffer values = state.putInt(FORMAT).putFloat(lastExposure).asFloatBuffer();
        names.forEach(name -> values.put(passes.read(Objects.requireNonNull(kept.get(name)))));
        return state.array();
    }

    @Override
    public void restore(byte[] bytes) {
        List<String> names = bytes.length == HEADER_BYTES ? List.of() : FrameSchedule.keptNames(plan);
        ByteBuffer state = ByteBuffer.wrap(bytes);
        require(bytes.length == bytes(names) && state.getInt() == FORMAT, "the saved state is not this denoiser's");
        lastExposure = state.getFloat();
        FloatBuffer values = state.asFloatBuffer();
        float[] one = new float[Passes.COMPONENTS * plan.setup().pixels()];
        kept = new HashMap<>();
        layers = List.of();
        for (String name : names) {
            B buffer = kept.size() < buffers.size() ? buffers.get(kept.size()) : allocate();
            values.get(one);
            passes.write(buffer, one);
            kept.put(name, buffer);
        }
    }

    private long bytes(List<String> names) {
        return HEADER_BYTES
                + (long) names.size()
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
