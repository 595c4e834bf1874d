package org.twinlux.core.testing;

import static java.lang.Math.PI;
import static java.lang.Math.abs;
import static java.lang.Math.pow;
import static java.lang.Math.sqrt;
import static org.twinlux.core.testing.Textbook.color;
import static org.twinlux.core.testing.Textbook.fresnel;

import org.twinlux.core.scene.Material;
import org.twinlux.core.scene.Material.Roughness;
import org.twinlux.core.scene.Texture;

/** The materials of glTF and of Burley, term by term as their authors write them. */
final class LayeredTextbook {
    private LayeredTextbook() {}

    static D3 value(Material.Layered material, D3 outgoing, D3 incident) {
        D3 flip = new D3(1, 1, Math.signum(outgoing.z()));
        D3 wo = outgoing.times(flip);
        D3 wi = incident.times(flip);
        return switch (material) {
            case Material.MetallicRoughness m -> gltf(m, wo, wi, m.thin() ? m.eta() : pow(m.eta(), flip.z()));
            case Material.Principled m -> flip.z() > 0 ? burleyOutside(m, wo, wi) : burleyGlass(m, wo, wi, 1 / m.eta());
        };
    }

    private static D3 gltf(Material.MetallicRoughness m, D3 wo, D3 wi, double eta) {
        Roughness facets = Palette.ggx(pow(number(m.perceivedRoughness()), 2));
        D3 base = color(m.baseColor());
        D3 above = new D3(wi.x(), wi.y(), abs(wi.z()));
        boolean refracts = wi.z() < 0 && !m.thin();
        double cos = abs(wo.dot((refracts ? wo.plus(wi.times(eta)) : wo.plus(above)).unit()));
        double edge = pow(1 - (eta < 1 ? sqrt(Math.max(0, 1 - (1 - cos * cos) / (eta * eta))) : cos), 5);
        D3 f = mix(color(m.specularColor()).times(pow((eta - 1) / (eta + 1), 2)), D3.all(1), edge)
                .times(number(m.specular()));
        double under = 1 - Math.max(f.x(), Math.max(f.y(), f.z()));
        double highlight = Textbook.reflection(facets, wo, above);
        double transmission = number(m.transmission());
        if (wi.z() < 0) {
            double through = refracts ? refraction(facets, wo, wi, eta) / (1 - fresnel(cos, eta) + 1e-30) : highlight;
            return base.times((1 - number(m.metallic())) * transmission * under * through);
        }
        D3 dielectric = f.times(highlight).plus(base.times((1 - transmission) * under * wi.z() / PI));
        return mix(dielectric, mix(base, D3.all(1), edge).times(highlight), number(m.metallic()));
    }

    private static D3 burleyOutside(Material.Principled m, D3 wo, D3 wi) {
        if (wi.z() < 0) {
            return burleyGlass(m, wo, wi, m.eta());
        }
        D3 base = color(m.baseColor());
        D3 hue = base.times(1.0 / base.rounded().luminance());
        D3 half = wo.plus(wi).unit();
        double cos = wo.dot(half);
        double edge = pow(1 - cos, 5);
        double metallic = number(m.metallic());
        D3 tinted = mix(hue.times(fresnel(1, m.eta())), D3.all(1), edge);
        D3 f = mix(
                mix(D3.all(fresnel(cos, m.eta())), tinted, number(m.specularTint())),
                mix(base, D3.all(1), edge),
                metallic);
        double alpha2 = pow(0.1 - 0.099 * number(m.clearcoatGloss()), 2);
        double gtr1 = (alpha2 - 1) / (PI * Math.log(alpha2) * (1 + (alpha2 - 1) * half.z() * half.z()));
        double coat = number(m.clearcoat()) / 4 * (0.04 + 0.96 * edge) * gtr1 * coatMasking(wo) * coatMasking(wi);
        D3 matte = base.times((1 - number(m.transmission())) * burleyDiffuse(m, wo.z(), wi.z(), cos) / PI)
                .plus(mix(D3.all(1), hue, number(m.sheenTint())).times(number(m.sheen()) * edge));
        return f.times(Textbook.reflection(facets(m), wo, wi))
                .plus(matte.times(1 - metallic).plus(D3.all(coat)).times(wi.z()));
    }

    private static D3 burleyGlass(Material.Principled m, D3 wo, D3 wi, double eta) {
        double glass = (1 - number(m.metallic())) * number(m.transmission());
        if (wi.z() > 0) {
            return D3.all(glass * fresnel(wo.dot(wo.plus(wi).unit()), eta) * Textbook.reflection(facets(m), wo, wi));
        }
        D3 base = color(m.baseColor());
        return new D3(sqrt(base.x()), sqrt(base.y()), sqrt(base.z())).times(glass * refraction(facets(m), wo, wi, eta));
    }

    private static double burleyDiffuse(Material.Principled m, double cosO, double cosI, double cosHalf) {
        double grazing = number(m.perceivedRoughness()) * cosHalf * cosHalf;
        double flat = 1.25 * (rim(grazing, cosO) * rim(grazing, cosI) * (1 / (cosO + cosI) - 0.5) + 0.5);
        double plain = rim(0.5 + 2 * grazing, cosO) * rim(0.5 + 2 * grazing, cosI);
        return plain + number(m.flatness()) * (flat - plain);
    }

    private static double rim(double grazing, double cos) {
        return 1 + (grazing - 1) * pow(1 - cos, 5);
    }

    private static double coatMasking(D3 w) {
        return 2 / (1 + sqrt(1 + (1 / (w.z() * w.z()) - 1) / 16));
    }

    private static Roughness facets(Material.Principled m) {
        double alpha = pow(number(m.perceivedRoughness()), 2);
        double aspect = sqrt(1 - 0.9 * number(m.anisotropy()));
        return Palette.brushed(Material.Distribution.GGX, alpha / aspect, alpha * aspect);
    }

    private static double refraction(Roughness facets, D3 wo, D3 wi, double eta) {
        return Textbook.value(Palette.glass(eta, facets), wo, wi).x();
    }

    private static D3 mix(D3 a, D3 b, double share) {
        return a.times(1 - share).plus(b.times(share));
    }

    private static double number(Texture texture) {
        return color(texture).x();
    }
}
