package org.twinlux.gpu.probe;

import static org.twinlux.core.path.Dimensions.BLOCK;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.math.Cdf;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.path.Dimensions;
import org.twinlux.core.path.PathParameters;
import org.twinlux.core.path.PathParameters.Sampler;
import org.twinlux.core.testing.Probes;
import org.twinlux.gpu.path.Samplers;
import org.twinlux.gpu.scene.GpuScene;
import org.twinlux.gpu.vulkan.Buffer;
import org.twinlux.gpu.vulkan.Defines;
import org.twinlux.gpu.vulkan.Device;
import org.twinlux.gpu.vulkan.Kernel;
import org.twinlux.gpu.vulkan.Words;

/** The GPU twin's parts, through the kernels in {@code shaders/probe}. */
final class GpuProbes implements Probes {
    private static final int GROUP_SIZE = 64;
    private static final int SCATTERED_WORDS = 7;

    /** They stay open until the JVM exits, since compiling takes longer than all else here. */
    private static final Map<List<?>, Kernel> KERNELS = new HashMap<>();

    private record Call(String kernel, Words inputs, int count, int wordsOut, Words arguments) {}

    @Override
    public List<Found> trace(CompiledScene scene, List<Cast> rays) {
        Words inputs = new Words();
        rays.forEach(ray -> inputs.add(ray.origin()).add(ray.direction()).add(ray.tMax()));
        return run(scene, List.of(), new Defines(), new Call("trace", inputs, rays.size(), 4, new Words())).stream()
                .map(row -> new Found(Float.intBitsToFloat(row[0]), row[1], row[2], row[3] != 0))
                .toList();
    }

    @Override
    public List<Scattered> sampleBsdf(CompiledScene scene, Cast locator, Vec3 wo, List<Vec3> uniforms) {
        return bsdf(scene, locator, wo, uniforms, 1);
    }

    @Override
    public List<Scattered> evaluateBsdf(CompiledScene scene, Cast locator, Vec3 wo, List<Vec3> directions) {
        return bsdf(scene, locator, wo, directions, 0);
    }

    @Override
    public List<Scattered> sampleLights(CompiledScene scene, PathParameters parameters, Vec3 from, int[] bits) {
        return lights(scene, parameters, from, new Words().add(bits), 1);
    }

    @Override
    public List<Scattered> findLights(
            CompiledScene scene, PathParameters parameters, Vec3 from, List<Vec3> directions) {
        return lights(scene, parameters, from, words(directions), 0);
    }

    @Override
    public List<int[]> draw(Sampler sampler, List<Draw> draws) {
        Words inputs = new Words();
        draws.forEach(draw ->
                inputs.add(draw.seed()).add(draw.pixel()).add(draw.sample()).add(draw.block()));
        Defines defines = Samplers.defines(sampler).constants("DIM_", Dimensions.class);
        return run(new Words(), defines, new Call("stream", inputs, draws.size(), BLOCK + 2, new Words()));
    }

    private static List<Scattered> bsdf(CompiledScene scene, Cast locator, Vec3 wo, List<Vec3> inputs, int sampling) {
        Words arguments = new Words()
                .add(locator.origin())
                .add(locator.direction())
                .add(wo)
                .add(sampling);
        Call call = new Call("bsdf", words(inputs), inputs.size(), SCATTERED_WORDS, arguments);
        return scattered(run(scene, List.of(), new Defines(), call));
    }

    private static List<Scattered> lights(
            CompiledScene scene, PathParameters parameters, Vec3 from, Words inputs, int sampling) {
        Defines defines = new Defines()
                .set(
                        "SKY_BY_IMPORTANCE",
                        parameters.environmentSampling() == PathParameters.EnvironmentSampling.IMPORTANCE)
                .setAll(Samplers.defines(Sampler.INDEPENDENT));
        if (parameters.picksByTree()) {
            defines.set("LIGHT_TREE", true);
        }
        Call call = new Call(
                "lights",
                inputs,
                inputs.size() / 3,
                SCATTERED_WORDS,
                new Words().add(from).add(sampling));
        return scattered(run(scene, List.of(parameters.lightPicks(scene.lights())), defines, call));
    }

    private static List<int[]> run(CompiledScene scene, List<Cdf> distributions, Defines defines, Call call) {
        try (GpuScene uploaded = new GpuScene(Device.shared(), scene, distributions, defines)) {
            return run(uploaded.arguments(), defines, call);
        }
    }

    private static List<int[]> run(Words arguments, Defines defines, Call call) {
        Device device = Device.shared();
        Map<String, String> values = defines.set("GROUP_SIZE", GROUP_SIZE).toMap();
        Kernel kernel = KERNELS.computeIfAbsent(
                List.of(call.kernel(), values),
                _ -> Kernel.compile(device, "probe/" + call.kernel() + ".comp", values));
        int width = call.wordsOut();
        try (Buffer inputs = Buffer.of(device, call.inputs().toArray());
                Buffer outputs = Buffer.zeroed(device, (long) Integer.BYTES * width * call.count())) {
            arguments
                    .add(inputs)
                    .add(outputs)
                    .add(call.count())
                    .add(call.arguments().toArray());
            device.run(kernel.dispatch(arguments, Math.ceilDiv(call.count(), GROUP_SIZE)));
            int[] words = outputs.readInts(0, width * call.count());
            return IntStream.range(0, call.count())
                    .mapToObj(i -> Arrays.copyOfRange(words, width * i, width * (i + 1)))
                    .toList();
        }
    }

    private static Words words(List<Vec3> vectors) {
        Words words = new Words();
        vectors.forEach(words::add);
        return words;
    }

    private static List<Scattered> scattered(List<int[]> rows) {
        return rows.stream()
                .map(row -> new Scattered(vector(row, 0), vector(row, 3), Float.intBitsToFloat(row[6])))
                .toList();
    }

    private static Vec3 vector(int[] row, int at) {
        return new Vec3(
                Float.intBitsToFloat(row[at]), Float.intBitsToFloat(row[at + 1]), Float.intBitsToFloat(row[at + 2]));
    }
}
