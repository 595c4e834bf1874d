package org.twinlux.gpu.lightmap;

import java.util.EnumMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.lightmap.Setting;
import org.twinlux.core.lightmap.Store;
import org.twinlux.gpu.vulkan.Buffer;
import org.twinlux.gpu.vulkan.Device;

/** The stores, the queue, and a copy of each table for as long as settings share its array. */
final class Memory implements AutoCloseable {
    private final Device device;
    private final Map<Store, Buffer> stores = new EnumMap<>(Store.class);
    private final IdentityHashMap<Object, Buffer> tables = new IdentityHashMap<>();

    /** The last setting's tables that the new one has not asked for yet. */
    private final IdentityHashMap<Object, Buffer> unclaimed = new IdentityHashMap<>();

    private @Nullable Buffer queue;

    Memory(Device device) {
        this.device = device;
    }

    /** Makes room for a setting. Its tables are asked for next, and then {@link #release} drops the others. */
    void prepare(Setting setting) {
        for (Store store : Store.values()) {
            long bytes = (long) Float.BYTES * setting.floats(store);
            Buffer old = stores.get(store);
            if (old == null || old.size() != bytes) {
                stores.put(store, Buffer.zeroed(device, bytes));
                if (old != null) {
                    old.close();
                }
            }
        }
        if (queue == null) {
            queue = Buffer.zeroed(device, (long) Integer.BYTES * setting.sites());
        }
        unclaimed.putAll(tables);
    }

    Buffer store(Store store) {
        return Objects.requireNonNull(stores.get(store));
    }

    Buffer queue() {
        return Objects.requireNonNull(queue);
    }

    Buffer table(int[] values) {
        return claim(values, () -> Buffer.of(device, values));
    }

    Buffer table(float[] values) {
        return claim(values, () -> Buffer.of(device, values));
    }

    void release() {
        unclaimed.forEach((values, buffer) -> {
            tables.remove(values);
            buffer.close();
        });
        unclaimed.clear();
    }

    private Buffer claim(Object values, Supplier<Buffer> upload) {
        unclaimed.remove(values);
        return tables.computeIfAbsent(values, _ -> upload.get());
    }

    @Override
    public void close() {
        stores.values().forEach(Buffer::close);
        tables.values().forEach(Buffer::close);
        if (queue != null) {
            queue.close();
        }
    }
}
