package org.twinlux.benchmarks;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.cpu.trace.Hit;
import org.twinlux.cpu.trace.Ray;
import org.twinlux.cpu.trace.Tracer;
import org.twinlux.cpu.trace.WideScene;

/** The time of one ray. */
@SuppressWarnings("NullAway.Init")
public class Traversal extends Measured {
    /** A built-in name or a file. */
    @Param({"room", "hall"})
    public String scene;

    private final Ray ray = new Ray();
    private final Hit hit = new Hit();
    private Tracer tracer;
    private Rays camera;
    private Rays diffuse;
    private Rays shadow;
    private int next;

    @Setup
    public void prepare() {
        CompiledScene compiled = compile(scene);
        tracer = new Tracer(WideScene.of(compiled));
        camera = Rays.fromCamera(compiled);
        diffuse = Rays.diffuse(compiled);
        shadow = Rays.shadow(compiled);
    }

    @Benchmark
    public float camera() {
        camera.load(next++ & (Rays.COUNT - 1), ray);
        tracer.nearest(ray, hit);
        return hit.t;
    }

    @Benchmark
    public float diffuse() {
        diffuse.load(next++ & (Rays.COUNT - 1), ray);
        tracer.nearest(ray, hit);
        return hit.t;
    }

    @Benchmark
    public Tracer.Visibility shadow() {
        shadow.load(next++ & (Rays.COUNT - 1), ray);
        return tracer.visibility(ray);
    }
}
