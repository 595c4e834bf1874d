package org.twinlux.cpu.photon;

import static org.twinlux.core.math.Floats.PI;

import org.twinlux.core.math.Floats;
import org.twinlux.core.math.Var3;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.photon.KernelProfile;
import org.twinlux.core.photon.PhotonParameters;
import org.twinlux.cpu.bsdf.Bsdf;
import org.twinlux.cpu.path.Tail;
import org.twinlux.cpu.surface.Surface;

/**
 * The density estimate, (1 / N) sum f flux K. It takes over all of a rough BSDF, and the diffuse base of a glossy one,
 * whose highlight few photons would fall into.
 */
final class Gatherer implements Tail {
    private static final float DISC_MIN_COS = 0.70710677f;

    private final PhotonMap map;
    private final PhotonGrid grid;
    private final PhotonParameters parameters;
    private final KernelProfile profile;
    private final float heightWeight;
    private final Var3 center = new Var3();
    private final Var3 normal = new Var3();
    private final Var3 wi = new Var3();
    private final Var3 sum = new Var3();
    private float radius;
    private int segmentsLeft;

    Gatherer(PhotonMap map, PhotonGrid grid, PhotonParameters parameters, KernelProfile profile) {
        this.map = map;
        this.grid = grid;
        this.parameters = parameters;
        this.profile = profile;
        heightWeight = parameters.heightWeight();
    }

    @Override
    public void estimate(Surface surface, Bsdf bsdf, int depth, Var3 radiance) {
        segmentsLeft = parameters.photonSegments() - (depth - 1);
        if (segmentsLeft < 2 || (isGlossy(bsdf) && !bsdf.hasBase())) {
            radiance.fill(0);
            return;
        }
        center.set(surface.position.get());
        normal.set(surface.normal.get());
        float distance = grid.distance(center);
        radius = grid.pass().radiusAt(distance);
        float reach = radius * grid.pass().reach();
        sum.fill(0);
        for (int level = grid.level(distance - reach); level <= grid.level(distance + reach); level++) {
            int firstX = PhotonGrid.cell(center.x - reach, level);
            int cells = PhotonGrid.cell(center.x + reach, level) - firstX + 1;
            int lastY = PhotonGrid.cell(center.y + reach, level);
            int lastZ = PhotonGrid.cell(center.z + reach, level);
            for (int z = PhotonGrid.cell(center.z - reach, level); z <= lastZ; z++) {
                for (int y = PhotonGrid.cell(center.y - reach, level); y <= lastY; y++) {
                    searchRow(PhotonGrid.row(level, y, z), firstX, cells, bsdf);
                }
            }
        }
        radiance.set(sum.get().times(1 / (PI * radius * radius * grid.pass().photons())));
    }

    @Override
    public void onward(Bsdf bsdf, Var3 share) {
        if (isGlossy(bsdf)) {
            Vec3 whole = bsdf.value.get();
            share.set(whole.minus(bsdf.diffuse.get()).over(whole.plus(Vec3.all(Float.MIN_NORMAL))));
        } else {
            share.fill(0);
        }
    }

    private boolean isGlossy(Bsdf bsdf) {
        return bsdf.roughness() <= (float) parameters.glossy();
    }

    private void searchRow(int row, int firstX, int cells, Bsdf bsdf) {
        int first = grid.bucket(row, firstX);
        int wrapped = first + cells - grid.buckets();
        search(row, map.starts[first], map.starts[Math.min(first + cells, grid.buckets())], bsdf);
        if (wrapped > 0) {
            search(row, 0, map.starts[wrapped], bsdf);
        }
    }

    private void search(int row, int start, int end, Bsdf bsdf) {
        float[] photons = map.values;
        float reach2 = Floats.square(radius * grid.pass().reach());
        for (int at = Photons.STRIDE * start; at < Photons.STRIDE * end; at += Photons.STRIDE) {
            if (Vec3.load(photons, at).minus(center.get()).lengthSquared() < reach2
                    && Float.floatToRawIntBits(photons[at + Photons.ROW]) == row
                    && (int) photons[at + Photons.SEGMENTS] <= segmentsLeft) {
                add(photons, at, bsdf);
            }
        }
    }

    private void add(float[] photons, int at, Bsdf bsdf) {
        Vec3 offset = Vec3.load(photons, at).minus(center.get()).times(1 / radius);
        Vec3 landedOn = Vec3.load(photons, at + Photons.NORMAL);
        float height2 = Floats.square(offset.dot(normal.get()));
        float t2 = Floats.positive(offset.lengthSquared() - height2);
        if (parameters.support() != PhotonParameters.Support.DISC) {
            t2 += heightWeight * height2;
        } else if (heightWeight * height2 >= 1 || Math.abs(landedOn.dot(normal.get())) < DISC_MIN_COS) {
            return;
        }
        if (t2 >= 1) {
            return;
        }
        wi.set(Vec3.load(photons, at + Photons.WI));
        bsdf.evaluate(wi);
        // The photons' density holds the geometric cosine already. A neighbouring facet's keeps the ratio bounded.
        float cos =
                Math.max(Math.abs(wi.get().dot(normal.get())), Math.abs(wi.get().dot(landedOn)));
        Var3 taken = isGlossy(bsdf) ? bsdf.diffuse : bsdf.value;
        float weight = profile.weight(t2) / (cos + Float.MIN_NORMAL);
        sum.add(taken.get().times(weight).times(Vec3.load(photons, at + Photons.FLUX)));
    }
}
