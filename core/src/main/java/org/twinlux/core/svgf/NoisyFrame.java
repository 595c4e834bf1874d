package org.twinlux.core.svgf;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.twinlux.core.Names;
import org.twinlux.core.image.Image;
import org.twinlux.core.math.Vec3;

/** A denoiser's input in the host's memory: each {@link FramePlane}, at {@code y * width + x}. It starts as zeros. */
public final class NoisyFrame {
    private static final float LARGEST_SAMPLE = 1e18f;
    private static final Signal[] SIGNALS = Signal.values();

    private final int width;
    private final int height;
    private final float[][] planes;

    public NoisyFrame(int width, int height) {
        this.width = width;
        this.height = height;
        planes = new float[FramePlane.COUNT][Math.multiplyExact(width, height)];
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public int pixels() {
        return width * height;
    }

    /** The array itself, to read or fill. */
    public float[] plane(FramePlane plane, int component) {
        return planes[plane.first() + component];
    }

    /** All the arrays, in the order of {@link FramePlane#first}. */
    public List<float[]> planes() {
        return List.of(planes);
    }

    public float get(FramePlane plane, int pixel, int component) {
        return plane(plane, component)[pixel];
    }

    /** Of a plane with three components. */
    public Vec3 vector(FramePlane plane, int pixel) {
        return new Vec3(get(plane, pixel, 0), get(plane, pixel, 1), get(plane, pixel, 2));
    }

    public void set(FramePlane plane, int pixel, Vec3 value) {
        set(plane, pixel, value.x(), value.y(), value.z());
    }

    public void set(FramePlane plane, int pixel, float value) {
        plane(plane, 0)[pixel] = value;
    }

    public void set(FramePlane plane, int pixel, float x, float y) {
        set(plane, pixel, x);
        plane(plane, 1)[pixel] = y;
    }

    public void set(FramePlane plane, int pixel, float x, float y, float z) {
        set(plane, pixel, x, y);
        plane(plane, 2)[pixel] = z;
    }

    /** Whether a signal's pixel is a sample: finite, and so small that its square is too. */
    public boolean isSampled(FramePlane signal, int pixel) {
        return Math.abs(get(signal, pixel, 0)) + Math.abs(get(signal, pixel, 1)) + Math.abs(get(signal, pixel, 2))
                < LARGEST_SAMPLE;
    }

    /** The picture without any filter. A missing sample counts as black. */
    public Image composed(Set<Signal> signals) {
        Image image = Image.black(width, height, 3);
        float[][] color = new float[3][pixels()];
        compose(signals, 0, pixels(), color, 0);
        for (int i = 0; i < image.values().length; i++) {
            image.values()[i] = color[i % 3][i / 3];
        }
        return image;
    }

    /** The same for a run of pixels, written to three planes from {@code at} on. */
    public void compose(Set<Signal> signals, int first, int count, float[][] color, int at) {
        for (int c = 0; c < 3; c++) {
            System.arraycopy(plane(FramePlane.EMISSION, c), first, color[c], at, count);
        }
        for (Signal signal : SIGNALS) {
            int end = signals.contains(signal) ? first + count : first;
            for (int pixel = first; pixel < end; pixel++) {
                if (isSampled(signal.plane(), pixel)) {
                    for (int c = 0; c < 3; c++) {
                        color[c][at + pixel - first] += get(signal.albedo(), pixel, c) * get(signal.plane(), pixel, c);
                    }
                }
            }
        }
    }

    /** A copy. Two components make three channels, the last of them 0. */
    public Image image(FramePlane plane) {
        Image image = Image.black(width, height, plane.components() == 1 ? 1 : 3);
        for (int component = 0; component < plane.components(); component++) {
            for (int pixel = 0; pixel < pixels(); pixel++) {
                image.values()[pixel * image.channels() + component] = get(plane, pixel, component);
            }
        }
        return image;
    }

    /** Every plane under its kebab-case name: the layers that outside denoisers get and {@code twinlux denoise} reads. */
    public Map<String, Image> layers() {
        Map<String, Image> layers = new LinkedHashMap<>();
        for (FramePlane plane : FramePlane.values()) {
            layers.put(Names.of(plane), image(plane));
        }
        return layers;
    }
}
