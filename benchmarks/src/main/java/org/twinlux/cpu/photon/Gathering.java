package org.twinlux.cpu.photon;

import java.util.List;
import java.util.Map;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.twinlux.benchmarks.Measured;
import org.twinlux.benchmarks.Walks;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.compile.View;
import org.twinlux.core.math.Var3;
import org.twinlux.core.method.Job;
import org.twinlux.core.method.Parameters;
import org.twinlux.core.method.Seed;
import org.twinlux.core.path.PathParameters;
import org.twinlux.core.photon.KernelProfile;
import org.twinlux.core.photon.PhotonParameters;
import org.twinlux.core.photon.PhotonPass;
import org.twinlux.cpu.bsdf.Bsdf;
import org.twinlux.cpu.path.PathSetup;
import org.twinlux.cpu.surface.Surface;
import org.twinlux.cpu.trace.WideScene;

/** The time of one density estimate at a random point of a path. It is in this package to reach the photon map. */
@SuppressWarnings("NullAway.Init")
public class Gathering extends Measured {
    private static final int COUNT = 1 << 14;

    @Param({"262144", "2097152"})
    public int photons;

    private final Surface[] surfaces = new Surface[COUNT];
    private final Var3[] arrivals = new Var3[COUNT];
    private final Var3 radiance = new Var3();
    private Gatherer gatherer;
    private Bsdf bsdf;
    private int next;

    @Setup
    public void prepare() {
        CompiledScene scene = compile("room");
        gatherer = gatherer(scene);
        bsdf = new Bsdf(scene);
        Walks walks = new Walks(scene);
        for (int i = 0; i < COUNT; ) {
            surfaces[i] = new Surface(scene);
            surfaces[i].moveTo(walks.land());
            arrivals[i] = new Var3();
            arrivals[i].set(walks.ray.direction.get());
            i += bsdf.prepare(surfaces[i], arrivals[i], 0.5f) == Bsdf.Outcome.SCATTERS ? 1 : 0;
        }
    }

    private Gatherer gatherer(CompiledScene scene) {
        PhotonParameters parameters =
                Parameters.bind(PhotonParameters.class, Map.of("photons", Integer.toString(photons), "max-depth", "9"));
        Job job = Job.of(scene, scene.source().film(), Seed.of(1));
        PathParameters paths = parameters.cameraPaths();
        View view = scene.view(job.film());
        PathSetup setup = new PathSetup(WideScene.of(scene), view, paths.lightPicks(scene.lights()), paths, false);
        PhotonGrid grid = new PhotonGrid(PhotonPass.of(job, view, parameters, 0));
        PhotonTracer tracer = new PhotonTracer(setup, parameters);
        Photons stored = new Photons();
        for (int photon = 0; photon < photons; photon++) {
            tracer.trace(job.seed(), photon, grid, stored);
        }
        PhotonMap map = new PhotonMap();
        map.fill(List.of(stored), grid.buckets());
        return new Gatherer(map, grid, parameters, KernelProfile.named(parameters.kernel()));
    }

    @Benchmark
    public float estimate() {
        int i = next++ & (COUNT - 1);
        var _ = bsdf.prepare(surfaces[i], arrivals[i], 0.5f);
        gatherer.estimate(surfaces[i], bsdf, 1, radiance);
        return radiance.x;
    }
}
