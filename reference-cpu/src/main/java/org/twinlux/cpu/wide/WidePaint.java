package org.twinlux.cpu.wide;

import java.util.stream.Stream;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.compile.TriangleTable;
import org.twinlux.core.image.Texels;
import org.twinlux.core.scene.Texture;
import org.twinlux.cpu.rows.Row3;
import org.twinlux.cpu.rows.Rows;
import org.twinlux.cpu.surface.Patch;
import org.twinlux.cpu.surface.Surface;

/** Reads the main colours that vary. All bitmaps are located before any is read, since most reads miss the caches. */
final class WidePaint {
    private final Rows rows;
    private final Finishes finishes;
    private final Surface point;

    /** For each bitmap that was located. */
    private final Patch[] patches =
            Stream.generate(Patch::new).limit(Rows.LANES).toArray(Patch[]::new);

    private final Texels[] texels = new Texels[Rows.LANES];
    private final int[] lanes = new int[Rows.LANES];

    /** Never read: it keeps the JIT from dropping the loads. */
    int touched;

    WidePaint(Rows rows, CompiledScene scene, Finishes finishes) {
        this.rows = rows;
        this.finishes = finishes;
        point = new Surface(scene);
    }

    void paint(WideSurface surface, Row3 color) {
        int count = 0;
        for (int lane = 0; lane < rows.count; lane++) {
            Texture texture = finishes.textures[surface.tags[lane] >> TriangleTable.TAG_PART_SHIFT];
            if (texture == null) {
                continue;
            }
            point.findUv(surface.triangles[lane], surface.b1.lanes[lane], surface.b2.lanes[lane]);
            if (texture instanceof Texture.Bitmap bitmap && bitmap.interpolation() != Texture.Interpolation.NEAREST) {
                point.textures.locate(bitmap, bitmap.texels(), patches[count]);
                texels[count] = bitmap.texels();
                lanes[count++] = lane;
            } else {
                color.set(lane, point.textures.color(texture).get());
            }
        }
        read(count, color);
    }

    private void read(int count, Row3 color) {
        for (int i = 0; i < count; i++) {
            touched ^= patches[i].touch(texels[i]);
        }
        for (int i = 0; i < count; i++) {
            color.set(lanes[i], patches[i].color(texels[i]));
        }
    }
}
