package org.twinlux.core.lightmap;

import org.twinlux.core.math.Floats;
import org.twinlux.core.math.Fresnel;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.scene.Material;
import org.twinlux.core.scene.Scene;
import org.twinlux.core.scene.Texture;

/**
 * Turns materials into what a light map can hold: diffuse reflection and transmission, under at most one mask, which is
 * outermost. Reducing twice changes nothing more.
 */
public final class Reduction {
    private static final Texture OPAQUE = Texture.of(1);

    private Reduction() {}

    public static Scene of(Scene scene) {
        return scene.withShapes(shape -> shape.withMaterial(of(shape.material())));
    }

    static Material of(Material material) {
        Texture opacity = opacity(material);
        return opacity.equals(OPAQUE) ? body(material) : new Material.Mask(opacity, body(material));
    }

    /** The share of light that does not go straight on. Where two textures would have to be combined, it is their mean. */
    static Texture opacity(Material material) {
        return switch (material) {
            case Material.Mask mask -> product(mask.opacity(), opacity(mask.base()));
            case Material.Blend blend -> mix(blend.first(), blend.second(), level(blend.weight()));
            case Material.TwoSided sides -> mix(sides.front(), sides.back(), 0.5f);
            case Material.Perturbed map -> opacity(map.base());
            case Material.ThinDielectric pane -> stopped(reflected(pane), pane.specularTransmittance());
            case Material.Dielectric glass
            when glass.roughness() == null -> stopped(reflected(glass), glass.specularTransmittance());
            case Material.Layered layered -> stopped(reflected(layered), layered.baseColor());
            default -> OPAQUE;
        };
    }

    /** What becomes of the light that is stopped. */
    private static Material body(Material material) {
        return switch (material) {
            case Material.Diffuse _, Material.Translucent _ -> material;
            case Material.Plastic plastic -> new Material.Diffuse(plastic.diffuseReflectance());
            case Material.Conductor metal ->
                tinted(Fresnel.conductor(1, metal.eta().mean(), metal.k().mean()), metal.specularReflectance());
            case Material.ThinDielectric pane -> clear(pane, reflected(pane), pane.specularReflectance());
            case Material.Dielectric glass
            when glass.roughness() == null -> clear(glass, reflected(glass), glass.specularReflectance());
            case Material.Dielectric frosted ->
                new Material.Blend(
                        Texture.of(reflected(frosted)),
                        new Material.Translucent(frosted.specularTransmittance()),
                        bothSides(new Material.Diffuse(frosted.specularReflectance())));
            case Material.Layered layered
            when layered.transmits() -> clear(layered, reflected(layered), layered.baseColor());
            case Material.MetallicRoughness layered -> bothSides(new Material.Diffuse(layered.baseColor()));
            case Material.Principled layered -> new Material.Diffuse(layered.baseColor());
            case Material.TwoSided sides -> new Material.TwoSided(body(sides.front()), body(sides.back()));
            case Material.Mask mask -> body(mask.base());
            case Material.Perturbed map -> body(map.base());
            case Material.Blend blend -> new Material.Blend(weight(blend), body(blend.first()), body(blend.second()));
        };
    }

    /** The second material's share of the light that is stopped. */
    private static Texture weight(Material.Blend blend) {
        Texture second = opacity(blend.second());
        return second.equals(opacity(blend.first()))
                ? blend.weight()
                : Texture.of(level(blend.weight()) * level(second) / (level(opacity(blend)) + Float.MIN_NORMAL));
    }

    private static Material clear(Material glass, float reflected, Texture tint) {
        return bothSides(tinted(Vec3.all(reflected / Math.max(level(opacity(glass)), Float.MIN_NORMAL)), tint));
    }

    /** A texture that varies can be dimmed, but not coloured. */
    private static Material tinted(Vec3 factor, Texture tint) {
        return tint instanceof Texture.Constant
                ? new Material.Diffuse(Texture.of(factor.times(tint.mean())))
                : new Material.Blend(
                        Texture.of(factor.luminance()),
                        new Material.Diffuse(Texture.of(0)),
                        new Material.Diffuse(tint));
    }

    private static Material bothSides(Material side) {
        return new Material.TwoSided(side, side);
    }

    private static float reflected(Material.Dielectric glass) {
        return Fresnel.dielectric(1, glass.eta());
    }

    private static float reflected(Material.ThinDielectric pane) {
        float f = Fresnel.dielectric(1, pane.eta());
        return 2 * f / (1 + f);
    }

    private static float reflected(Material.Layered layered) {
        float glass = level(layered.transmission()) * (1 - level(layered.metallic()));
        return 1 - glass * (1 - Fresnel.dielectric(1, layered.eta()));
    }

    private static Texture stopped(float reflected, Texture transmittance) {
        return Texture.of(1 - (1 - reflected) * level(transmittance));
    }

    private static Texture product(Texture a, Texture b) {
        return b.equals(OPAQUE) ? a : a.equals(OPAQUE) ? b : Texture.of(level(a) * level(b));
    }

    private static Texture mix(Material first, Material second, float weight) {
        Texture a = opacity(first);
        Texture b = opacity(second);
        return a.equals(b) ? a : Texture.of(Floats.mix(level(a), level(b), weight));
    }

    private static float level(Texture texture) {
        return Math.clamp(texture.mean().luminance(), 0f, 1f);
    }
}
