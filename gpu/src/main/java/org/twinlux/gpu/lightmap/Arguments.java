package org.twinlux.gpu.lightmap;

import java.util.List;
import org.twinlux.core.atlas.Atlas;
import org.twinlux.core.atlas.AtlasMap;
import org.twinlux.core.lightmap.LightHash;
import org.twinlux.core.lightmap.LightmapParameters;
import org.twinlux.core.lightmap.ProbeGrid;
import org.twinlux.core.lightmap.Scenery;
import org.twinlux.core.lightmap.Setting;
import org.twinlux.core.lightmap.Store;
import org.twinlux.gpu.scene.GpuScene;
import org.twinlux.gpu.scene.Layouts;
import org.twinlux.gpu.vulkan.Buffer;
import org.twinlux.gpu.vulkan.Words;

/** Writes the block of {@code lightmap/arguments.glsl}. */
record Arguments(Setting setting, Memory memory, Buffer counters) {
    Words of(Scenery scenery, GpuScene scene) {
        Words words = scene.arguments();
        Layouts.add(words, setting.view());
        add(words, scenery.map());
        add(words, scenery.lights());
        words.add(memory.table(scenery.moving()));
        addAtlas(words, false);
        addAtlas(words, true);
        for (Store store : Store.values()) {
            words.add(memory.store(store));
        }
        words.add(memory.queue()).add(counters);
        ProbeGrid grid = scenery.grid();
        words.add(grid.first()).add(grid.spacing());
        words.add(grid.countX()).add(grid.countY()).add(grid.countZ());
        addSwitches(words, setting.parameters());
        return words;
    }

    private void add(Words words, AtlasMap map) {
        words.add(memory.table(map.placements())).add(memory.table(map.patches()));
        words.add(memory.table(map.corners()));
        words.add(memory.table(map.kinds())).add(memory.table(map.transforms()));
    }

    private void add(Words words, LightHash hash) {
        words.add(memory.table(hash.lists())).add(memory.table(hash.kinds()));
        words.add(memory.table(hash.extents())).add(hash.size()).add(hash.cellsPerUnit());
    }

    private void addAtlas(Words words, boolean ofCaches) {
        Atlas atlas = setting.atlas(ofCaches);
        words.add(memory.store(setting.openings(ofCaches)));
        words.add(memory.table(atlas.charts())).add(memory.table(atlas.chartPlacements()));
        words.add(memory.table(atlas.firstLocations())).add(memory.table(atlas.locationTriangles()));
        words.add(memory.table(atlas.locationPoints())).add(atlas.width()).add(atlas.height());
    }

    private void addSwitches(Words words, LightmapParameters p) {
        words.add(p.maps().harmonics()).add(p.paths().maxDepth()).add(p.paths().lastVertex());
        words.add(setting.baked().lights().present()).add(setting.gathered()).add(setting.cached());
        words.add(p.lighting().areaSamples());
        words.add(p.schedule().viewStride()).add(p.schedule().minBuckets());
        words.add((float) p.schedule().tolerance()).add((float) p.maps().aoRange());
        List.of(
                        p.paths().cosine(),
                        p.paths().roulette(),
                        p.paths().dropBuried(),
                        p.schedule().culling())
                .forEach(on -> words.add(on ? 1 : 0));
    }
}
