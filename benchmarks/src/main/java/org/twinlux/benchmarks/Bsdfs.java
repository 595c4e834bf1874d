package org.twinlux.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.SplittableRandom;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.math.Var3;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.math.Warps;
import org.twinlux.cpu.bsdf.Bsdf;
import org.twinlux.cpu.surface.Surface;

/** The time of one vertex: preparing the BSDF, evaluating one direction and sampling another. */
@SuppressWarnings("NullAway.Init")
public class Bsdfs extends Measured {
    private static final int COUNT = 1 << 12;
    private static final Map<String, String> KEYS = Map.of(
            "diffuse", "",
            "rough-conductor", "material: Au, distribution: ggx, alpha: 0.2",
            "rough-plastic", "distribution: ggx, alpha: 0.2",
            "rough-dielectric", "distribution: beckmann, alpha: 0.2",
            "principled", "roughness: 0.4, clearcoat: 1, sheen: 0.5");

    @Param({"diffuse", "rough-conductor", "rough-plastic", "rough-dielectric", "principled"})
    public String material;

    private final float[] directions = new float[3 * COUNT];
    private final float[] numbers = new float[COUNT + 2];
    private final Var3 direction = new Var3();
    private Surface surface;
    private Bsdf bsdf;
    private int next;

    @Setup
    public void prepare() throws IOException {
        Path file = Files.createTempFile("twinlux", ".yaml");
        Files.writeString(file, """
            version: 1
            camera: {fov: 10, to-world: {look-at: {origin: [0, 0, 2], target: [0, 0, 0]}}}
            shapes: [{type: rectangle, material: {type: %s, %s}}]
            lights: [{type: constant}]
            """.formatted(material, KEYS.getOrDefault(material, "")));
        CompiledScene scene = compile(file.toString());
        Files.delete(file);
        surface = new Surface(scene);
        surface.moveTo(new Walks(scene).land());
        bsdf = new Bsdf(scene);
        SplittableRandom random = new SplittableRandom(1);
        for (int i = 0; i < COUNT; i++) {
            Warps.cosineHemisphere(random.nextFloat(), random.nextFloat()).store(directions, 3 * i);
            numbers[i] = random.nextFloat();
        }
    }

    @Benchmark
    public float vertex() {
        int i = next++ & (COUNT - 1);
        direction.set(Vec3.load(directions, 3 * i).negated());
        var _ = bsdf.prepare(surface, direction, 0.5f);
        direction.set(Vec3.load(directions, 3 * (i ^ 1)));
        bsdf.evaluate(direction);
        float evaluated = bsdf.value.x + bsdf.pdf();
        return bsdf.sample(numbers[i], numbers[i + 1], numbers[i + 2]) ? evaluated + bsdf.value.x : evaluated;
    }
}
