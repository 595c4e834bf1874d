package org.twinlux.gpu.vulkan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.twinlux.core.MachineException;
import org.twinlux.gpu.testing.GpuTest;

@GpuTest
class BufferTest {
    private final Device device = Device.shared();

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void startsZeroedAndIsWrittenReadAndClearedInRanges(boolean hostVisible) {
        try (Buffer buffer = hostVisible ? Buffer.hostVisible(device, 20) : Buffer.zeroed(device, 20)) {
            buffer.write(4, new int[] {7, -8});
            buffer.write(16, new float[] {0.5f});
            assertThat(buffer.readInts(0, 4)).containsExactly(0, 7, -8, 0);
            assertThat(buffer.readFloats(16, 1)).containsExactly(0.5f);
            buffer.clear();
            assertThat(buffer.readInts(0, 5)).containsOnly(0);
        }
    }

    @Test
    void keepsMoreThanTheStagingBufferHolds() {
        int[] values = new Random(1).ints(Staging.BYTES / 2 + 5).toArray();
        try (Buffer buffer = Buffer.of(device, values)) {
            int[] read = buffer.readInts(12, values.length - 3);
            assertThat(Arrays.mismatch(read, Arrays.copyOfRange(values, 3, values.length)))
                    .isEqualTo(-1);
        }
    }

    @Test
    void takesTheRemainingBytesOfAByteBuffer() {
        try (Buffer buffer =
                Buffer.of(device, ByteBuffer.wrap(new byte[] {1, 2, 3, 4}).position(1))) {
            byte[] read = new byte[3];
            buffer.read(0, MemorySegment.ofArray(read));
            assertThat(buffer.size()).isEqualTo(3);
            assertThat(read).containsExactly(2, 3, 4);
        }
    }

    @Test
    void anEmptyTableHasAnAddress() {
        try (Buffer buffer = Buffer.of(device, new float[0])) {
            assertThat(buffer.address()).isNotZero();
        }
    }

    @Test
    void refusesRangesPastTheEndAndUseAfterClosing() {
        Buffer buffer = Buffer.zeroed(device, 8);
        assertThatThrownBy(() -> buffer.write(4, new int[2])).isInstanceOf(IndexOutOfBoundsException.class);
        assertThatThrownBy(() -> buffer.readInts(8, 1)).isInstanceOf(IndexOutOfBoundsException.class);
        buffer.close();
        buffer.close();
        assertThatThrownBy(buffer::address).isInstanceOf(IllegalStateException.class);
        assertThatThrownBy(() -> buffer.readInts(0, 1)).isInstanceOf(IllegalStateException.class);
    }

    @Test
    void aHugeBufferIsTheMachinesFailure() {
        assertThatThrownBy(() -> Buffer.zeroed(device, 1L << 44))
                .isInstanceOf(MachineException.class)
                .hasMessageContaining("16777216 MiB");
    }
}
