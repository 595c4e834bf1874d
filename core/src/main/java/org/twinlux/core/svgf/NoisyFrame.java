package org.twinlux.core.svgf;

import java.util.LinkedHashMap;
import java.util.Map;
import org.twinlux.core.Names;
import org.twinlux.core.image.Image;

/** A denoiser's input in the host's memory: each {@link FramePlane}, at {@code y * width + x}. It starts as zeros. */
public final class NoisyFrame {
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

    public float get(FramePlane plane, int pixel, int component) {
        return plane(plane, component)[pixel];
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
