package org.twinlux.experiments.verify;

/** A rectangle of pixels; y runs down from the top row. */
public record Region(int x, int y, int width, int height) {
    int pixels() {
        return width * height;
    }

    @Override
    public String toString() {
        return "x %d..%d, y %d..%d".formatted(x, x + width - 1, y, y + height - 1);
    }
}
