package org.twinlux.experiments.truth;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.twinlux.core.testing.Palette.BLACK;
import static org.twinlux.core.testing.Palette.ggx;
import static org.twinlux.core.testing.Palette.rgb;
import static org.twinlux.core.testing.Stage.at;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.twinlux.core.image.Image;
import org.twinlux.core.image.Texels;
import org.twinlux.core.method.Job;
import org.twinlux.core.scene.Light;
import org.twinlux.core.scene.Material;
import org.twinlux.core.scene.Mesh;
import org.twinlux.core.scene.Quadric;
import org.twinlux.core.scene.Shape;
import org.twinlux.core.scene.Texture;
import org.twinlux.core.scene.Transform;
import org.twinlux.core.testing.D3;
import org.twinlux.core.testing.Palette;
import org.twinlux.core.testing.Replicates;
import org.twinlux.core.testing.Sets;
import org.twinlux.core.testing.Stage;
import org.twinlux.core.testing.Twin;
import org.twinlux.gpu.testing.GpuTest;
import org.twinlux.gpu.testing.LongOnSoftware;

/** The twins against each other. They draw the same numbers, so their noise cancels. */
@GpuTest
class ParityTest {
    private static final double[] ROUGHNESS = {0, 0.01, 0.1, 0.5};

    @Test
    @LongOnSoftware
    void metalSpheresAgreeAndTwoPercentInOneIsCaught() {
        Replicates gpu = Twins.GPU.replicate(metalSpheres(-1), 4096);
        gpu.assertAgrees(Twins.CPU.replicate(metalSpheres(-1), 4096), 0.002, 0.001);
        for (int sphere = 0; sphere < ROUGHNESS.length; sphere++) {
            Replicates planted = Twins.CPU.replicate(metalSpheres(sphere), 4096);
            assertThatThrownBy(() -> gpu.assertAgrees(planted, 1, 1))
                    .as("sphere %d", sphere)
                    .isInstanceOf(AssertionError.class);
        }
    }

    @Test
    void aSparseTextureOnAGrazingPlaneAgrees() {
        Twins.GPU.replicate(grazingPlane(), 2048).assertAgrees(Twins.CPU.replicate(grazingPlane(), 2048), 0.005, 0.002);
    }

    @Test
    void everyFeatureAgrees() {
        Job job = Twin.job(Sets.everything().film(4, 4).compile()).withAllLayers();
        Twins.GPU.replicate(job, 64).assertAgrees(Twins.CPU.replicate(job, 64), 0.04, 0.004);
    }

    /** Switches are dealt out together, since each set of them is a variant of the shader. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "direct=mis-balance sampler=independent roulette-from=1 roulette-patience=1",
                "direct=light environment-sampling=uniform light-pick=uniform",
                "direct=bsdf roulette=false"
            })
    void everySwitchAgrees(String switches) {
        Stage stage = new Stage()
                .camera(D3.UP.times(2), D3.ZERO, 60)
                .film(2, 2)
                .add(Mesh.RECTANGLE, at(0, 0, 0, 2), Palette.diffuse(0.8))
                .add(Mesh.RECTANGLE, Stage.facingDown(1, 0, 2.1, 2), Palette.diffuse(0.8))
                .lamp(Mesh.RECTANGLE, Stage.facingDown(0, 1.5, 1, 0.5), 3)
                .add(new Light.Environment(Palette.noise(9, 6, 3), 1, Transform.IDENTITY));
        String[] settings = ("max-depth=6 " + switches).split(" ");
        assertThat(Twin.difference(Twins.GPU.render(stage, 256, settings), Twins.CPU.render(stage, 256, settings)))
                .isLessThan(1e-4);
    }

    /** One white texel in 64, tiled 200 times, at 5 degrees. The whole plane is in view, before a sky of its mean. */
    static Stage grazingPlane() {
        Image sparse = Image.black(8, 8, 1);
        sparse.values()[27] = 1;
        Transform pose = Transform.scale(1, 10, 1).then(Transform.rotate(1, 0, 0, 85));
        return new Stage()
                .camera(D3.UP.times(200), D3.ZERO, 0.62)
                .film(2, 2)
                .add(Shape.of("plane", Mesh.RECTANGLE, pose, BLACK).emitting(Palette.tiled(Texels.of(sparse), 200)))
                .sky(1 / 64.0);
    }

    private static Stage metalSpheres(int dimmed) {
        Stage stage = new Stage()
                .camera(D3.UP.times(40), D3.ZERO, 11.5)
                .film(4, 1)
                .lamp(Quadric.SPHERE, at(0, 4, 6, 0.8), 50);
        for (int x = 0; x < ROUGHNESS.length; x++) {
            Texture tint = Texture.of(x == dimmed ? 0.98 : 1);
            Material metal = new Material.Conductor(
                    rgb(0.2, 0.9, 1.1), rgb(3.9, 2.4, 2.2), tint, x == 0 ? null : ggx(ROUGHNESS[x]));
            stage.add(Quadric.SPHERE, at(2 * x - 3, 0, 0, 0.9), metal);
        }
        return stage;
    }
}
