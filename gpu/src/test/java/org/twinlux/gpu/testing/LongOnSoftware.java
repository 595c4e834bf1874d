package org.twinlux.gpu.testing;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * On a software device, which takes seconds to compile each variant of a shader, this GPU test runs only with the long
 * tests. It always runs on a real GPU, as does the CPU twin's turn of a test that both twins share.
 */
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
public @interface LongOnSoftware {}
