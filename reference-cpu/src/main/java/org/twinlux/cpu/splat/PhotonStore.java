package org.twinlux.cpu.splat;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.splat.SplatPlan;
import org.twinlux.cpu.camera.Projection;

/** A frame's photons in no particular order, and how many each tile of the screen shows. Any thread may add to it. */
final class PhotonStore {
    private final SplatPlan plan;
    private final int[] words;
    private final AtomicInteger size = new AtomicInteger();
    private final AtomicIntegerArray tiles;

    PhotonStore(SplatPlan plan) {
        this.plan = plan;
        words = new int[Photon.WORDS * plan.capacity()];
        tiles = new AtomicIntegerArray(plan.tiles());
    }

    void clear() {
        size.set(0);
        for (int tile = 0; tile < tiles.length(); tile++) {
            tiles.setPlain(tile, 0);
        }
    }

    /** Stores the photon, unless it is culled. */
    void offer(Photon photon, Projection projection) {
        Vec3 screen = projection.toScreen(photon.position.get());
        boolean shown = projection.shows(screen) && projection.faces(photon.position.get(), photon.normal.get());
        if (shown) {
            tiles.incrementAndGet(tile((int) screen.x(), (int) screen.y()));
        }
        if (shown || !plan.parameters().culling()) {
            photon.pack(words, Photon.WORDS * size.getAndIncrement());
        }
    }

    int size() {
        return size.get();
    }

    void load(int index, Photon photon) {
        photon.unpack(words, Photon.WORDS * index);
    }

    /** The photons in a pixel's tile. */
    int countAround(int x, int y) {
        return tiles.get(tile(x, y));
    }

    private int tile(int x, int y) {
        int side = plan.parameters().tile();
        return y / side * plan.tilesX() + x / side;
    }
}
