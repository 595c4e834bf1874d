package org.twinlux.core.lightmap;

import org.twinlux.core.atlas.AtlasMap;
import org.twinlux.core.compile.CompiledScene;

/**
 * A scene with all that rays in it look up.
 *
 * @param moving for the world and then for each placement: 1 if the volume lights it, else 0
 */
public record Scenery(CompiledScene scene, AtlasMap map, LightHash lights, ProbeGrid grid, int[] moving) {}
