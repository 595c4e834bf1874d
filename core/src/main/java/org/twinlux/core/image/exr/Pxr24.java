package org.twinlux.core.image.exr;

import java.nio.ByteBuffer;

/** PXR24: deflated differences along each row, most significant bytes first. Floats lose their last byte. */
final class Pxr24 {
    private Pxr24() {}

    static void decode(ByteBuffer in, Block block) {
        int length = block.planes().stream()
                .mapToInt(plane -> plane.bits().length * storedBytes(plane))
                .sum();
        ByteBuffer rows = Bytes.wrap(Zip.inflate(in, length));
        block.forEachRow((plane, start) -> {
            int stored = storedBytes(plane);
            int dropped = 8 * (plane.type().bytes() - stored);
            int mask = -1 >>> (32 - 8 * stored);
            ByteBuffer row = Bytes.take(rows, (long) stored * plane.width());
            int sum = 0;
            for (int x = 0; x < plane.width(); x++) {
                int difference = 0;
                for (int i = 0; i < stored; i++) {
                    difference = (difference << 8) | (row.get(i * plane.width() + x) & 255);
                }
                sum += difference;
                plane.bits()[start + x] = (sum & mask) << dropped;
            }
        });
    }

    private static int storedBytes(Plane plane) {
        return plane.type() == Channel.Type.FLOAT ? 3 : plane.type().bytes();
    }
}
