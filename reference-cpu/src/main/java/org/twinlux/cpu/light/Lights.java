package org.twinlux.cpu.light;

import org.jspecify.annotations.Nullable;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.compile.Emitter;
import org.twinlux.core.math.Cdf;
import org.twinlux.core.math.Var3;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.path.PathParameters;
import org.twinlux.cpu.surface.Surface;

/**
 * Draws directions towards the lights, and says what any other direction finds and how likely it was to be drawn. The
 * light tree also asks for the receiver's {@code side}: the normal of the only side on which it takes light, or zero.
 * A sample and the densities that it is weighed against must be given the same.
 */
public final class Lights {
    /** A point light may be placed exactly on a surface, so its shadow rays stop this share of the way short. */
    private static final float POINT_CLEARANCE = 0x1p-16f;

    /** The result of the last call that returned true. */
    public final LightSample sample = new LightSample();

    private final Emitter[] emitters;
    private final int skyIndex;
    private final Cdf picks;
    private final @Nullable TreePicks tree;
    private final Var3 bothSides = new Var3();
    private final AreaLights areas;
    private final Sky sky;
    private final Spots spots = new Spots();

    public Lights(CompiledScene scene, Cdf picks, boolean skyByImportance) {
        this(scene, picks, skyByImportance, false);
    }

    /** {@code picks} are the parameters' own. */
    public Lights(CompiledScene scene, Cdf picks, PathParameters parameters) {
        this(
                scene,
                picks,
                parameters.environmentSampling() == PathParameters.EnvironmentSampling.IMPORTANCE,
                parameters.picksByTree());
    }

    private Lights(CompiledScene scene, Cdf picks, boolean skyByImportance, boolean byTree) {
        emitters = scene.lights().emitters().toArray(Emitter[]::new);
        skyIndex = scene.lights().sky();
        this.picks = picks;
        tree = byTree ? new TreePicks(scene.lights(), emitters) : null;
        areas = new AreaLights(scene);
        sky = new Sky(skyByImportance);
    }

    /** For a receiver that takes light on both sides. */
    public boolean sample(Var3 from, int pick, int bitsU, int bitsV) {
        return sample(from, bothSides, pick, bitsU, bitsV);
    }

    /** Picks a light and a direction towards it, from three sets of 32 random bits. False if it finds no light. */
    public boolean sample(Var3 from, Var3 side, int pick, int bitsU, int bitsV) {
        boolean found = aim(from, side, pick, bitsU, bitsV);
        if (found) {
            read();
        }
        return found;
    }

    /** As {@link #sample}, but a sky's radiance is only settled by {@link #read}: its map misses the caches, and walls often hide it. */
    public boolean aim(Var3 from, Var3 side, int pick, int bitsU, int bitsV) {
        if (picks.isEmpty()) {
            return false;
        }
        if (tree != null) {
            return tree.pick(from, side, pick, bitsU) && aimAt(tree.light, tree.chance, from, tree.bitsU, bitsV);
        }
        int light = picks.choose(pick);
        return aimAt(light, picks.probability(light), from, bitsU, bitsV);
    }

    /** A direction towards one light, which the caller has picked with this probability. */
    public boolean sampleLight(int index, float probability, Var3 from, int bitsU, int bitsV) {
        boolean found = aimAt(index, probability, from, bitsU, bitsV);
        read();
        return found;
    }

    public void read() {
        if (sample.light == skyIndex) {
            sky.read(emitters[skyIndex], sample);
        }
    }

    private boolean aimAt(int index, float probability, Var3 from, int bitsU, int bitsV) {
        sample.light = index;
        sample.bitsU = bitsU;
        sample.pdf = 0;
        Emitter light = emitters[sample.light];
        sample.delta = false;
        sample.distant = false;
        switch (light) {
            case Emitter.Area area -> areas.sample(area, from, bitsU, bitsV, sample);
            case Emitter.SkyMap _, Emitter.ConstantSky _ -> {
                sample.distant = true;
                sky.aim(light, bitsU, bitsV, sample);
            }
            case Emitter.Directional sun -> {
                sample.delta = true;
                sample.distant = true;
                sample.pdf = 1;
                sample.direction.set(sun.towardsLight());
                sample.radiance.set(sun.irradiance());
            }
            case Emitter.Point point -> shineFrom(point.position(), point.intensity(), point.range(), from);
            case Emitter.Spot spot -> {
                shineFrom(spot.frame().origin(), spot.intensity(), spot.range(), from);
                spots.shape(spot, sample.direction, -1, sample.radiance);
            }
        }
        sample.density = sample.pdf;
        sample.pdf *= probability;
        return sample.pdf > 0 && sample.pdf < Float.POSITIVE_INFINITY;
    }

    /** For a receiver that takes light on both sides. */
    public boolean emitted(Surface surface, Var3 from, Var3 direction) {
        return emitted(surface, from, bothSides, direction);
    }

    /** The radiance and density of a surface that a ray from {@code from} met. False if it emits nothing that way. */
    public boolean emitted(Surface surface, Var3 from, Var3 side, Var3 direction) {
        sample.light = surface.part().light();
        if (sample.light < 0 || surface.normal.get().dot(direction.get()) >= 0) {
            return false;
        }
        Emitter.Area light = (Emitter.Area) emitters[sample.light];
        float pick = chanceOf(sample.light, surface.triangle(), from, side);
        sample.radiance.set(surface.textures.color(light.radiance()).get());
        sample.density = pick > 0 ? areas.density(light, surface, from) : 0;
        sample.pdf = pick * sample.density;
        return true;
    }

    /** For picks that do not depend on the receiver. */
    public boolean escaped(Var3 direction) {
        if (tree != null) {
            throw new IllegalStateException("the light tree needs to know the receiver");
        }
        return escaped(bothSides, bothSides, direction);
    }

    /** The radiance and density of a ray that left the scene. False if there is no sky. */
    public boolean escaped(Var3 from, Var3 side, Var3 direction) {
        if (skyIndex < 0) {
            return false;
        }
        sample.light = skyIndex;
        sky.evaluate(emitters[skyIndex], direction, sample);
        sample.density = sample.pdf;
        sample.pdf *= chanceOf(skyIndex, -1, from, side);
        return true;
    }

    private float chanceOf(int light, int triangle, Var3 from, Var3 side) {
        return tree != null ? tree.chanceOf(light, triangle, from, side) : picks.probability(light);
    }

    private void shineFrom(Vec3 position, Vec3 intensity, float range, Var3 from) {
        Vec3 span = position.minus(from.get());
        float distance2 = span.lengthSquared();
        sample.delta = true;
        float window = Emitter.window(distance2, range);
        sample.pdf = distance2 > 0 && window > 0 ? 1 : 0;
        sample.direction.set(span.normalized());
        sample.target.set(position.plus(-POINT_CLEARANCE, span));
        sample.radiance.set(intensity.times(window / distance2));
    }
}
