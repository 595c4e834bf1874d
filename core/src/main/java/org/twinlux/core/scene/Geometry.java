package org.twinlux.core.scene;

/** A surface in its own coordinates. */
public sealed interface Geometry permits Mesh, Quadric {}
