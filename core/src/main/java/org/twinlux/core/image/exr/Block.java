package org.twinlux.core.image.exr;

import java.nio.ByteBuffer;
import java.util.List;

/** The samples of all channels in a box of pixels. A codec fills one from a chunk of the file. */
record Block(Box box, List<Plane> planes) {
    @FunctionalInterface
    interface RowVisitor {
        /** The row begins at {@code start} in the plane's bits. */
        void visit(Plane plane, int start);
    }

    static Block of(Box box, List<Channel> channels) {
        return new Block(box, channels.stream().map(c -> Plane.of(c, box)).toList());
    }

    /** The uncompressed size. */
    int bytes() {
        return planes.stream().mapToInt(Plane::bytes).reduce(0, Math::addExact);
    }

    /** In the order of uncompressed data: by scan line, and within that by channel. */
    void forEachRow(RowVisitor visitor) {
        for (int line = 0; line < box.height(); line++) {
            int y = box.y() + line;
            for (Plane plane : planes) {
                int sampling = plane.channel().ySampling();
                if (y % sampling == 0) {
                    visitor.visit(plane, (y / sampling - plane.box().y()) * plane.width());
                }
            }
        }
    }

    void readUncompressed(ByteBuffer in) {
        forEachRow((plane, start) -> plane.read(in, start, plane.width()));
    }
}
