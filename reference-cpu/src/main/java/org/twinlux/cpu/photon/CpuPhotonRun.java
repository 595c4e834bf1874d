package org.twinlux.cpu.photon;

import java.util.List;
import java.util.stream.Stream;
import org.twinlux.core.method.Cost;
import org.twinlux.core.method.Job;
import org.twinlux.core.method.Seed;
import org.twinlux.core.photon.KernelProfile;
import org.twinlux.core.photon.PhotonParameters;
import org.twinlux.core.photon.PhotonPass;
import org.twinlux.cpu.path.CameraRun;

/** Each pass traces photons, sorts them, and traces camera paths that end in them. */
final class CpuPhotonRun extends CameraRun {
    private static final int PHOTONS_PER_TASK = 512;

    private final PhotonParameters parameters;
    private final PhotonMap map = new PhotonMap();

    /** One for each task, so that their order is fixed. */
    private final List<Photons> stored;

    CpuPhotonRun(Job job, PhotonParameters parameters) {
        super(job, parameters.cameraPaths());
        this.parameters = parameters;
        stored = Stream.generate(Photons::new)
                .limit(Math.ceilDiv(parameters.photonsPerPass(job.film()), PHOTONS_PER_TASK))
                .toList();
    }

    @Override
    protected Cost take(int start, int end) {
        KernelProfile profile = KernelProfile.named(parameters.kernel());
        Cost cost = Cost.NONE;
        for (int index = start; index < end; index++) {
            PhotonGrid grid = new PhotonGrid(PhotonPass.of(job(), setup().view(), parameters, index));
            cost = cost.plus(tracePhotons(seed(), grid));
            long began = System.nanoTime();
            map.fill(stored, grid.buckets());
            cost = cost.plus(Cost.since("sort", began));
            cost = cost.plus(traceCamera(
                    "gather", seed(), index, index + 1, () -> new Gatherer(map, grid, parameters, profile)));
        }
        return cost;
    }

    private Cost tracePhotons(Seed seed, PhotonGrid grid) {
        PhotonPass pass = grid.pass();
        long began = System.nanoTime();
        List<PhotonTracer> tracers = workers()
                .run(stored.size(), () -> new PhotonTracer(setup(), parameters), (tracer, task) -> {
                    Photons photons = stored.get(task);
                    photons.count = 0;
                    for (int i = task * PHOTONS_PER_TASK;
                            i < Math.min((task + 1) * PHOTONS_PER_TASK, pass.photons());
                            i++) {
                        tracer.trace(seed, pass.firstPhoton() + i, grid, photons);
                    }
                });
        return Cost.since("photons", began)
                .plus(Cost.ofRays(
                        "photon", tracers.stream().mapToLong(PhotonTracer::rays).sum()));
    }
}
