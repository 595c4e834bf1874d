package org.twinlux.core.math;

import static org.twinlux.core.math.Floats.PI;
import static org.twinlux.core.math.Floats.safeSqrt;
import static org.twinlux.core.math.Floats.sqrt;
import static org.twinlux.core.math.Floats.square;

import org.twinlux.core.optics.GaussianSlopes;

/** A variable GGX or Beckmann distribution of facet normals m about +z, with Smith masking. */
public final class Microfacets {
    /** Below this, single precision no longer resolves the lobe. */
    public static final float MIN_ALPHA = 1e-4f;

    private boolean ggx;
    private float alphaX;
    private float alphaY;

    public void set(boolean ggx, float alphaX, float alphaY) {
        this.ggx = ggx;
        this.alphaX = Math.max(alphaX, MIN_ALPHA);
        this.alphaY = Math.max(alphaY, MIN_ALPHA);
    }

    /** Raises both alphas to this. */
    public void roughen(float alpha) {
        set(ggx, Math.max(alphaX, alpha), Math.max(alphaY, alpha));
    }

    public float smallerAlpha() {
        return Math.min(alphaX, alphaY);
    }

    /** D(m), for m above the horizon: facet area per unit of surface area and solid angle. */
    public float d(Vec3 m) {
        float slope2 = square(m.x() / alphaX) + square(m.y() / alphaY);
        float cos2 = m.z() * m.z();
        if (ggx) {
            return 1 / (PI * alphaX * alphaY * square(slope2 + cos2));
        }
        return slope2 < 80 * cos2 ? Floats.exp(-slope2 / cos2) / (PI * alphaX * alphaY * cos2 * cos2) : 0;
    }

    /** G1(w), from either side: the share of the facets that face w which are also seen from it. */
    public float g1(Vec3 w) {
        float across2 = square(alphaX * w.x()) + square(alphaY * w.y());
        float cos = Math.abs(w.z());
        return ggx ? 2 * cos / (cos + sqrt(cos * cos + across2)) : GaussianSlopes.masking(cos / sqrt(across2));
    }

    /** A normal seen from w, above the horizon. Its density is G1(w) D(m) (w . m) / w.z. */
    public Vec3 sampleVisible(Vec3 w, float u, float v) {
        Vec3 view = new Vec3(alphaX * w.x(), alphaY * w.y(), w.z()).normalized();
        float x;
        float y;
        float z;
        if (ggx) {
            // Dupuy and Benyoub 2023: a hemisphere's visible normals are halfway to a spherical cap.
            z = (1 - u) * (1 + view.z());
            Vec3 cap = Warps.circle(v, safeSqrt(1 - square(z - view.z())), 0);
            x = cap.x() + view.x();
            y = cap.y() + view.y();
        } else {
            float sin = sqrt(square(view.x()) + square(view.y()));
            float cosPhi = sin > 0 ? view.x() / sin : 1;
            float sinPhi = sin > 0 ? view.y() / sin : 0;
            float along = GaussianSlopes.sampleVisible(view.z(), sin, u);
            float across = GaussianSlopes.sample(v);
            x = sinPhi * across - cosPhi * along;
            y = -sinPhi * along - cosPhi * across;
            z = 1;
        }
        return new Vec3(alphaX * x, alphaY * y, z).normalized();
    }
}
