package org.twinlux.core.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.twinlux.core.scene.Material.Distribution.BECKMANN;
import static org.twinlux.core.scene.Material.Distribution.GGX;
import static org.twinlux.core.testing.Palette.WHITE;
import static org.twinlux.core.testing.Palette.beckmann;
import static org.twinlux.core.testing.Palette.brushed;
import static org.twinlux.core.testing.Palette.ggx;
import static org.twinlux.core.testing.Palette.glass;
import static org.twinlux.core.testing.Palette.gold;
import static org.twinlux.core.testing.Palette.plastic;
import static org.twinlux.core.testing.Palette.rgb;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.scene.Material;
import org.twinlux.core.scene.Mesh;
import org.twinlux.core.testing.Probes.Cast;
import org.twinlux.core.testing.Probes.Scattered;

/** Every BSDF against its own density, the textbook, reciprocity and the conservation of energy. */
public abstract class BsdfChecks {
    private static final CompiledScene ATLAS = atlas();

    private final Probes probes;

    /** {@code width} is about that of the lobe, in radians. */
    @SuppressWarnings("ImmutableEnumChecker") // materials are never changed
    public enum Swatch {
        DIFFUSE(new Material.Diffuse(rgb(1, 0.5, 0.2)), 1.5),
        GGX_METAL(gold(ggx(0.3)), 0.6),
        BECKMANN_METAL(gold(beckmann(0.3)), 0.6),
        VERY_ROUGH_GGX(Palette.mirror(ggx(1)), 1.5),
        VERY_ROUGH_BECKMANN(Palette.mirror(beckmann(1)), 1.5),
        SHARP_GGX(Palette.mirror(ggx(0.002)), 0.003),
        SHARP_BECKMANN(Palette.mirror(beckmann(0.002)), 0.003),
        BRUSHED_GGX(gold(brushed(GGX, 0.1, 0.4)), 0.4),
        BRUSHED_BECKMANN(gold(brushed(BECKMANN, 0.4, 0.1)), 0.4),
        GGX_GLASS(glass(1.5, ggx(0.4)), 0.7),
        BECKMANN_GLASS(glass(1.5, beckmann(0.4)), 0.7),
        BRUSHED_TINTED_GLASS(
                new Material.Dielectric(2.4f, rgb(1, 0.8, 0.6), rgb(0.5, 0.7, 1), brushed(GGX, 0.5, 0.25)), 0.7),
        SMOOTH_PLASTIC(plastic(rgb(1, 0.5, 0.1), false, null), 1.5),
        NONLINEAR_PLASTIC(plastic(rgb(1, 0.5, 0.1), true, null), 1.5),
        GGX_PLASTIC(plastic(rgb(1, 0.5, 0.1), true, ggx(0.2)), 0.7),
        BECKMANN_PLASTIC(plastic(WHITE, false, beckmann(0.3)), 0.7),
        TWO_SIDED(new Material.TwoSided(gold(ggx(0.3)), plastic(WHITE, false, ggx(0.2))), 0.7),
        NORMAL_MAP(
                new Material.Perturbed(new Material.Relief.Normals(rgb(0.7, 0.4, 0.9)), true, true, gold(ggx(0.4))), 1),
        BUMP_MAP(
                new Material.Perturbed(
                        new Material.Relief.Bump(Palette.tiled(Palette.noise(4, 4, 1), 1), 0.4f),
                        true,
                        true,
                        Palette.diffuse(1)),
                1.5),
        SMOOTH_METAL(gold(null), 0),
        SMOOTH_GLASS(glass(1.5, null), 0),
        PANE(Palette.pane(1.5), 0),
        GLTF_PAINT(Palette.gltf(rgb(0.6, 0.4, 0.1), 0.3, 0.6, 0, true), 1),
        GLTF_SHEET(Palette.gltf(rgb(1, 0.8, 0.6), 0.2, 0.7, 0.7, true), 1.5),
        GLTF_SOLID(Palette.gltf(rgb(1, 0.8, 0.6), 0, 0.65, 1, false), 0.7),
        PRINCIPLED_PAINT(Palette.principled(0, 0.8), 0.5),
        PRINCIPLED_GLASS(Palette.principled(0.9, 0), 0.7);

        private final Material material;
        private final double width;

        Swatch(Material material, double width) {
            this.material = material;
            this.width = width;
        }

        private boolean hasBack() {
            return index() != 1
                    || material instanceof Material.TwoSided
                    || material instanceof Material.MetallicRoughness;
        }

        /** The one that light is refracted into. */
        private double index() {
            return switch (material) {
                case Material.Dielectric glass -> glass.eta();
                case Material.MetallicRoughness gltf -> gltf.thin() ? 1 : gltf.eta();
                case Material.Principled burley -> burley.transmits() ? burley.eta() : 1;
                default -> 1;
            };
        }

        private Cast locator() {
            return new Cast(new Vec3(3 * ordinal() + 0.3f, 0.4f, 1), new Vec3(0, 0, -1), 2);
        }

        private Stream<Arguments> views() {
            Stream<Integer> degrees = hasBack() ? Stream.of(0, 50, 80, 155, 120) : Stream.of(0, 50, 80);
            return degrees.map(angle -> Arguments.of(this, angle));
        }
    }

    protected BsdfChecks(Probes probes) {
        this.probes = probes;
    }

    private static CompiledScene atlas() {
        Stage stage = new Stage();
        for (Swatch swatch : Swatch.values()) {
            stage.add(Mesh.RECTANGLE, Stage.at(3 * swatch.ordinal(), 0, 0, 1), swatch.material);
        }
        return stage.compile();
    }

    static Stream<Arguments> spreadViews() {
        return Arrays.stream(Swatch.values()).filter(swatch -> swatch.width > 0).flatMap(Swatch::views);
    }

    static Stream<Swatch> plainSwatches() {
        return Arrays.stream(Swatch.values())
                .filter(swatch ->
                        swatch.width > 0.1 && swatch.material.children().isEmpty());
    }

    @ParameterizedTest
    @MethodSource("spreadViews")
    void samplesFollowTheDensityAndConserveEnergy(Swatch swatch, int degrees) {
        D3 wo = D3.polar(Math.toRadians(degrees), 0.7);
        List<Scattered> samples = sample(swatch, wo);
        Samplers.assertFollowsDensity(chart(swatch, wo), samples, directions -> evaluate(swatch, wo, directions));
        Samplers.assertMatchesEvaluation(
                samples,
                directions -> evaluate(swatch, wo, directions),
                s -> new Scattered(s.direction(), s.value().times(1 / s.pdf()), s.pdf()),
                1e-3);
        double[] energies = samples.stream()
                .mapToDouble(s -> s.value().max() * squaredIndexRatio(swatch, wo, D3.of(s.direction())))
                .toArray();
        Estimate energy = Estimate.of(energies);
        assertThat(energy.mean()).as("albedo").isBetween(0.1, 1 + 1e-5 + energy.margin());
    }

    @ParameterizedTest
    @MethodSource("plainSwatches")
    void valuesAreTheTextbooksAndReciprocal(Swatch swatch) {
        // A rough coat's transmittance is a table on both sides of the comparison.
        double tolerance = swatch.material instanceof Material.Plastic p && p.roughness() != null ? 3e-3 : 3e-4;
        SplittableRandom random = new SplittableRandom(swatch.ordinal());
        List<Vec3> directions = Stream.generate(() -> D3.onSphere(random))
                .filter(w -> Math.abs(w.z()) > 0.1)
                .limit(24)
                .map(D3::rounded)
                .toList();
        List<List<Scattered>> table = directions.stream()
                .map(wo -> evaluate(swatch, D3.of(wo), directions))
                .toList();
        for (int o = 0; o < directions.size(); o++) {
            for (int i = 0; i < directions.size(); i++) {
                D3 wo = D3.of(directions.get(o));
                D3 wi = D3.of(directions.get(i));
                if (isAtCriticalAngle(swatch, wo, wi)) {
                    continue;
                }
                D3 forward = D3.of(table.get(o).get(i).value());
                D3 backward = D3.of(table.get(i).get(o).value())
                        .times(Math.abs(wi.z() / wo.z()) / squaredIndexRatio(swatch, wo, wi));
                D3 textbook = Textbook.value(swatch.material, wo, wi);
                assertThat(Samplers.isClose(forward, textbook, tolerance))
                        .as("%s is the textbook's %s, from %s to %s", forward, textbook, wi, wo)
                        .isTrue();
                assertThat(Samplers.isClose(backward, forward, 3e-4))
                        .as("%s is the reverse's %s, from %s to %s", forward, backward, wi, wo)
                        .isTrue();
            }
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"SMOOTH_METAL", "SMOOTH_GLASS", "PANE", "SMOOTH_PLASTIC"})
    void specularSamplesObeyFresnelAndSnell(Swatch swatch) {
        for (int degrees : swatch.hasBack() ? new int[] {0, 50, 85, 150, 130} : new int[] {0, 50, 85}) {
            D3 wo = D3.polar(Math.toRadians(degrees), 2);
            D3 normal = D3.UP.times(Math.signum(wo.z()));
            double eta = Math.pow(1.5, normal.z());
            double f = Textbook.fresnel(Math.abs(wo.z()), eta);
            List<Scattered> samples = sample(swatch, wo);
            double reflected = switch (swatch.material) {
                case Material.Conductor metal -> Textbook.fresnel(metal, wo.z()).z();
                case Material.ThinDielectric _ -> f + (1 - f) * (1 - f) * f / (1 - f * f);
                default -> f;
            };
            assertCarries(samples, Textbook.mirrored(wo, normal), reflected);
            if (swatch == Swatch.PANE) {
                assertCarries(samples, wo.times(-1), 1 - reflected);
            } else if (swatch == Swatch.SMOOTH_GLASS && f < 1) {
                assertCarries(samples, Textbook.refracted(wo, normal, eta), (1 - f) / (eta * eta));
            }
        }
    }

    @Test
    void aLambertBounceWeighsItsAlbedo() {
        for (Scattered sample : sample(Swatch.DIFFUSE, D3.polar(1, 1)).subList(0, 1000)) {
            assertThat(D3.of(sample.value()).minus(new D3(1, 0.5, 0.2)).length())
                    .isCloseTo(0, within(1e-6));
        }
    }

    @Test
    void theTesterCatchesAWrongDensity() {
        D3 wo = D3.polar(0.9, 0.7);
        Chart chart = chart(Swatch.GGX_METAL, wo);
        List<Scattered> samples = sample(Swatch.GGX_METAL, wo);
        List<Scattered> right = evaluate(Swatch.GGX_METAL, wo, chart.nodes());
        List<Scattered> tilted = right.stream()
                .map(s -> new Scattered(
                        s.direction(),
                        s.value(),
                        s.pdf() * (1 + 0.2f * s.direction().y())))
                .toList();
        assertThat(chart.pValue(samples, right)).isGreaterThan(Chart.LEVEL);
        assertThat(chart.pValue(samples, tilted)).isLessThan(Chart.LEVEL);
        assertThat(chart.pValue(samples, evaluate(Swatch.BECKMANN_METAL, wo, chart.nodes())))
                .isLessThan(Chart.LEVEL);
    }

    /** There 1 - F is the root of a difference that single precision cancels, and next to no light passes. */
    private static boolean isAtCriticalAngle(Swatch swatch, D3 wo, D3 wi) {
        D3 facet =
                wo.plus(wi.times(Math.sqrt(squaredIndexRatio(swatch, wo, wi)))).unit();
        return wo.z() * wi.z() < 0 && Math.min(Math.abs(wo.dot(facet)), Math.abs(wi.dot(facet))) < 0.05;
    }

    private static void assertCarries(List<Scattered> samples, D3 direction, double expected) {
        Estimate.of(samples.stream()
                        .mapToDouble(s -> s.pdf() == 0
                                        && D3.of(s.direction()).minus(direction).length() < 1e-5
                                ? s.value().z()
                                : 0)
                        .toArray())
                .assertIs("the weight towards " + direction, expected, 0.15);
    }

    /** The index on wi's side over that on wo's, squared: what turns radiance back into energy. */
    private static double squaredIndexRatio(Swatch swatch, D3 wo, D3 wi) {
        return wo.z() * wi.z() < 0 ? Math.pow(swatch.index(), 2 * Math.signum(wo.z())) : 1;
    }

    /** Centred on the stronger of the two specular directions. */
    private static Chart chart(Swatch swatch, D3 wo) {
        D3 normal = D3.UP.times(Math.signum(wo.z()));
        if (swatch.index() != 1) {
            double eta = Math.pow(swatch.index(), normal.z());
            if (Textbook.fresnel(Math.abs(wo.z()), eta) < 1) {
                return new Chart(Textbook.refracted(wo, normal, eta), swatch.width);
            }
        }
        return new Chart(Textbook.mirrored(wo, normal), swatch.width);
    }

    private List<Scattered> sample(Swatch swatch, D3 wo) {
        SplittableRandom random = new SplittableRandom(swatch.ordinal() + Math.round(1e6 * wo.z()));
        List<Vec3> uniforms = Stream.generate(
                        () -> new Vec3(random.nextFloat(), random.nextFloat(), random.nextFloat()))
                .limit(Samplers.SAMPLES)
                .toList();
        return probes.sampleBsdf(ATLAS, swatch.locator(), wo.rounded(), uniforms);
    }

    private List<Scattered> evaluate(Swatch swatch, D3 wo, List<Vec3> directions) {
        return probes.evaluateBsdf(ATLAS, swatch.locator(), wo.rounded(), directions);
    }
}
