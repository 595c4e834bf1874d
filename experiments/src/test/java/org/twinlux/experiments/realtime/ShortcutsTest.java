package org.twinlux.experiments.realtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.twinlux.core.image.Image;
import org.twinlux.core.image.Layers;
import org.twinlux.core.image.Texels;
import org.twinlux.core.method.Run;
import org.twinlux.core.scene.Material;
import org.twinlux.core.scene.Mesh;
import org.twinlux.core.scene.Transform;
import org.twinlux.core.testing.D3;
import org.twinlux.core.testing.Palette;
import org.twinlux.core.testing.Sets;
import org.twinlux.core.testing.Stage;
import org.twinlux.core.testing.Twin;

/** Reduced rates, ray cones, ambient occlusion, the marching tiers, the clamp and regularisation. */
class ShortcutsTest {
    @ParameterizedTest
    @CsvSource({"checkerboard, 2", "half, 4", "alternate, 2"})
    void aReducedRateGivesEachPixelOneBounceInItsPeriod(String rate, int period) {
        int[] bounces = new int[64];
        try (Run run = Frames.CPU.start(
                Frames.job(Frames.floor(1, 8).sky(1)), Frames.settings("max-depth=2 direct=bsdf rate=" + rate))) {
            for (int frame = 0; frame < period; frame++) {
                Layers layers = Twin.finish(run, 1);
                Arrays.setAll(
                        bounces, i -> bounces[i] + (layers.layer("density").values()[i] > 0 ? 1 : 0));
                assertThat(layers.color().values())
                        .as("no pixel is left dark")
                        .containsOnly(new float[] {0.5f}, within(1e-5f));
            }
            assertThat(run.cost().raysByClass()).containsEntry("diffuse", 64L);
        }
        assertThat(bounces).containsOnly(1);
    }

    @Test
    void doublingTheDistanceAddsOneMip() {
        // The texture has 64 texels to a unit, and a pixel is 2 h / 9 units wide.
        Material textured = new Material.Diffuse(Palette.tiled(Palette.noise(128, 128, 1), 1));
        for (double height : new double[] {0.5, 1}) {
            Stage stage = new Stage()
                    .camera(new D3(0, 0, height), D3.ZERO, 90)
                    .film(9, 9)
                    .add(Mesh.RECTANGLE, Transform.IDENTITY, textured);
            assertThat((double) Frames.render(stage, 1, "texture-lod=cones")
                            .layer("mip")
                            .get(4, 4, 0))
                    .isCloseTo(Math.log(64 * 2 * height / 9) / Math.log(2), within(1e-3));
        }
    }

    @Test
    void aDistantTextureBecomesItsMean() {
        Texels texels = Palette.noise(13, 6, 1);
        Stage stage = new Stage()
                .camera(new D3(0, 0, 1), D3.ZERO, 60)
                .film(3, 3)
                .add(Mesh.RECTANGLE, Transform.IDENTITY, new Material.Diffuse(Palette.tiled(texels, 100)));
        Image albedo = Frames.render(stage, 1, "texture-lod=cones").layer("albedo");
        assertThat(albedo.color(2).minus(texels.mean()).abs().max()).isLessThan(1e-5f);
    }

    @Test
    void anOpenPlaneIsUnoccludedAndAWallHidesHalf() {
        Layers open = Frames.render(Frames.floor(1, 1), 1, "ao-rays=1024");
        assertThat(open.layer("occlusion").values()).containsOnly(1);
        assertThat(open.layer("bent-normal").values()).containsExactly(new float[] {0, 0, 1}, within(0.01f));

        Stage walled = Frames.floor(1, 1)
                .camera(new D3(0, 0, 1), D3.ZERO, 0.1)
                .add(Mesh.CUBE, Stage.at(20.001, 0, 0, 20), Palette.BLACK);
        Layers near = Frames.render(walled, 1, "ao-rays=1024 ao-range=10");
        assertThat(near.layer("occlusion").get(0, 0, 0)).isCloseTo(0.5f, within(0.01f));
        // The mean of cosine-distributed directions with x < 0 is (-4 / (3 pi), 0, 2 / 3).
        assertThat(near.layer("bent-normal").values()).containsExactly(new float[] {-0.537f, 0, 0.844f}, within(0.01f));
        assertThat(Frames.render(walled, 1, "ao-rays=64 ao-range=0.0005")
                        .layer("occlusion")
                        .values())
                .containsOnly(1);
    }

    @ParameterizedTest
    @CsvSource({"screen-tier=true, 1", "field-tier=true field-side=24, 2"})
    void aMarchingTierAnswersRaysAndKeepsAFurnacesLight(String setting, int tier) {
        // The walls are all alike, so a hit that is only near the true one gives the same light.
        Stage furnace = Sets.furnace(Mesh.CUBE, 0.5)
                .camera(new D3(0.13, 0.05, -0.9), new D3(0, 0, 1), 110)
                .film(48, 48);
        Layers layers = Frames.render(furnace, 1, "max-depth=3 direct=bsdf " + setting);
        float[] tiers = layers.layer("tier").values();
        int[] answered =
                IntStream.range(0, tiers.length).filter(i -> tiers[i] == tier).toArray();
        assertThat(answered.length).isGreaterThan(tiers.length / 5);
        for (int pixel : answered) {
            assertThat(layers.layer("confidence").values()[pixel]).isBetween(0.8f, 1f);
        }
        assertThat(Frames.mean(layers.color())).isCloseTo(1.75, withinPercentage(0.2));
    }

    @Test
    void aMirrorsRaysAreTooNarrowForTheDistanceField() {
        Stage stage = Frames.floor(1, 4)
                .add(Mesh.RECTANGLE, Stage.at(0, 0, 0.1, 5), Palette.mirror(null))
                .lamp(Mesh.RECTANGLE, Stage.facingDown(0, 0, 2, 9), 1);
        Layers layers = Frames.render(stage, 1, "field-tier=true field-side=16");
        assertThat(layers.layer("tier").values()).containsOnly(3);
        assertThat(layers.layer("reflection").values()).containsOnly(new float[] {1}, within(1e-5f));
    }

    @ParameterizedTest
    @ValueSource(strings = {"max-luminance=0.3", "regularise=0.5", "max-luminance=0.3 regularise=0.5"})
    void whatIsRemovedMakesUpTheDifference(String setting) {
        Stage stage = Frames.yard(32, 20);
        float[] plain = Frames.render(stage, 1, "max-depth=4 samples=2").color().values();
        Layers layers = Frames.render(stage, 1, "max-depth=4 samples=2 " + setting);
        assertThat(layers.color().values()).isNotEqualTo(plain);
        for (int i = 0; i < plain.length; i++) {
            float kept = layers.color().values()[i];
            assertThat(kept + layers.layer("removed").values()[i])
                    .isCloseTo(plain[i], within(1e-5f * (1 + plain[i] + kept)));
        }
    }
}
