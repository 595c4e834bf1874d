package org.twinlux.cpu.bsdf;

import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.math.Floats;
import org.twinlux.core.math.Frame;
import org.twinlux.core.math.Var3;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.path.PathEntry.LobeKind;
import org.twinlux.core.scene.Material;
import org.twinlux.cpu.surface.Surface;
import org.twinlux.cpu.surface.TextureReader;

/**
 * The scattering at one point, in world directions. Blends and masks are settled at random before anything else, so
 * that a vertex has one lobe, and its two sampling strategies weigh that lobe alone.
 */
public final class Bsdf {
    /** Added to cosines that are divided by. */
    public static final float GRAZING = 1e-12f;

    /** The direction that {@link #sample} drew. */
    public final Var3 direction = new Var3();

    /** After {@link #evaluate}, f |cos|. After {@link #sample}, that over the density. */
    public final Var3 value = new Var3();

    /** The part of {@link #value} that comes from a Lambertian surface or base. */
    public final Var3 diffuse = new Var3();

    /** The shading frame, after any bump or normal map and turned to the viewer, or away if it is translucent. */
    public final Frame frame = new Frame();

    private final CompiledScene scene;
    private final Var3 light = new Var3();
    private final Scatter scatter = new Scatter(value, diffuse);
    private final Perturbation perturbation = new Perturbation();
    private final DiffuseLobe lambert = new DiffuseLobe();
    private final ConductorLobe conductor = new ConductorLobe();
    private final DielectricLobe dielectric = new DielectricLobe();
    private final PlasticLobe plastic = new PlasticLobe();
    private final LayeredLobe layered = new LayeredLobe();
    private Lobe lobe = lambert;
    private boolean perturbed;
    private float chance;

    public enum Outcome {
        /** The ray goes straight on through a mask. */
        CROSSES,
        /** The back of a one-sided material. */
        ABSORBS,
        SCATTERS
    }

    public Bsdf(CompiledScene scene) {
        this.scene = scene;
    }

    /** Settles on a lobe for a ray that arrives along the unit vector {@code incoming}. */
    public Outcome prepare(Surface surface, Var3 incoming, float choice) {
        return prepare(surface, incoming, choice, false);
    }

    /** The same, for light that arrives along {@code incoming}, before {@link #sampleAdjoint}. */
    public Outcome prepareAdjoint(Surface surface, Var3 incoming, float choice) {
        return prepare(surface, incoming, choice, true);
    }

    private Outcome prepare(Surface surface, Var3 incoming, float choice, boolean adjoint) {
        TextureReader textures = surface.textures;
        surface.shadingFrame(frame);
        perturbed = false;
        Material material = surface.part().material();
        float u = choice;
        chance = 1;
        while (true) {
            switch (material) {
                case Material.TwoSided sides -> material = faceViewer(incoming) ? sides.back() : sides.front();
                case Material.Diffuse leaf -> {
                    return settle(incoming) ? Outcome.ABSORBS : use(lambert.set(leaf.reflectance(), textures));
                }
                case Material.Translucent leaf -> {
                    // Lambert's lobe, about the normal of the far side.
                    settle(incoming);
                    frame.n.scale(-1);
                    scatter.wo.z = -scatter.wo.z;
                    return use(lambert.set(leaf.transmittance(), textures));
                }
                case Material.Plastic leaf -> {
                    return settle(incoming)
                            ? Outcome.ABSORBS
                            : use(plastic.set(leaf, scene.coat(leaf), textures, scatter.wo.z));
                }
                case Material.Conductor leaf -> {
                    return settle(incoming) ? Outcome.ABSORBS : use(conductor.set(leaf, textures));
                }
                case Material.Dielectric leaf -> {
                    return use(dielectric.set(leaf, textures, settle(incoming)));
                }
                case Material.ThinDielectric leaf -> {
                    settle(incoming);
                    return use(dielectric.set(leaf, textures));
                }
                case Material.Layered leaf -> {
                    boolean behind = settle(incoming);
                    return behind && leaf instanceof Material.Principled && !leaf.transmits()
                            ? Outcome.ABSORBS
                            : use(layered.set(leaf, textures, behind, scatter.wo.z));
                }
                case Material.Mask mask -> {
                    float opacity = Math.min(textures.scalar(mask.opacity()), 1);
                    chance *= u >= opacity ? Math.min(1 - opacity, 1) : opacity;
                    if (u >= opacity) {
                        return Outcome.CROSSES;
                    }
                    u = Math.min(u / opacity, Floats.ALMOST_ONE);
                    material = mask.base();
                }
                case Material.Blend blend -> {
                    float weight = Math.min(Math.max(textures.scalar(blend.weight()), 0), 1);
                    chance *= u < weight ? weight : 1 - weight;
                    material = u < weight ? blend.second() : blend.first();
                    u = Math.min(u < weight ? u / weight : (u - weight) / (1 - weight), Floats.ALMOST_ONE);
                }
                case Material.Perturbed map -> {
                    perturbed = true;
                    perturbation.read(map, surface, frame);
                    if (adjoint) {
                        u = perturbation.applyForLight(map, u, frame);
                    } else {
                        perturbation.applyForViewer(map, incoming, frame);
                    }
                    material = map.base();
                }
            }
        }
    }

    /** The probability that blends and masks were settled as they were. */
    public float chance() {
        return chance;
    }

    /** Makes facets at least this rough, but for a thin pane's. That is biased. */
    public void roughen(float alpha) {
        lobe.roughen(alpha);
    }

    /** The lobe that was settled on. */
    public LobeKind kind() {
        return switch (lobe) {
            case DiffuseLobe _ -> LobeKind.DIFFUSE;
            case ConductorLobe _ -> LobeKind.CONDUCTOR;
            case DielectricLobe glass -> glass.isThin() ? LobeKind.THIN_DIELECTRIC : LobeKind.DIELECTRIC;
            case PlasticLobe _ -> LobeKind.PLASTIC;
            case LayeredLobe _ -> LobeKind.LAYERED;
        };
    }

    /** Whether a diffuse base lies under its facets. */
    public boolean hasBase() {
        return lobe == plastic || (lobe == layered && layered.hasBase());
    }

    /** Whether light passes through its facets. */
    public boolean transmits() {
        return lobe == dielectric || (lobe == layered && layered.transmits());
    }

    /** Whether the lobe lies on the far side from the viewer. */
    public boolean isTranslucent() {
        return scatter.wo.z < 0;
    }

    /** Whether light sampling is of no use here. */
    public boolean isSpecular() {
        return lobe.isSpecular();
    }

    /** The smaller alpha of its facets: 0 if they are smooth, and infinite if it has none. */
    public float roughness() {
        return lobe.roughness();
    }

    /** Of the last direction evaluated or sampled, in solid angle. It is 0 for a specular sample. */
    public float pdf() {
        return scatter.pdf;
    }

    /** The relative index that the last sample crossed into. */
    public float eta() {
        return scatter.eta;
    }

    /** The colours of its diffuse part and of the rest. */
    public void splitAlbedo(Var3 diffusePart, Var3 specularPart) {
        lobe.splitAlbedo(diffusePart, specularPart);
    }

    public void albedo(Var3 albedo) {
        lobe.albedo(albedo);
    }

    /** Sets {@link #value} and the density for a unit vector towards the light. */
    public void evaluate(Var3 towardsLight) {
        scatter.wi.set(frame.toLocal(towardsLight.get()));
        scatter.clear();
        lobe.evaluate(scatter);
        rescale(shadowing(towardsLight));
    }

    /** Sets {@link #direction}, {@link #value} and the density, unless the sample is lost. */
    public boolean sample(float u, float v, float choice) {
        float weight = sampleLobe(u, v, choice);
        rescale(weight * shadowing(direction));
        return weight > 0;
    }

    /** Stands in for {@link #sample} with a reflected direction that was drawn otherwise. The value is f |cos|. */
    public void impose(Var3 towardsLight) {
        direction.set(towardsLight.get());
        scatter.eta = 1;
        evaluate(towardsLight);
    }

    /** Multiplies {@link #value} and {@link #diffuse}. */
    public void rescale(float factor) {
        value.scale(factor);
        diffuse.scale(factor);
    }

    /** As {@link #sample}, where the value is the share of the flux that goes on, with Veach's correction for shading normals. */
    public boolean sampleAdjoint(Surface surface, float u, float v, float choice) {
        float weight = sampleLobe(u, v, choice);
        light.set(frame.toWorld(scatter.wo.get()));
        float geometric = Math.abs(direction.get().dot(surface.normal.get()))
                / (Math.abs(light.get().dot(surface.normal.get())) + GRAZING);
        float shading = Math.abs(scatter.wo.z) / (Math.abs(scatter.wi.z) + GRAZING);
        float guess = perturbed ? perturbation.guessWeight(direction) : 1;
        // Flux, unlike radiance, is not concentrated by refraction.
        rescale(weight * Floats.square(scatter.eta) * geometric * shading * guess * shadowing(light));
        return weight > 0;
    }

    /** Sets the direction, and returns what the lobe's value must be multiplied by, or 0 if the sample is lost. */
    private float sampleLobe(float u, float v, float choice) {
        scatter.eta = 1;
        scatter.clear();
        Lobe.Event event = lobe.sample(scatter, u, v, choice);
        // Rounding would otherwise compound over a long chain of reflections.
        Vec3 world = frame.toWorld(scatter.wi.get());
        direction.set(world.times(1.5f - 0.5f * world.lengthSquared()));
        if (event != Lobe.Event.SPREAD) {
            return event == Lobe.Event.SPECULAR ? 1 : 0;
        }
        scatter.clear();
        lobe.evaluate(scatter);
        return scatter.pdf > Float.MIN_NORMAL ? 1 / scatter.pdf : 0;
    }

    private float shadowing(Var3 towardsLight) {
        return perturbed ? perturbation.shadowing(towardsLight, frame) : 1;
    }

    /** Mirrors the frame if the viewer is behind it, and says so. */
    private boolean faceViewer(Var3 incoming) {
        float cos = -frame.n.get().dot(incoming.get());
        frame.n.scale(Floats.sign(cos));
        return cos < 0;
    }

    private boolean settle(Var3 incoming) {
        boolean behind = faceViewer(incoming);
        Vec3 wo = frame.toLocal(incoming.get().negated());
        scatter.wo.set(wo.x(), wo.y(), wo.z() + GRAZING);
        return behind;
    }

    private Outcome use(Lobe chosen) {
        lobe = chosen;
        return Outcome.SCATTERS;
    }
}
