package org.twinlux.cpu.path;

import static org.assertj.core.api.Assertions.assertThat;
import static org.twinlux.core.testing.Palette.beckmann;
import static org.twinlux.core.testing.Palette.diffuse;
import static org.twinlux.core.testing.Palette.ggx;
import static org.twinlux.core.testing.Palette.gold;
import static org.twinlux.core.testing.Palette.plastic;
import static org.twinlux.core.testing.Palette.rgb;
import static org.twinlux.core.testing.Palette.twoSided;
import static org.twinlux.core.testing.Stage.at;
import static org.twinlux.core.testing.Stage.facingDown;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.twinlux.core.guide.GuideField;
import org.twinlux.core.guide.GuideTraining;
import org.twinlux.core.method.Cost;
import org.twinlux.core.method.Job;
import org.twinlux.core.path.PathParameters;
import org.twinlux.core.path.PixelSums;
import org.twinlux.core.scene.Geometry;
import org.twinlux.core.scene.Light;
import org.twinlux.core.scene.Material;
import org.twinlux.core.scene.Mesh;
import org.twinlux.core.scene.Quadric;
import org.twinlux.core.scene.Transform;
import org.twinlux.core.testing.D3;
import org.twinlux.core.testing.Palette;
import org.twinlux.core.testing.Sets;
import org.twinlux.core.testing.Soup;
import org.twinlux.core.testing.Stage;
import org.twinlux.core.testing.Twin;
import org.twinlux.cpu.Workers;
import org.twinlux.cpu.guide.GuideTrainer;

/** The wide kernels against the scalar tracer, bit for bit in every sum. */
class WavefrontTest {
    private static final int SAMPLES = 24;

    private record Result(double[] sums, Cost rays) {}

    /** Every kind of finish, each on a copy of one shape. */
    private static Stage finishes(Geometry form) {
        List<Material> materials = List.of(
                gold(ggx(0.2)),
                twoSided(gold(beckmann(0.3))),
                gold(beckmann(0.01)),
                plastic(Palette.tiled(Palette.noise(8, 8, 1), 2), true, ggx(0.1)),
                plastic(rgb(0.2, 0.5, 0.8), false, beckmann(0.4)),
                diffuse(0.8));
        Stage stage = new Stage()
                .camera(new D3(0, -3, 2), D3.ZERO, 50)
                .film(37, 23)
                .add(Mesh.RECTANGLE, at(0, 0, 0, 3), twoSided(diffuse(0.7)))
                .add(Mesh.RECTANGLE, at(0, 0, 2.5, 3), twoSided(diffuse(0.9)));
        for (int i = 0; i < materials.size(); i++) {
            stage.add(form, at(i % 3 - 1, Math.floor(i / 3.0) - 0.5, 0.45, 0.4), materials.get(i));
        }
        return stage;
    }

    private static Stage underMeshes(Geometry form) {
        return finishes(form)
                .lamp(Mesh.RECTANGLE, facingDown(1, 0, 2, 0.5), 5)
                .lamp(Mesh.RECTANGLE, facingDown(-1, 1, 1.5, 0.2), 9);
    }

    static Stream<Arguments> cases() {
        Mesh globe = Soup.globe(5, 8);
        return Stream.of(
                Arguments.of("tiny", underMeshes(Mesh.RECTANGLE), "max-depth=-1"),
                Arguments.of("smooth", underMeshes(globe), "sampler=sobol direct=mis-balance roulette-from=1"),
                Arguments.of(
                        "spheres, one cut by the floor",
                        finishes(Mesh.RECTANGLE)
                                .lamp(Quadric.SPHERE, at(1, 1, 1.5, 0.3), 5)
                                .lamp(Quadric.SPHERE, at(0, -1, 0.1, 0.4), 2),
                        "max-depth=5 sampler=independent"),
                Arguments.of(
                        "a sky map alone",
                        finishes(Mesh.CUBE)
                                .add(new Light.Environment(Palette.noise(9, 6, 4), 2, Transform.rotate(1, 0, 0, 70))),
                        "max-depth=4"),
                Arguments.of("guided", underMeshes(Mesh.CUBE).sky(0.3), "guiding=true guiding-start=8000 max-depth=6"),
                Arguments.of("everything", Sets.everything(), "max-depth=6 light-pick=tree"),
                Arguments.of("light samples alone", Sets.everything(), "max-depth=2 direct=light roulette=false"));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("cases")
    void itGivesTheScalarTracersSums(String name, Stage stage, String settings) {
        Job job = Twin.job(stage.compile()).withAllLayers();
        PathParameters parameters = Twin.parameters(PathParameters.class, settings.split(" "));
        PathSetup plain = new PathSetup(job, parameters);
        PathSetup setup = plain.guidedBy(guide(job, plain));
        Result wide = render(job, setup, true);
        Result scalar = render(job, setup, false);
        for (int i = 0; i < scalar.sums().length; i++) {
            assertThat(wide.sums()[i] + 0.0)
                    .as("sum %d of pixel %d", i % PixelSums.stride(true), i / PixelSums.stride(true))
                    .isEqualTo(scalar.sums()[i] + 0.0);
        }
        assertThat(wide.rays()).isEqualTo(scalar.rays());
    }

    private static @Nullable GuideField guide(Job job, PathSetup setup) {
        if (!setup.parameters().guide().always()) {
            return null;
        }
        try (Workers workers = new Workers(1)) {
            GuideTraining training = new GuideTraining(
                    job.scene(), job.film(), setup.parameters().guide());
            training.reach(0, job.seed(), GuideTrainer.tracing(setup, workers));
            return training.field();
        }
    }

    private static Result render(Job job, PathSetup setup, boolean wide) {
        PixelSums sums = PixelSums.zero(job.film(), true);
        PathTracer tracer = new PathTracer(setup, null, new PathLog(false));
        PixelRenderer renderer =
                new PixelRenderer(tracer, wide ? new Wavefront(setup, tracer) : null, sums, job.seed());
        renderer.render(0, job.film().pixels(), 0, SAMPLES);
        return new Result(sums.values(), renderer.rays());
    }
}
