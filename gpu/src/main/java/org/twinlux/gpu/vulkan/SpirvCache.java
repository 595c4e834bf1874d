package org.twinlux.gpu.vulkan;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.function.Supplier;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.twinlux.core.AtomicFiles;
import org.twinlux.core.CacheHome;
import org.twinlux.core.InputException;
import org.twinlux.core.MachineException;
import org.twinlux.core.scene.ContentHash;

/** Compiled shaders on disk. Processes may share it, since each file appears whole, and gzip's checksum guards it. */
record SpirvCache(Path folder) {
    /** The number is the format's, and that of the compiler's options. */
    static final SpirvCache USERS = new SpirvCache(CacheHome.of(System.getenv()).resolve("spirv-1"));

    static String key(String compiler, byte[] text) {
        var digest = ContentHash.sha256();
        digest.update((compiler + "\n").getBytes(UTF_8));
        return HexFormat.of().formatHex(digest.digest(text));
    }

    /** A cache that is damaged or cannot be written only costs the time to compile. */
    byte[] get(String key, Supplier<byte[]> compile) {
        Path file = folder.resolve(key + ".gz");
        try (InputStream stored = Files.newInputStream(file);
                InputStream in = new GZIPInputStream(stored)) {
            return in.readAllBytes();
        } catch (IOException absentOrDamaged) {
            return store(file, compile.get());
        }
    }

    private static byte[] store(Path file, byte[] code) {
        try {
            AtomicFiles.write(file, out -> {
                try (GZIPOutputStream zipped = new GZIPOutputStream(out)) {
                    zipped.write(code);
                }
            });
            return code;
        } catch (InputException | MachineException unwritable) {
            return code;
        }
    }
}
