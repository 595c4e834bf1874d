package org.twinlux.gpu.vulkan;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.WeakHashMap;
import org.lwjgl.Version;

/**
 * Compiles GLSL resources to optimised SPIR-V. Code is kept on disk by the hash of the preprocessed text: an edit never
 * meets stale code, and defines that a shader does not use make no new variant. That hash is kept too, by the hash of the
 * sources, so a start that finds both does not load the compiler.
 */
final class Shaders {
    private static final Map<ClassLoader, Map<ShaderSource, Code>> KNOWN = new WeakHashMap<>();

    /** Equal keys mean equal code. */
    record Code(String key, ByteBuffer spirv) {}

    private Shaders() {}

    static Code code(String path, Map<String, String> defines, Map<String, String> texts) {
        return Lifetime.locked(() -> KNOWN.computeIfAbsent(ShaderSource.loader(), _ -> new HashMap<>())
                .computeIfAbsent(new ShaderSource(path, Map.copyOf(defines), Map.copyOf(texts)), Shaders::load));
    }

    private static Code load(ShaderSource source) {
        String key = source.whole()
                .map(whole -> SpirvCache.USERS.get(
                        SpirvCache.key("sources for " + Version.getVersion(), whole.getBytes(UTF_8)),
                        () -> key(source).getBytes(UTF_8)))
                .map(known -> new String(known, UTF_8))
                .orElseGet(() -> key(source));
        byte[] spirv = SpirvCache.USERS.get(key, () -> ShaderCompiler.compile(source));
        return new Code(key, ByteBuffer.allocateDirect(spirv.length).put(spirv).flip());
    }

    private static String key(ShaderSource source) {
        return SpirvCache.key(Version.getVersion(), ShaderCompiler.preprocess(source));
    }
}
