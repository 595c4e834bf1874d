package org.twinlux.cpu.photon;

import static org.twinlux.core.path.Dimensions.BLEND;
import static org.twinlux.core.path.Dimensions.BSDF_U;
import static org.twinlux.core.path.Dimensions.BSDF_V;
import static org.twinlux.core.path.Dimensions.LIGHT_PICK;
import static org.twinlux.core.path.Dimensions.LIGHT_U;
import static org.twinlux.core.path.Dimensions.LIGHT_V;
import static org.twinlux.core.path.Dimensions.LOBE;
import static org.twinlux.core.path.Dimensions.ROULETTE;

import org.twinlux.core.math.Var3;
import org.twinlux.core.method.Seed;
import org.twinlux.core.photon.PhotonParameters;
import org.twinlux.cpu.bsdf.Bsdf;
import org.twinlux.cpu.light.Emissions;
import org.twinlux.cpu.path.PathSetup;
import org.twinlux.cpu.random.SampleStream;
import org.twinlux.cpu.surface.Surface;
import org.twinlux.cpu.trace.Hit;
import org.twinlux.cpu.trace.Ray;
import org.twinlux.cpu.trace.Tracer;

/** One thread's photon paths. */
final class PhotonTracer {
    /** From this bounce on, roulette ends even a photon that loses nothing, such as one trapped in glass. */
    private static final int LAST_FREE_BOUNCE = 16;

    private static final float MAX_LATE_SURVIVAL = 0.95f;

    private final PhotonParameters parameters;
    private final Emissions emissions;
    private final Tracer tracer;
    private final Surface surface;
    private final Bsdf bsdf;
    private final SampleStream random;
    private final Hit hit = new Hit();
    private final Ray ray;
    private final Var3 flux;
    private long rays;

    PhotonTracer(PathSetup setup, PhotonParameters parameters) {
        this.parameters = parameters;
        emissions = new Emissions(setup.scene().compiled(), setup.lightPicks());
        tracer = new Tracer(setup.scene());
        surface = new Surface(setup.scene().compiled());
        bsdf = new Bsdf(setup.scene().compiled());
        random = new SampleStream(parameters.sampler());
        ray = emissions.ray;
        flux = emissions.flux;
    }

    long rays() {
        return rays;
    }

    /** Stores the photon wherever it lands after a bounce. Its first landing is direct light, which is found otherwise. */
    void trace(Seed seed, long photon, PhotonGrid grid, Photons stored) {
        // Streams of negative numbers belong to no pixel.
        random.start(seed, ~(int) (photon >>> 32), (int) photon);
        random.draw(0);
        if (!emissions.sample(
                random.bits(LIGHT_PICK),
                random.bits(LIGHT_U),
                random.bits(LIGHT_V),
                random.get(BSDF_U),
                random.get(BSDF_V))) {
            return;
        }
        int crossings = 0;
        for (int segment = 1; segment <= parameters.photonSegments(); ) {
            rays++;
            tracer.advance(ray, hit, crossings);
            if (!hit.exists()) {
                return;
            }
            surface.moveTo(hit);
            // Also where it goes on through a mask: the camera path meets the mask with its own chance.
            if (segment > 1 && !surface.part().specular()) {
                stored.add(grid, surface.position, surface.normal, ray.direction, flux, segment);
            }
            random.draw(segment);
            float choice = crossings > 0 ? random.atMask(segment, false, crossings) : random.get(BLEND);
            Bsdf.Outcome outcome = bsdf.prepareAdjoint(surface, ray.direction, choice);
            if (outcome == Bsdf.Outcome.CROSSES) {
                crossings++;
            } else if (outcome == Bsdf.Outcome.SCATTERS && bounce(segment)) {
                crossings = 0;
                segment++;
            } else {
                return;
            }
        }
    }

    /** Roulette keeps the largest channel of the flux as it was. */
    private boolean bounce(int segment) {
        if (!bsdf.sampleAdjoint(surface, random.get(BSDF_U), random.get(BSDF_V), random.get(LOBE))) {
            return false;
        }
        float before = flux.get().abs().max();
        flux.scale(bsdf.value.get());
        float kept = flux.get().abs().max() / before;
        float survival = parameters.roulette() ? Math.min(kept, segment < LAST_FREE_BOUNCE ? 1 : MAX_LATE_SURVIVAL) : 1;
        flux.scale(1 / survival);
        surface.spawn(bsdf.direction, ray);
        return kept > 0 && random.get(ROULETTE) < survival;
    }
}
