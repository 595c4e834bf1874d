package org.twinlux.cpu;

import static org.twinlux.core.path.Dimensions.BLOCK;

import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.math.Var3;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.method.Seed;
import org.twinlux.core.path.PathParameters;
import org.twinlux.core.path.PathParameters.Sampler;
import org.twinlux.core.testing.Probes;
import org.twinlux.cpu.bsdf.Bsdf;
import org.twinlux.cpu.light.Lights;
import org.twinlux.cpu.random.SampleStream;
import org.twinlux.cpu.surface.Surface;
import org.twinlux.cpu.trace.Hit;
import org.twinlux.cpu.trace.Ray;
import org.twinlux.cpu.trace.Tracer;
import org.twinlux.cpu.trace.WideScene;

/** The CPU twin's parts. */
public final class CpuProbes implements Probes {
    @Override
    public List<Found> trace(CompiledScene scene, List<Cast> rays) {
        Tracer tracer = new Tracer(WideScene.of(scene));
        return rays.stream()
                .map(cast -> {
                    Hit hit = nearest(tracer, cast);
                    boolean shadowed = tracer.visibility(ray(cast)) != Tracer.Visibility.CLEAR;
                    return new Found(hit.t, hit.placement, hit.triangle, shadowed);
                })
                .toList();
    }

    @Override
    public List<Scattered> sampleBsdf(CompiledScene scene, Cast locator, Vec3 wo, List<Vec3> uniforms) {
        return scatter(
                scene,
                locator,
                wo,
                uniforms,
                (bsdf, u) -> bsdf.sample(u.x(), u.y(), u.z())
                        ? new Scattered(bsdf.direction.get(), bsdf.value.get(), bsdf.pdf())
                        : Scattered.LOST);
    }

    @Override
    public List<Scattered> evaluateBsdf(CompiledScene scene, Cast locator, Vec3 wo, List<Vec3> directions) {
        return scatter(scene, locator, wo, directions, (bsdf, wi) -> {
            bsdf.evaluate(variable(wi));
            return new Scattered(wi, bsdf.value.get(), bsdf.pdf());
        });
    }

    @Override
    public List<Scattered> sampleLights(CompiledScene scene, PathParameters parameters, Vec3 from, int[] bits) {
        Lights lights = lights(scene, parameters);
        return IntStream.range(0, bits.length / 3)
                .mapToObj(i -> lights.sample(variable(from), bits[3 * i], bits[3 * i + 1], bits[3 * i + 2])
                        ? new Scattered(lights.sample.direction.get(), lights.sample.radiance.get(), lights.sample.pdf)
                        : Scattered.LOST)
                .toList();
    }

    @Override
    public List<Scattered> findLights(
            CompiledScene scene, PathParameters parameters, Vec3 from, List<Vec3> directions) {
        Lights lights = lights(scene, parameters);
        Tracer tracer = new Tracer(WideScene.of(scene));
        Surface surface = new Surface(scene);
        return directions.stream()
                .map(direction -> {
                    Hit hit = nearest(tracer, new Cast(from, direction, Float.POSITIVE_INFINITY));
                    if (hit.exists()) {
                        surface.moveTo(hit);
                    }
                    boolean lit = hit.exists()
                            ? lights.emitted(surface, variable(from), variable(direction))
                            : lights.escaped(variable(from), new Var3(), variable(direction));
                    return lit
                            ? new Scattered(direction, lights.sample.radiance.get(), lights.sample.pdf)
                            : Scattered.LOST;
                })
                .toList();
    }

    @Override
    public List<int[]> draw(Sampler sampler, List<Draw> draws) {
        SampleStream stream = new SampleStream(sampler);
        return draws.stream()
                .map(draw -> {
                    stream.start(new Seed(draw.seed()), draw.pixel(), draw.sample());
                    stream.draw(draw.block());
                    return IntStream.range(0, BLOCK + 2)
                            .map(slot -> slot < BLOCK
                                    ? stream.bits(slot)
                                    : Float.floatToRawIntBits(
                                            stream.atMask(draw.block(), slot > BLOCK, draw.sample() & 3)))
                            .toArray();
                })
                .toList();
    }

    private static List<Scattered> scatter(
            CompiledScene scene, Cast locator, Vec3 wo, List<Vec3> inputs, BiFunction<Bsdf, Vec3, Scattered> call) {
        Surface surface = new Surface(scene);
        surface.moveTo(nearest(new Tracer(WideScene.of(scene)), locator));
        Bsdf bsdf = new Bsdf(scene);
        boolean scatters = bsdf.prepare(surface, variable(wo.negated()), 0.5f) == Bsdf.Outcome.SCATTERS;
        return inputs.stream()
                .map(input -> scatters ? call.apply(bsdf, input) : Scattered.LOST)
                .toList();
    }

    private static Lights lights(CompiledScene scene, PathParameters parameters) {
        return new Lights(scene, parameters.lightPicks(scene.lights()), parameters);
    }

    private static Hit nearest(Tracer tracer, Cast cast) {
        Hit hit = new Hit();
        tracer.nearest(ray(cast), hit);
        return hit;
    }

    private static Ray ray(Cast cast) {
        Ray ray = new Ray();
        ray.origin.set(cast.origin());
        ray.direction.set(cast.direction());
        ray.tMax = cast.tMax();
        return ray;
    }

    private static Var3 variable(Vec3 value) {
        Var3 variable = new Var3();
        variable.set(value);
        return variable;
    }
}
