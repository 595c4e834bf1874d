package org.twinlux.cpu.splat;

/** One thread's part in a pass that writes each pixel once. */
interface PixelPass {
    /** {@code at} is where the pixel begins in a plane. */
    void run(int x, int y, int at);
}
