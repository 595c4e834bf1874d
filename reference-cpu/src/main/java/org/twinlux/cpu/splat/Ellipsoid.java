package org.twinlux.cpu.splat;

import org.twinlux.core.compile.View;
import org.twinlux.core.math.Floats;
import org.twinlux.core.math.Frame;
import org.twinlux.core.math.Var3;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.splat.SplatFrame;
import org.twinlux.core.splat.SplatParameters;
import org.twinlux.core.splat.SplatPlan;
import org.twinlux.cpu.camera.Projection;

/** A photon's kernel, and the cells that it may cover. */
final class Ellipsoid {
    private static final float MIN_LENGTH_SCALE = 0.1f;

    final Photon photon = new Photon();

    /** The photon's power over the kernel's area. */
    final Var3 irradiance = new Var3();

    /** Half of the axis across the photon's direction, and how much longer the one along it is. */
    float radius;

    float stretch;

    /** The first and last column and row of cells. */
    int left;

    int right;
    int top;
    int bottom;

    private final SplatPlan plan;
    private final SplatParameters parameters;
    private final Projection projection;
    private final PhotonStore store;
    private final Frame axes = new Frame();
    private float height;

    Ellipsoid(SplatFrame frame, PhotonStore store) {
        this.store = store;
        plan = frame.plan();
        parameters = plan.parameters();
        projection = new Projection(frame.view());
    }

    /** Shapes the kernel of a stored photon. False if the camera cannot see any of it. */
    boolean fit(int index) {
        store.load(index, photon);
        Vec3 screen = projection.toScreen(photon.position.get());
        if (screen.z() <= projection.view().nearClip()
                || !projection.faces(photon.position.get(), photon.normal.get())) {
            return false;
        }
        SplatPlan.Lengths lengths = plan.lengths();
        float byLength =
                parameters.lengthScaling() ? Math.clamp(photon.length / lengths.maxLength(), MIN_LENGTH_SCALE, 1f) : 1;
        float byDensity = parameters.densityScaling()
                ? Math.clamp(spacing(screen), lengths.minRadius(), lengths.maxRadius())
                : lengths.radius();
        float cos = photon.normal.get().dot(photon.wi.get());
        radius = byLength * byDensity * (float) parameters.kernelScale();
        stretch = parameters.stretchScaling() ? 1 / Math.max(cos, 1 / (float) parameters.maxStretch()) : 1;
        height = radius * (float) parameters.thickness();
        axes.set(photon.normal.get(), photon.wi.get());
        irradiance.set(photon.power.get().times(1 / (Floats.PI * stretch * radius * radius)));
        return bound();
    }

    /**
     * The squared distance from the centre, which is 1 on the surface. For two points it is that of their middle, at
     * the height of the higher one: a plane then loses no light, and a block across an edge gets none.
     */
    float distanceSquared(Vec3 near, Vec3 far) {
        Vec3 a = axes.toLocal(near.minus(photon.position.get()));
        Vec3 b = axes.toLocal(far.minus(photon.position.get()));
        float across = 0.5f / radius;
        float h = Math.max(Math.abs(a.z()), Math.abs(b.z())) / height;
        return new Vec3((a.x() + b.x()) * across / stretch, (a.y() + b.y()) * across, h).lengthSquared();
    }

    /** The radius of a disc that holds one of the nearest tile's photons. A tile at the border may be cut short. */
    private float spacing(Vec3 screen) {
        View view = projection.view();
        int tile = parameters.tile();
        int x = (int) Math.clamp(screen.x(), 0f, view.width() - 1f);
        int y = (int) Math.clamp(screen.y(), 0f, view.height() - 1f);
        int pixels = Math.min(tile, view.width() - x / tile * tile) * Math.min(tile, view.height() - y / tile * tile);
        return view.spanAt(screen.z())
                * view.pitch()
                * Floats.sqrt(pixels / (Floats.PI * Math.max(store.countAround(x, y), 1)));
    }

    /** Measures the ellipsoid against the planes of the nearest column and row of the screen. */
    private boolean bound() {
        View view = projection.view();
        Vec3 center = view.frame().pointToLocal(photon.position.get());
        Vec3 screen = projection.toScreen(photon.position.get());
        float x = Math.clamp(screen.x(), 0f, (float) view.width());
        float y = Math.clamp(screen.y(), 0f, (float) view.height());
        Vec3 sight = projection.sight(x, y);
        Vec3 forward = view.frame().inverse().row(2);
        float reachX = reach(view.frame().inverse().row(0).plus(-sight.x(), forward));
        float reachY = reach(view.frame().inverse().row(1).plus(-sight.y(), forward));
        Vec3 gap = projection.behind(x, y, center.z()).minus(center);
        float pixelsPerUnit =
                1 / (view.pitch() * view.spanAt(Math.max(center.z() - reach(forward), 1e-6f * center.z())));
        left = cell(x + (gap.x() - reachX) * pixelsPerUnit, view.width());
        right = cell(x + (gap.x() + reachX) * pixelsPerUnit, view.width());
        top = cell(y + (gap.y() - reachY) * pixelsPerUnit, view.height());
        bottom = cell(y + (gap.y() + reachY) * pixelsPerUnit, view.height());
        return Math.abs(gap.x()) < reachX && Math.abs(gap.y()) < reachY;
    }

    /** The greatest product of this vector with an offset from the centre. */
    private float reach(Vec3 direction) {
        return axes.toLocal(direction)
                .times(new Vec3(stretch * radius, radius, height))
                .length();
    }

    private int cell(float position, int size) {
        return (int) Math.clamp(position, 0f, size - 1f) >> plan.cellShift();
    }
}
