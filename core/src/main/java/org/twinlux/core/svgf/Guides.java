package org.twinlux.core.svgf;

/**
 * A frame's geometry, packed for taps.
 *
 * @param normals the normal that weighs taps, and the depth
 * @param surface the geometric normal, and the depth
 * @param marks the ID, the roughness and the depth's gradient
 */
public record Guides<B>(B normals, B surface, B marks) {}
