package org.twinlux.core.testing;

import static java.lang.Math.PI;
import static java.lang.Math.abs;
import static java.lang.Math.sqrt;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.complex.Complex;
import org.apache.commons.math3.special.Erf;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.scene.Material;
import org.twinlux.core.scene.Material.Roughness;
import org.twinlux.core.scene.Texture;

/** Untextured BSDFs as the papers print them, in double precision, about the normal +z. */
public final class Textbook {
    private static final int COSINES = 128;
    private static final Map<Material.Plastic, Layer> LAYERS = new ConcurrentHashMap<>();

    /** A coat's transmittance at evenly spaced cosines, and its mean reflectance from inside. */
    private record Layer(double[] transmittance, double internal) {}

    private Textbook() {}

    public static D3 color(Texture texture) {
        return D3.of(((Texture.Constant) texture).color());
    }

    /** f |cos(wi)|, without specular parts. */
    public static D3 value(Material material, D3 wo, D3 wi) {
        if (material instanceof Material.Dielectric glass) {
            return glass.roughness() == null ? D3.ZERO : roughGlass(glass, wo, wi);
        }
        if (material instanceof Material.Layered layered) {
            return LayeredTextbook.value(layered, wo, wi);
        }
        if (wo.z() <= 0 || wi.z() <= 0) {
            return D3.ZERO;
        }
        double cos = wo.dot(wo.plus(wi).unit());
        double facets = reflection(material.roughness(), wo, wi);
        return switch (material) {
            case Material.Diffuse m -> color(m.reflectance()).times(wi.z() / PI);
            case Material.Conductor m -> fresnel(m, cos).times(facets);
            case Material.Plastic m ->
                color(m.specularReflectance())
                        .times(facets * fresnel(cos, m.eta()))
                        .plus(base(m, wo, wi));
            default -> D3.ZERO;
        };
    }

    public static double fresnel(double cos, double eta) {
        double sin2 = (1 - cos * cos) / (eta * eta);
        if (sin2 >= 1) {
            return 1;
        }
        double s = (cos - eta * sqrt(1 - sin2)) / (cos + eta * sqrt(1 - sin2));
        double p = (eta * cos - sqrt(1 - sin2)) / (eta * cos + sqrt(1 - sin2));
        return (s * s + p * p) / 2;
    }

    /** With its tint. */
    public static D3 fresnel(Material.Conductor metal, double cos) {
        double[] channels = new double[3];
        for (int c = 0; c < 3; c++) {
            Complex index =
                    new Complex(color(metal.eta()).get(c), color(metal.k()).get(c));
            Complex squared = index.multiply(index);
            Complex root = squared.subtract(1 - cos * cos).sqrt();
            double s = root.subtract(cos).divide(root.add(cos)).abs();
            double p = squared.multiply(cos)
                    .subtract(root)
                    .divide(squared.multiply(cos).add(root))
                    .abs();
            channels[c] = (s * s + p * p) / 2;
        }
        return new D3(channels[0], channels[1], channels[2]).times(color(metal.specularReflectance()));
    }

    public static D3 mirrored(D3 w, D3 m) {
        return m.times(2 * w.dot(m)).minus(w);
    }

    /** Snell's law, for m on w's side. Not a number under total reflection. */
    public static D3 refracted(D3 w, D3 m, double eta) {
        D3 tangent = w.minus(m.times(w.dot(m))).times(-1 / eta);
        return tangent.minus(m.times(sqrt(1 - tangent.dot(tangent))));
    }

    private static D3 roughGlass(Material.Dielectric glass, D3 outgoing, D3 incident) {
        D3 flip = new D3(1, 1, Math.signum(outgoing.z()));
        D3 wo = outgoing.times(flip);
        D3 wi = incident.times(flip);
        double eta = Math.pow(glass.eta(), flip.z());
        Roughness roughness = glass.roughness();
        if (wi.z() > 0) {
            return color(glass.specularReflectance())
                    .times(reflection(roughness, wo, wi)
                            * fresnel(wo.dot(wo.plus(wi).unit()), eta));
        }
        D3 half = wo.plus(wi.times(eta)).unit();
        D3 m = half.times(Math.signum(half.z()));
        double facets = d(roughness, m) * g1(roughness, wo, m) * g1(roughness, wi, m);
        double spread = abs(wo.dot(m) * wi.dot(m)) / (wo.z() * Math.pow(wo.dot(m) + eta * wi.dot(m), 2));
        return color(glass.specularTransmittance()).times(facets * spread * (1 - fresnel(abs(wo.dot(m)), eta)));
    }

    static double reflection(@Nullable Roughness roughness, D3 wo, D3 wi) {
        D3 m = wo.plus(wi).unit();
        return roughness == null ? 0 : d(roughness, m) * g1(roughness, wo, m) * g1(roughness, wi, m) / (4 * wo.z());
    }

    private static double d(Roughness roughness, D3 m) {
        double u = color(roughness.alphaU()).x();
        double v = color(roughness.alphaV()).x();
        double slope2 = (m.x() * m.x() / (u * u) + m.y() * m.y() / (v * v)) / (m.z() * m.z());
        double falloff = isGgx(roughness) ? 1 / ((1 + slope2) * (1 + slope2)) : Math.exp(-slope2);
        return falloff / (PI * u * v * Math.pow(m.z(), 4));
    }

    private static double g1(Roughness roughness, D3 w, D3 m) {
        if (!(w.dot(m) * w.z() > 0)) {
            return 0;
        }
        double a = abs(w.z())
                / Math.hypot(
                        color(roughness.alphaU()).x() * w.x(),
                        color(roughness.alphaV()).x() * w.y());
        double lambda = isGgx(roughness)
                ? (sqrt(1 + 1 / (a * a)) - 1) / 2
                : a > 5 ? 0 : (Erf.erf(a) - 1 + Math.exp(-a * a) / (a * sqrt(PI))) / 2;
        return 1 / (1 + lambda);
    }

    private static boolean isGgx(Roughness roughness) {
        return roughness.distribution() == Material.Distribution.GGX;
    }

    private static D3 base(Material.Plastic plastic, D3 wo, D3 wi) {
        Layer layer = LAYERS.computeIfAbsent(plastic, p -> layer(p.eta(), p.roughness()));
        D3 rho = color(plastic.diffuseReflectance());
        D3 kept = D3.all(1).minus((plastic.nonlinear() ? rho : D3.all(1)).times(layer.internal()));
        double passing = transmittance(plastic, layer, wo.z()) * transmittance(plastic, layer, wi.z());
        return new D3(rho.x() / kept.x(), rho.y() / kept.y(), rho.z() / kept.z())
                .times(passing * wi.z() / (PI * plastic.eta() * plastic.eta()));
    }

    private static double transmittance(Material.Plastic plastic, Layer layer, double cos) {
        if (plastic.roughness() == null) {
            return 1 - fresnel(cos, plastic.eta());
        }
        int below = Math.min((int) (cos * COSINES), COSINES - 1);
        double share = cos * COSINES - below;
        return (1 - share) * layer.transmittance()[below] + share * layer.transmittance()[below + 1];
    }

    private static Layer layer(double eta, @Nullable Roughness roughness) {
        if (roughness == null) {
            return new Layer(new double[0], cosineMean(100_000, w -> fresnel(w.z(), 1 / eta)));
        }
        double[] transmittance = IntStream.rangeClosed(0, COSINES)
                .mapToObj(i -> D3.polar(Math.acos(Math.max(1e-6, (double) i / COSINES)), 0))
                .mapToDouble(w -> overVisibleFacets(
                        roughness, w, m -> (1 - fresnel(w.dot(m), eta)) * g1(roughness, refracted(w, m, eta), m)))
                .toArray();
        return new Layer(
                transmittance,
                cosineMean(
                        COSINES,
                        w -> overVisibleFacets(
                                roughness, w, m -> fresnel(w.dot(m), 1 / eta) * g1(roughness, mirrored(w, m), m))));
    }

    private static double cosineMean(int steps, ToDoubleFunction<D3> f) {
        return IntStream.range(0, steps)
                .mapToDouble(i -> (i + 0.5) / steps)
                .map(cos -> 2 * cos * f.applyAsDouble(D3.polar(Math.acos(cos), 0)) / steps)
                .sum();
    }

    /** The midpoint rule, over angles at which the stretched facets are evenly spaced. */
    private static double overVisibleFacets(Roughness roughness, D3 w, ToDoubleFunction<D3> f) {
        final int rings = 64;
        final int sectors = 32;
        double alpha = color(roughness.alphaU()).x();
        double sum = 0;
        for (int i = 0; i < rings * sectors; i++) {
            int ring = i / sectors;
            double tan = Math.tan(PI / 2 * (ring + 0.5) / rings);
            double theta = Math.atan(alpha * tan);
            D3 m = D3.polar(theta, PI * (i % sectors + 0.5) / sectors);
            double solidAngle = Math.sin(theta) * alpha * (1 + tan * tan) / (1 + alpha * alpha * tan * tan) * PI * PI;
            sum += w.dot(m) > 0 ? d(roughness, m) * w.dot(m) * f.applyAsDouble(m) * solidAngle : 0;
        }
        return sum * g1(roughness, w, D3.UP) / (w.z() * rings * sectors);
    }
}
