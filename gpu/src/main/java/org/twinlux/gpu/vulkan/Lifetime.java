package org.twinlux.gpu.vulkan;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;

import java.nio.LongBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.SequencedSet;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import org.lwjgl.system.MemoryStack;
import org.twinlux.core.MachineException;

/**
 * Native objects that are destroyed together, and the lock around every native call.
 *
 * <p>NVIDIA's driver crashes a process that exits with a live instance, so a shutdown hook ends what is still open,
 * newest first. It also crashes unless the instance is destroyed by the thread that made it, so one thread that never
 * ends does both. A submission holds the lock until it has finished, so the hook always finds the device idle.
 */
final class Lifetime implements AutoCloseable {
    // Fair, or a render loop could keep the hook waiting for ever.
    private static final ReentrantLock LOCK = new ReentrantLock(true);
    private static final SequencedSet<Lifetime> OPEN = new LinkedHashSet<>();
    private static final ExecutorService OWNER = Executors.newSingleThreadExecutor(
            Thread.ofPlatform().name("vulkan").daemon().factory());
    private static boolean exiting;

    static {
        Runtime.getRuntime()
                .addShutdownHook(new Thread(() ->
                        CompletableFuture.runAsync(Lifetime::closeAll, OWNER).join()));
    }

    private final Deque<Runnable> destructors = new ArrayDeque<>();

    private Lifetime() {}

    /** Builds an owner of native objects, and destroys those already made if that fails. */
    static <T> T build(Function<Lifetime, T> constructor) {
        return locked(() -> {
            Lifetime lifetime = new Lifetime();
            OPEN.add(lifetime);
            try {
                return constructor.apply(lifetime);
            } catch (RuntimeException | Error failure) {
                lifetime.close();
                throw failure;
            }
        });
    }

    /** Runs the work on the thread that will close everything at exit. The caller must not hold the lock. */
    static <T> T onOwnerThread(Supplier<T> work) {
        try {
            return CompletableFuture.supplyAsync(() -> locked(work), OWNER).join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    static <T> T locked(Supplier<T> work) {
        LOCK.lock();
        try {
            if (exiting) {
                throw new MachineException("the Vulkan device was closed because the program is exiting");
            }
            return work.get();
        } finally {
            LOCK.unlock();
        }
    }

    /** Runs the work under the lock, while this lifetime's objects are sure to exist. */
    void use(Runnable work) {
        boolean open = locked(() -> {
            boolean alive = OPEN.contains(this);
            if (alive) {
                work.run();
            }
            return alive;
        });
        if (!open) {
            throw new IllegalStateException("a buffer or kernel was used after it was closed");
        }
    }

    void onClose(Runnable destructor) {
        destructors.push(destructor);
    }

    /** Calls a {@code vkCreate} function and returns the handle, which is destroyed on closing. */
    long create(String what, ToIntFunction<LongBuffer> create, LongConsumer destroy) {
        try (MemoryStack stack = stackPush()) {
            LongBuffer out = stack.longs(VK_NULL_HANDLE);
            Results.check(create.applyAsInt(out), "create " + what);
            long handle = out.get(0);
            onClose(() -> destroy.accept(handle));
            return handle;
        }
    }

    @Override
    public void close() {
        LOCK.lock();
        try {
            if (OPEN.remove(this)) {
                destructors.forEach(Runnable::run);
            }
        } finally {
            LOCK.unlock();
        }
    }

    private static void closeAll() {
        LOCK.lock();
        try {
            exiting = true;
            while (!OPEN.isEmpty()) {
                OPEN.getLast().close();
            }
        } finally {
            LOCK.unlock();
        }
    }
}
