package org.twinlux.core.splat;

import static org.twinlux.core.InputException.require;

import java.util.List;
import java.util.stream.IntStream;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.compile.Emitter;
import org.twinlux.core.path.PathParameters;
import org.twinlux.core.photon.KernelProfile;
import org.twinlux.core.scene.Film;

/**
 * The sizes that follow from a scene at rest, a film and the parameters. They hold for all frames.
 *
 * @param maxDepth of camera paths
 * @param bounces of photons
 * @param mappedLights the numbers of the lights that have a reflective shadow map, in the order of the maps
 * @param rsmLevels the levels of a map's pyramid below its root, so that it has 4 to this power texels
 */
public record SplatPlan(
        SplatParameters parameters,
        Film film,
        int maxDepth,
        int bounces,
        int photons,
        List<Integer> mappedLights,
        int rsmLevels,
        Lengths lengths,
        KernelProfile profile) {
    /** A frame must end, even in a hall of mirrors. */
    private static final int LONGEST_CAMERA_PATH = 32;

    private static final int MAX_STORED = (1 << 27) - 1;
    private static final int MAX_TEXELS = 1 << 24;

    /** In the scene's units. {@code horizon} is the distance at which the G-buffer puts the sky. */
    public record Lengths(float maxLength, float minRadius, float maxRadius, float radius, float horizon) {}

    /** One pass of the spatial filter. */
    public record Level(int spacing, Plane source, Plane target, boolean last) {}

    public SplatPlan {
        require(
                (long) photons * bounces <= MAX_STORED,
                "photons times bounces may be up to %d, not %d times %d",
                MAX_STORED,
                photons,
                bounces);
        require(
                (long) mappedLights.size() << (2 * rsmLevels) <= MAX_TEXELS,
                "%d reflective shadow maps of side %d are too many: lower rsm-size, or set first-segment=traced",
                mappedLights.size(),
                1 << rsmLevels);
    }

    public static SplatPlan of(CompiledScene scene, Film film, SplatParameters p) {
        int maxDepth = p.maxDepth() < 0 ? LONGEST_CAMERA_PATH : Math.min(p.maxDepth(), LONGEST_CAMERA_PATH);
        int bounces = Math.clamp(maxDepth - 2, 0, p.bounces());
        int photons = bounces == 0 ? 0 : p.photons() > 0 ? p.photons() : Math.ceilDiv(3 * film.pixels(), 2);
        List<Emitter> lights = scene.lights().emitters();
        boolean mapping = photons > 0 && p.firstSegment() == SplatParameters.FirstSegment.RSM;
        List<Integer> mapped = IntStream.range(0, lights.size())
                .filter(light -> mapping && lights.get(light).isDelta())
                .boxed()
                .toList();
        // About a dozen photons a texel, which gives 512 x 512 texels for three million.
        int levels = p.rsmSize() > 0
                ? log2(p.rsmSize())
                : Math.clamp(log2(photons / 8 / Math.max(mapped.size(), 1)) / 2, 5, 10);
        double diagonal = 2 * scene.bounds().radius();
        Lengths lengths = new Lengths(
                (float) (p.maxLength() * diagonal),
                (float) (p.minRadius() * diagonal),
                (float) (p.maxRadius() * diagonal),
                (float) (p.radius() * diagonal),
                (float) (1e4 * diagonal));
        return new SplatPlan(
                p, film, maxDepth, bounces, photons, mapped, levels, lengths, KernelProfile.named(p.kernel()));
    }

    /** Those of the path tracer that finds direct light, and all light that is seen in mirrors and through glass. */
    public PathParameters cameraPaths() {
        return PathParameters.ofCamera(maxDepth, true, PathParameters.Sampler.SOBOL);
    }

    /** The most photons that a frame can store. */
    public int capacity() {
        return photons * bounces;
    }

    public int texelsPerMap() {
        return 1 << (2 * rsmLevels);
    }

    public int texels() {
        return mappedLights.size() * texelsPerMap();
    }

    /** A cell, which photons are splatted into, is 2 to this power pixels wide. */
    public int cellShift() {
        return parameters.halfResolution() ? 1 : 0;
    }

    public int cellsX() {
        return Math.ceilDiv(film.width(), 1 << cellShift());
    }

    public int cellsY() {
        return Math.ceilDiv(film.height(), 1 << cellShift());
    }

    public int cells() {
        return cellsX() * cellsY();
    }

    public int tilesX() {
        return Math.ceilDiv(film.width(), parameters.tile());
    }

    public int tiles() {
        return tilesX() * Math.ceilDiv(film.height(), parameters.tile());
    }

    /** The passes alternate between two planes, so that the last one writes {@link Plane#SPATIAL}. */
    public List<Level> levels() {
        int count = parameters.spatialPasses();
        return IntStream.range(0, count)
                .mapToObj(i -> new Level(1 << i, i == 0 ? Plane.TEMPORAL : target(i - 1), target(i), i == count - 1))
                .toList();
    }

    /** The irradiance that is shaded. */
    public Plane filtered() {
        return parameters.spatialPasses() > 0 ? Plane.SPATIAL : Plane.TEMPORAL;
    }

    /** The irradiance that the next frame blends with. */
    public Plane remembered() {
        return parameters.historySource() == SplatParameters.HistorySource.SPATIAL ? filtered() : Plane.TEMPORAL;
    }

    private Plane target(int level) {
        return (parameters.spatialPasses() - level) % 2 == 1 ? Plane.SPATIAL : Plane.SCRATCH;
    }

    private static int log2(int value) {
        return 31 - Integer.numberOfLeadingZeros(value);
    }
}
