package org.twinlux.gpu.testing;

import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * Marks a test class, or a method beside its {@code @Test}, as needing a Vulkan device. Any message from the validation
 * layer fails it. A missing device or layer fails it if the environment variable {@code CI} is {@code true}; elsewhere
 * it is skipped, or run unvalidated, and {@code ./build} ends by saying so.
 */
@Target({ElementType.TYPE, ElementType.METHOD})
@Retention(RetentionPolicy.RUNTIME)
@Inherited
@Tag("gpu")
@ExtendWith(GpuExtension.class)
public @interface GpuTest {}
