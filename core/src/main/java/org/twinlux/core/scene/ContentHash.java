package org.twinlux.core.scene;

import java.lang.reflect.RecordComponent;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.IdentityHashMap;
import java.util.List;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.Records;
import org.twinlux.core.image.Texels;

/** SHA-256 of what a scene contains. It walks the records themselves, so a new field cannot be forgotten. */
public final class ContentHash {
    private static final int CHUNK = 1 << 14;

    /** Meshes, textures and groups are often shared, and are then hashed once. */
    private final IdentityHashMap<Object, byte[]> known = new IdentityHashMap<>();

    /** Covers the camera, geometry, materials, lights and animation, but not names, the film or other settings. */
    public static String of(Scene scene) {
        return new ContentHash().next(scene);
    }

    /** The same, without hashing again what earlier scenes shared with this one. */
    public String next(Scene scene) {
        List<?> frame = List.of(scene.camera(), scene.shapes(), scene.instances(), scene.lights());
        List<?> all = scene.animation().isStill() ? frame : List.of(frame, scene.animation());
        return HexFormat.of().formatHex(hash(all));
    }

    private byte[] hash(@Nullable Object value) {
        byte[] hash = known.get(value);
        if (hash == null) {
            MessageDigest digest = sha256();
            feed(digest, value);
            hash = digest.digest();
            known.put(value, hash);
        }
        return hash;
    }

    private void feed(MessageDigest digest, @Nullable Object value) {
        switch (value) {
            case List<?> list -> list.forEach(element -> digest.update(hash(element)));
            case Texels texels -> feed(digest, List.of(texels.width(), texels.encoding(), texels.words()));
            case Vector3dc v -> feed(digest, List.of(v.x(), v.y(), v.z()));
            case Record record -> {
                feed(digest, record.getClass().getSimpleName());
                for (RecordComponent component : Records.components(record.getClass())) {
                    if (component.getType() != String.class) {
                        digest.update(hash(read(component, record)));
                    }
                }
            }
            case int[] words -> {
                ByteBuffer bytes = ByteBuffer.allocate(4 * Math.min(CHUNK, words.length));
                for (int from = 0; from < words.length; from += CHUNK) {
                    int count = Math.min(CHUNK, words.length - from);
                    bytes.asIntBuffer().put(words, from, count);
                    digest.update(bytes.array(), 0, 4 * count);
                }
            }
            case float[] floats -> {
                int[] words = new int[floats.length];
                Arrays.setAll(words, i -> Float.floatToRawIntBits(floats[i]));
                feed(digest, words);
            }
            case null, default -> digest.update(String.valueOf(value).getBytes(StandardCharsets.UTF_8));
        }
    }

    private static @Nullable Object read(RecordComponent component, Record record) {
        try {
            return component.getAccessor().invoke(record);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("cannot read " + component, e);
        }
    }

    public static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every JVM has SHA-256", e);
        }
    }
}
