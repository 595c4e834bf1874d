package org.twinlux.cpu.lightmap;

import static org.twinlux.core.lightmap.LightHash.KIND_AREA;
import static org.twinlux.core.path.Dimensions.LIGHT_U;
import static org.twinlux.core.path.Dimensions.LIGHT_V;

import org.twinlux.core.lightmap.LightHash;
import org.twinlux.core.lightmap.Scenery;
import org.twinlux.core.math.Floats;
import org.twinlux.core.math.Var3;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.scene.Material;
import org.twinlux.cpu.light.LightSample;
import org.twinlux.cpu.light.Lights;
import org.twinlux.cpu.path.Shadows;
import org.twinlux.cpu.random.SampleStream;
import org.twinlux.cpu.surface.Surface;
import org.twinlux.cpu.trace.Hit;
import org.twinlux.cpu.trace.Ray;
import org.twinlux.cpu.trace.Tracer;

/** Next-event estimation over every light that can reach a point. */
final class DirectLight {
    final Var3 irradiance = new Var3();

    /** The sum of the directions towards the lights, each times its luminance in that irradiance. */
    final Var3 moment = new Var3();

    /** How many lights the last estimate looked at. */
    int queried;

    long shadowRays;

    private final LightHash hash;
    private final Lights lights;
    private final Tracer tracer;
    private final Surface pane;
    private final Ray ray = new Ray();
    private final Hit hit = new Hit();
    private final int areaSamples;

    DirectLight(Scenery scenery, Lights lights, Tracer tracer, int areaSamples) {
        this.lights = lights;
        this.tracer = tracer;
        this.areaSamples = areaSamples;
        hash = scenery.lights();
        pane = new Surface(scenery.scene());
    }

    /** Sets the irradiance from lights of these kinds. */
    void estimate(Surface at, Var3 normal, int kinds, SampleStream random) {
        irradiance.fill(0);
        moment.fill(0);
        int[] lists = hash.lists();
        int list = hash.listAt(at.position);
        int everywhere = lists[1] - lists[0];
        queried = everywhere + lists[list + 1] - lists[list];
        for (int i = 0; i < queried; i++) {
            int light = lists[i < everywhere ? lists[0] + i : lists[list] + i - everywhere];
            if ((hash.kinds()[light] & kinds) != 0) {
                add(light, at, normal, random);
            }
        }
    }

    /** An area light gets Hammersley points, as many as its solid angle asks for, under a random shift. */
    private void add(int light, Surface at, Var3 normal, SampleStream random) {
        int count = 1;
        if (hash.kinds()[light] == KIND_AREA) {
            float distance2 = Vec3.load(hash.extents(), 4 * light)
                    .minus(at.position.get())
                    .lengthSquared();
            count = Math.clamp((long) Math.ceil(hash.extents()[4 * light + 3] / distance2), 1, areaSamples);
        }
        int step = Integer.divideUnsigned(-1, count);
        LightSample sample = lights.sample;
        for (int i = 0; i < count; i++) {
            int bitsU = random.bits(LIGHT_U) + i * step;
            if (lights.sampleLight(light, 1, at.position, bitsU, random.bits(LIGHT_V) + Integer.reverse(i))) {
                float cos = normal.get().dot(sample.direction.get());
                if (cos > 0 && sample.radiance.get().sum() != 0) {
                    float weight = cos / (sample.pdf * count) * transmittance(at, sample);
                    irradiance.add(sample.radiance.get().times(weight));
                    moment.add(sample.direction
                            .get()
                            .times(weight * sample.radiance.get().luminance()));
                }
            }
        }
    }

    /** Each mask on the way dims the light once, with no noise. */
    private float transmittance(Surface from, LightSample light) {
        shadowRays++;
        Shadows.aim(from, light, ray);
        Tracer.Visibility visibility = tracer.visibility(ray);
        float share = visibility == Tracer.Visibility.BLOCKED ? 0 : 1;
        for (int crossings = 0; visibility == Tracer.Visibility.MASKED && share > 0; crossings++) {
            tracer.advance(ray, hit, crossings);
            if (!hit.exists()) {
                break;
            }
            pane.moveTo(hit);
            share *= pane.part().material() instanceof Material.Mask mask
                    ? Floats.positive(1 - Floats.positive(pane.textures.scalar(mask.opacity())))
                    : 0;
        }
        return share;
    }
}
