package org.twinlux.gpu.vulkan;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.lwjgl.system.MemoryUtil.memUTF8;
import static org.lwjgl.util.shaderc.Shaderc.*;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.lwjgl.util.shaderc.Shaderc;
import org.lwjgl.util.shaderc.ShadercIncludeResolve;
import org.lwjgl.util.shaderc.ShadercIncludeResult;
import org.lwjgl.util.shaderc.ShadercIncludeResultRelease;
import org.twinlux.core.InputException;

/** Calls shaderc, which takes half a second to load and start. */
final class ShaderCompiler {
    /** Never released, since each new one parses the declarations of all of GLSL's built-in functions again. */
    private static final long COMPILER = shaderc_compiler_initialize();

    @FunctionalInterface
    private interface Step {
        long run(long compiler, ByteBuffer source, int kind, ByteBuffer name, ByteBuffer entry, long options);
    }

    private ShaderCompiler() {}

    static byte[] preprocess(ShaderSource variant) {
        return run(Shaderc::shaderc_compile_into_preprocessed_text, variant);
    }

    static byte[] compile(ShaderSource variant) {
        return run(Shaderc::shaderc_compile_into_spv, variant);
    }

    private static byte[] run(Step step, ShaderSource variant) {
        String path = variant.path();

        long options = shaderc_compile_options_initialize();
        try (Arena arena = Arena.ofConfined();
                var resolve =
                        ShadercIncludeResolve.create((_, name, _, _, _) -> include(memUTF8(name), variant, arena));
                var release = ShadercIncludeResultRelease.create((_, _) -> {})) {
            shaderc_compile_options_set_target_env(options, shaderc_target_env_vulkan, shaderc_env_version_vulkan_1_2);
            shaderc_compile_options_set_optimization_level(options, shaderc_optimization_level_performance);
            shaderc_compile_options_set_warnings_as_errors(options);
            shaderc_compile_options_set_include_callbacks(options, resolve, release, 0);
            new TreeMap<>(variant.defines())
                    .forEach((name, value) -> shaderc_compile_options_add_macro_definition(options, name, value));
            ByteBuffer name = arena.allocateFrom(path).asByteBuffer();
            ByteBuffer entry = arena.allocateFrom("main").asByteBuffer();
            return take(step.run(COMPILER, text(variant.main(), arena), shaderc_compute_shader, name, entry, options));
        } finally {
            shaderc_compile_options_release(options);
        }
    }

    private static byte[] take(long result) {
        try {
            if (shaderc_result_get_compilation_status(result) != shaderc_compilation_status_success) {
                String errors = String.valueOf(shaderc_result_get_error_message(result));
                throw new InputException(
                        "a shader does not compile:\n" + errors.indent(2).stripTrailing());
            }
            return MemorySegment.ofBuffer(Objects.requireNonNull(shaderc_result_get_bytes(result)))
                    .toArray(ValueLayout.JAVA_BYTE);
        } finally {
            shaderc_result_release(result);
        }
    }

    /** The address of shaderc's answer to an include. With no name, its content is an error message. */
    private static long include(String path, ShaderSource variant, Arena arena) {
        Optional<String> source = variant.included(path);
        return ShadercIncludeResult.create(
                        arena.allocate(ShadercIncludeResult.SIZEOF, Long.BYTES).address())
                .source_name(text(source.isPresent() ? path : "", arena))
                .content(text(source.map(body -> guarded(path, body)).orElse(ShaderSource.missing(path)), arena))
                .address();
    }

    /** GLSL has no {@code #pragma once}, so every included file gets a guard. */
    private static String guarded(String path, String body) {
        String guard = "INCLUDED_" + HexFormat.of().formatHex(path.getBytes(UTF_8));
        return "#ifndef " + guard + "\n#define " + guard + "\n#line 1\n" + body + "\n#endif\n";
    }

    private static ByteBuffer text(String text, Arena arena) {
        MemorySegment terminated = arena.allocateFrom(text);
        return terminated.asSlice(0, terminated.byteSize() - 1).asByteBuffer();
    }
}
