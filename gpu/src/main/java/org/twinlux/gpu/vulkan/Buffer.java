package org.twinlux.gpu.vulkan;

import static org.lwjgl.vulkan.VK10.VK_WHOLE_SIZE;
import static org.lwjgl.vulkan.VK10.vkCmdFillBuffer;

import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.ObjLongConsumer;
import org.twinlux.core.MachineException;
import org.twinlux.gpu.vulkan.Allocation.Place;

/** Memory that shaders reach by its address, through {@code GL_EXT_buffer_reference}. Sizes and offsets are in bytes. */
public final class Buffer implements AutoCloseable {
    /** Allocations are whole vec4s, and never empty, so that even an empty table has an address. */
    private static final int GRAIN = 16;

    private final Device device;
    private final long size;
    private final Lifetime lifetime;
    private final Allocation allocation;

    private Buffer(Device device, long size, Place place, Lifetime lifetime) {
        this.device = device;
        this.size = size;
        this.lifetime = lifetime;
        allocation = Allocation.create(device.handle, Math.max(1, Math.ceilDiv(size, GRAIN)) * GRAIN, place, lifetime);
        lifetime.onClose(() -> device.commands.forget(allocation.handle()));
    }

    public static Buffer zeroed(Device device, long size) {
        return create(device, size, Place.DEVICE, Buffer::clear);
    }

    /** Zeroed memory that the host reads and writes with no submission, but that is slow for shaders: for counters. */
    public static Buffer hostVisible(Device device, int size) {
        return create(device, size, Place.HOST, Buffer::clear);
    }

    public static Buffer of(Device device, int[] values) {
        return of(device, MemorySegment.ofArray(values));
    }

    public static Buffer of(Device device, float[] values) {
        return of(device, MemorySegment.ofArray(values));
    }

    /** The bytes from the position to the limit. */
    public static Buffer of(Device device, ByteBuffer bytes) {
        return of(device, MemorySegment.ofBuffer(bytes));
    }

    public static Buffer of(Device device, MemorySegment bytes) {
        return create(device, bytes.byteSize(), Place.DEVICE, buffer -> buffer.write(0, bytes));
    }

    private static Buffer create(Device device, long size, Place place, Consumer<Buffer> fill) {
        if (size < 0) {
            throw new IllegalArgumentException("a buffer of " + size + " bytes");
        }
        if (size > device.largestBuffer()) {
            throw new MachineException("a buffer of " + Allocation.mebibytes(size) + " is needed, but " + device.name()
                    + " allows at most " + Allocation.mebibytes(device.largestBuffer()));
        }
        return Lifetime.build(lifetime -> {
            Buffer buffer = new Buffer(device, size, place, lifetime);
            fill.accept(buffer);
            return buffer;
        });
    }

    public long size() {
        return size;
    }

    /** Valid until the buffer is closed. */
    public long address() {
        lifetime.use(() -> {});
        return allocation.address();
    }

    public void clear() {
        lifetime.use(() -> {
            MemorySegment mapped = allocation.mapped();
            if (mapped != null) {
                mapped.fill((byte) 0);
            } else {
                device.commands.defer(
                        allocation.handle(),
                        recording -> vkCmdFillBuffer(recording, allocation.handle(), 0, VK_WHOLE_SIZE, 0));
            }
        });
    }

    public void write(long offset, int[] values) {
        write(offset, MemorySegment.ofArray(values));
    }

    public void write(long offset, float[] values) {
        write(offset, MemorySegment.ofArray(values));
    }

    /** {@link MemorySegment#ofArray} and {@link MemorySegment#ofBuffer} wrap any other source. */
    public void write(long offset, MemorySegment source) {
        Objects.checkFromIndexSize(offset, source.byteSize(), size);
        lifetime.use(() -> {
            MemorySegment mapped = allocation.mapped();
            if (mapped != null) {
                mapped.asSlice(offset).copyFrom(source);
            } else {
                device.staging.upload(source, allocation.handle(), offset);
            }
        });
    }

    public int[] readInts(long offset, int count) {
        int[] values = new int[count];
        read(offset, MemorySegment.ofArray(values));
        return values;
    }

    public float[] readFloats(long offset, int count) {
        float[] values = new float[count];
        read(offset, MemorySegment.ofArray(values));
        return values;
    }

    /** Fills the whole target. */
    public void read(long offset, MemorySegment target) {
        inspect(offset, target.byteSize(), (piece, at) -> target.asSlice(at).copyFrom(piece));
    }

    /** Shows so many bytes to a reader with no copy on the heap, piece by piece. Each is valid only during its call. */
    public void inspect(long offset, long bytes, ObjLongConsumer<MemorySegment> reader) {
        Objects.checkFromIndexSize(offset, bytes, size);
        lifetime.use(() -> {
            MemorySegment mapped = allocation.mapped();
            if (mapped != null) {
                reader.accept(mapped.asSlice(offset, bytes), 0);
            } else {
                device.staging.download(allocation.handle(), offset, bytes, reader);
            }
        });
    }

    @Override
    public void close() {
        lifetime.close();
    }
}
