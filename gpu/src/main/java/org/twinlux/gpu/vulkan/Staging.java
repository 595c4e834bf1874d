package org.twinlux.gpu.vulkan;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.vkCmdCopyBuffer;
import static org.lwjgl.vulkan.VK10.vkCmdUpdateBuffer;

import java.lang.foreign.MemorySegment;
import java.util.Objects;
import java.util.function.ObjLongConsumer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkBufferCopy;
import org.lwjgl.vulkan.VkDevice;

/** Moves bytes between the host and device-local buffers, a piece at a time. Callers hold the lock. */
final class Staging {
    static final int BYTES = 16 << 20;

    /** The most that a command can carry itself. */
    private static final int INLINE_BYTES = 1 << 16;

    private final Commands commands;
    private final long buffer;
    private final MemorySegment mapped;

    Staging(VkDevice device, Commands commands, Lifetime lifetime) {
        this.commands = commands;
        Allocation allocation = Allocation.create(device, BYTES, Allocation.Place.HOST, lifetime);
        buffer = allocation.handle();
        mapped = Objects.requireNonNull(allocation.mapped());
    }

    void upload(MemorySegment source, long target, long offset) {
        long bytes = source.byteSize();
        if (bytes > 0 && bytes <= INLINE_BYTES && (bytes | offset) % Integer.BYTES == 0) {
            int[] words = new int[(int) bytes / Integer.BYTES];
            MemorySegment.ofArray(words).copyFrom(source);
            commands.defer(target, recording -> vkCmdUpdateBuffer(recording, target, offset, words));
            return;
        }
        for (long done = 0; done < source.byteSize(); done += BYTES) {
            long size = Math.min(BYTES, source.byteSize() - done);
            MemorySegment.copy(source, done, mapped, 0, size);
            copy(buffer, 0, target, offset + done, size);
        }
    }

    /** The reader gets each piece and its place among the bytes. */
    void download(long source, long offset, long bytes, ObjLongConsumer<MemorySegment> reader) {
        for (long done = 0; done < bytes; done += BYTES) {
            long size = Math.min(BYTES, bytes - done);
            copy(source, offset + done, buffer, 0, size);
            reader.accept(mapped.asSlice(0, size), done);
        }
    }

    private void copy(long source, long sourceOffset, long target, long targetOffset, long size) {
        try (MemoryStack stack = stackPush()) {
            var region = VkBufferCopy.calloc(1, stack)
                    .srcOffset(sourceOffset)
                    .dstOffset(targetOffset)
                    .size(size);
            commands.submit(recording -> vkCmdCopyBuffer(recording, source, target, region));
        }
    }
}
