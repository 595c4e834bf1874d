package org.twinlux.experiments.results;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.twinlux.core.InputException;
import org.twinlux.experiments.text.Json;

/** Keys for stored work: the first 128 bits of SHA-256, in hexadecimal. */
public final class Hashes {
    private static final int BYTES = 16;
    private static final Map<Path, String> CODE = new ConcurrentHashMap<>();

    private Hashes() {}

    /** Of the parts as JSON, so maps among them must have a fixed order. */
    public static String of(Object... parts) {
        return hex(sha256().digest(Json.compact(parts).getBytes(StandardCharsets.UTF_8)));
    }

    /** Of the jars or class folders that the classes came from, shaders and other resources included. */
    public static String ofCode(Class<?>... classes) {
        return ofCode(Arrays.stream(classes).map(Hashes::origin));
    }

    /** Of all of twinlux and its libraries. */
    public static String ofClassPath() {
        return ofCode(Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .filter(entry -> new File(entry).exists())
                .map(Path::of));
    }

    private static String ofCode(Stream<Path> origins) {
        return of(origins.map(origin -> CODE.computeIfAbsent(origin, Hashes::ofTree))
                .sorted()
                .toList());
    }

    static String ofFile(Path file) {
        MessageDigest digest = sha256();
        try (InputStream in = new DigestInputStream(Files.newInputStream(file), digest)) {
            in.transferTo(OutputStream.nullOutputStream());
            return hex(digest.digest());
        } catch (IOException e) {
            throw new InputException("cannot read " + file + ": " + e, e);
        }
    }

    /** Of a file's contents, or of the names and contents of all files in a folder. */
    public static String ofTree(Path root) {
        try (Stream<Path> files = Files.walk(root.toRealPath())) {
            Path base = root.toRealPath();
            return of(files.filter(Files::isRegularFile)
                    .sorted()
                    .map(file -> List.of(base.relativize(file).toString(), ofFile(file)))
                    .toList());
        } catch (IOException e) {
            throw new InputException("cannot read " + root + ": " + e, e);
        }
    }

    private static Path origin(Class<?> type) {
        try {
            return Path.of(
                    type.getProtectionDomain().getCodeSource().getLocation().toURI());
        } catch (URISyntaxException e) {
            throw new IllegalStateException("cannot find the code of " + type, e);
        }
    }

    private static String hex(byte[] digest) {
        return HexFormat.of().formatHex(digest, 0, BYTES);
    }

    private static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every JVM has SHA-256", e);
        }
    }
}
