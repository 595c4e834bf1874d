package org.twinlux.experiments.truth;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.twinlux.core.testing.Palette.diffuse;
import static org.twinlux.core.testing.Stage.at;
import static org.twinlux.core.testing.Stage.facingDown;

import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.twinlux.core.InputException;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.image.Layers;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.method.Job;
import org.twinlux.core.method.NonFinite;
import org.twinlux.core.method.Run;
import org.twinlux.core.scene.Instance;
import org.twinlux.core.scene.Light;
import org.twinlux.core.scene.Mesh;
import org.twinlux.core.scene.Shape;
import org.twinlux.core.scene.Transform;
import org.twinlux.core.testing.D3;
import org.twinlux.core.testing.Stage;
import org.twinlux.core.testing.Twin;
import org.twinlux.gpu.testing.LongOnSoftware;

/** Many samples, samples that are not finite, and broken meshes. */
@OnBothTwins
class PrecisionTest {
    private final Twin twin;

    PrecisionTest(Twin twin) {
        this.twin = twin;
    }

    @Test
    @LongOnSoftware
    void onePixelAtAMillionSamples() {
        checkOnePixel(1 << 20);
    }

    @Test
    @Tag("long")
    void onePixelAtAHundredMillionSamples() {
        checkOnePixel(100_000_000);
    }

    private void checkOnePixel(int samples) {
        Stage floor = new Stage()
                .camera(D3.UP, D3.ZERO, 40)
                .add(Mesh.RECTANGLE, Transform.IDENTITY, diffuse(0.5))
                .sky(1);
        Layers layers = twin.render(Twin.job(floor.compile()), samples, "sampler=independent");
        double standardError = Math.sqrt(layers.layer("variance").get(0, 0, 0) / (double) samples);
        assertThat(standardError).isLessThan(0.2 / Math.sqrt(samples));
        assertThat((double) layers.color().get(0, 0, 0)).isCloseTo(0.5, within(4 * standardError));
        Stage glow = new Stage().camera(D3.UP, D3.ZERO, 40).lamp(Mesh.RECTANGLE, Transform.IDENTITY, 0.1);
        assertThat((double) twin.render(glow, samples, "max-depth=1").get(0, 0, 0))
                .isCloseTo(0.1, within(1e-7));
    }

    @Test
    void samplesThatOverflowAreCountedAndNamed() {
        // The speck covers a 4096th of pixel (2, 1), as one cell of a net does.
        Stage stage = new Stage()
                .camera(D3.UP.times(2), D3.ZERO, 90)
                .film(4, 2)
                .add(Mesh.RECTANGLE, at(0, 0, -0.001, 3), diffuse(0.5))
                .add(Mesh.RECTANGLE, at(0.5 + 1 / 128.0, -0.5 + 1 / 128.0, 0, 1 / 128.0), diffuse(1e30))
                .sky(1e10);
        Job job = Twin.job(stage.compile());
        int first;
        try (Run run = twin.start(job)) {
            run.advance(3 * 4096);
            assertThat(run.nonFinite().count()).isEqualTo(3);
            first = run.nonFinite().examples().getFirst().index();
            assertThat(run.nonFinite().examples()).containsExactly(new NonFinite.Sample(2, 1, first));
            assertThat(run.layers().color().get(2, 1, 0)).isCloseTo(0.5e10f, within(1e7f));
            run.restart(job.seed());
            run.advance(first);
            assertThat(run.nonFinite()).isEqualTo(NonFinite.NONE);
        }
        try (Run replay = twin.start(job.withFirstStep(first))) {
            replay.advance(1);
            assertThat(replay.nonFinite()).isEqualTo(new NonFinite(1, List.of(new NonFinite.Sample(2, 1, first))));
        }
    }

    @ParameterizedTest
    @ValueSource(floats = {0, Float.NaN})
    void brokenTrianglesAndNormalsAreMendedAndReported(float broken) {
        float[] normals = {broken, broken, broken, 0, 0, 1, 0, 0, 1, 0, 0, 1};
        Mesh mesh = new Mesh(Mesh.RECTANGLE.positions(), normals, null, new int[] {0, 1, 2, 1, 1, 3, 3, 2, 1}, false);
        CompiledScene scene = new Stage()
                .camera(D3.UP, D3.ZERO, 80)
                .add(Shape.of("rug", mesh, Transform.IDENTITY, diffuse(0.5)))
                .sky(1)
                .compile();
        assertThat(scene.repairs())
                .hasSize(2)
                .allMatch(repair -> repair.contains("1 triangle") && repair.contains("rug"));
        twin.replicate(Twin.job(scene), 1024).whole().assertIs("the rug", 0.5, 0.002);
    }

    @Test
    @LongOnSoftware
    void lightsOfNoAreaOrPowerAndEmptyScenesAreHarmless() {
        Stage stage = new Stage().camera(D3.UP, D3.ZERO, 40);
        assertThat(twin.render(stage, 4).values()).containsOnly(0);
        assertThat(twin.render(stage.sky(1), 4).values()).containsOnly(1);
        stage.add(Mesh.RECTANGLE, Transform.IDENTITY, diffuse(0.5))
                .lamp(Mesh.RECTANGLE, Transform.scale(1, 0, 1).then(facingDown(0, 0, 2, 1)), 5)
                .add(new Light.Point(new Vector3d(0, 0, 2), Vec3.ZERO))
                .add(new Instance(new Instance.Group(List.of()), Transform.IDENTITY));
        twin.replicate(stage, 1024).whole().assertIs("the floor", 0.5, 0.002);
    }

    @Test
    @LongOnSoftware
    void aSparseTextureOnAGrazingPlaneKeepsItsMean() {
        twin.replicate(ParityTest.grazingPlane(), 4096)
                .whole()
                .assertIs("the plane and a sky of its mean", 1 / 64.0, 0.05);
    }

    @Test
    void aVertexThatIsNotFiniteIsRefusedByNumber() {
        float[] positions = {0, 0, 0, 1, 0, 0, 0, Float.NaN, 0};
        assertThatThrownBy(() -> new Mesh(positions, null, null, new int[] {0, 1, 2}, true))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("vertex 2");
    }
}
