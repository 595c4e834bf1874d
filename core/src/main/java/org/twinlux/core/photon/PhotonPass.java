package org.twinlux.core.photon;

import org.apache.commons.math3.special.Gamma;
import org.twinlux.core.compile.View;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.method.Job;

/**
 * What one pass depends on, besides the seed. The kernel's radius at a point is {@code radius} plus {@code spread} times
 * its distance from the {@code eye}.
 *
 * @param reach the radius of a ball that holds the kernel, over the kernel's radius
 * @param firstPhoton the photons of all passes are numbered through, and are the points of one sequence
 */
public record PhotonPass(Vec3 eye, float radius, float spread, float reach, int photons, long firstPhoton) {
    /** A kernel must not reach round to the camera, however few the pixels. */
    private static final double MAX_SPREAD = 0.25;

    /** Of the scene's radius. A smaller kernel is lost in the rounding of positions. */
    private static final double MIN_RADIUS = 1e-6;

    /** Pass {@code index}, from 0. */
    public static PhotonPass of(Job job, View view, PhotonParameters parameters, int index) {
        double widening = parameters.equalBlur()
                ? Math.sqrt(KernelProfile.named("box").secondMoment()
                        / KernelProfile.named(parameters.kernel()).secondMoment())
                : 1;
        double shrinking = Math.sqrt(areaRatio(parameters.alpha(), index));
        double footprint = parameters.radius() > 0 ? 0 : parameters.footprint() * view.pitch();
        double spread = Math.min(widening * footprint * view.divergence(), MAX_SPREAD);
        double radius = Math.max(
                widening * shrinking * (parameters.radius() + footprint * view.spanAt(0)),
                MIN_RADIUS * job.scene().bounds().radius());
        double reach =
                parameters.support() == PhotonParameters.Support.DISC ? Math.hypot(1, parameters.flattening()) : 1;
        int photons = parameters.photonsPerPass(job.film());
        return new PhotonPass(
                view.frame().origin(),
                (float) radius,
                (float) (shrinking * spread),
                (float) reach,
                photons,
                (long) index * photons);
    }

    /** The squared radius over the first one: the product of (i + alpha) / (i + 1) for i from 1 to {@code index}. */
    static double areaRatio(double alpha, int index) {
        return Math.exp(Gamma.logGamma(index + 1.0 + alpha) - Gamma.logGamma(index + 2.0) - Gamma.logGamma(1 + alpha));
    }

    /** The kernel's radius at this distance from the eye. */
    public float radiusAt(float distance) {
        return radius + spread * distance;
    }
}
