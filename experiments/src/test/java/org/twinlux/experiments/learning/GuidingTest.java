package org.twinlux.experiments.learning;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.guide.GuideField;
import org.twinlux.core.load.Scenes;
import org.twinlux.core.method.Backend;
import org.twinlux.core.method.Job;
import org.twinlux.core.method.Replayable;
import org.twinlux.core.method.Run;
import org.twinlux.core.scene.Film;
import org.twinlux.core.scene.Filter;
import org.twinlux.core.scene.Mesh;
import org.twinlux.core.scene.Transform;
import org.twinlux.core.testing.Sets;
import org.twinlux.core.testing.Twin;
import org.twinlux.experiments.render.Budget;
import org.twinlux.experiments.render.Progress;
import org.twinlux.experiments.render.Renderer;
import org.twinlux.experiments.verify.Check;
import org.twinlux.experiments.verify.Checks;
import org.twinlux.experiments.verify.Plan;
import org.twinlux.experiments.verify.Stage;
import org.twinlux.experiments.verify.Tolerance;
import org.twinlux.experiments.verify.Verdict;
import org.twinlux.gpu.testing.GpuTest;

/** Guiding and the light tree change the noise, and nothing else. */
class GuidingTest {
    private static final Twin PATH = Rooms.twin("path", Backend.CPU);

    /** Its rounds of training fall between the first steps of a tiny image. */
    private static final String[] EAGER = {"max-depth=4", "guiding=true", "guiding-start=4000", "guiding-rate=1"};

    private static final Progress SILENT = new Progress() {
        @Override
        public void note(String line) {}

        @Override
        public Task begin(String name) {
            return _ -> {};
        }
    };

    @Test
    void verifyPassesBothAgainstPlainPath() {
        assertVerified("path", "light-pick=tree guiding=true guiding-start=4000 guiding-rate=0");
    }

    @Tag("long")
    @ParameterizedTest
    @CsvSource({
        "path, light-pick=uniform",
        "path, light-pick=tree",
        "path, guiding=true guiding-start=8000",
        "realtime, denoiser=none guiding=true guiding-start=4000 guiding-rate=0 light-pick=tree",
        "realtime, denoiser=none guiding=true guiding-start=4000 guiding-rate=0 light-pick=tree direct=restir"
    })
    void verifyPassesEachAgainstPlainPath(String method, String settings) {
        assertVerified(method, settings);
    }

    private static void assertVerified(String method, String settings) {
        CompiledScene scene = CompiledScene.of(Scenes.load("lights", Path.of("."), Map.of()));
        Map<String, String> given = Arrays.stream((settings + " max-depth=3").split(" "))
                .collect(Collectors.toMap(pair -> pair.split("=", 2)[0], pair -> pair.split("=", 2)[1]));
        Stage stage = new Stage("lights", scene, new Film(16, 9, new Filter.Point()));
        Plan plan = new Plan(new Tolerance(0.02, 0.05), 2, 64, new Budget.Steps(400 * 64), 0, 0.01);
        Renderer<?> subject = Renderer.of(Rooms.twin(method, Backend.CPU).method(), given, scene.source());
        Check check = new Checks(SILENT).againstPath(stage, subject, PATH.method(), plan);
        assertThat(check.verdict()).isEqualTo(Verdict.PASS);
    }

    @Test
    void aGuidedFurnaceKeepsItsClosedForm() {
        PATH.replicate(Sets.furnace(Mesh.CUBE, 0.5).film(4, 4), 64, EAGER)
                .whole()
                .assertIs("the furnace", 1.875, 0.01);
    }

    /** Between white walls, the guide alone would let every path live. */
    @Test
    void aGuidedPathOfUnlimitedDepthEndsAndLosesNothing() {
        String[] unlimited = {"guiding=true", "guiding-start=4000", "guiding-rate=0"};
        PATH.replicate(Sets.furnace(Mesh.CUBE, 0.8).film(4, 4), 64, unlimited)
                .whole()
                .assertIs("the furnace", 5, 0.03);
        var white = Sets.furnace(Mesh.CUBE, 1).film(4, 4);
        assertThat(PATH.render(white, 1, unlimited).mean().y()).isGreaterThan(GuideField.DEEPEST - 1);
    }

    @Test
    void itFindsABrightPatch() {
        Job job = Twin.job(Rooms.uplit().compile());
        var plain = PATH.render(job, 256, "max-depth=4");
        var guided = PATH.render(job, 256, "max-depth=4", "guiding=true", "guiding-start=60000");
        assertThat(guided.layer("variance").mean().y())
                .isLessThan(plain.layer("variance").mean().y() / 10);
    }

    @Test
    void byItselfItGuidesOnlyWhereThatPays() {
        assertGuidesWhereItPays(PATH);
    }

    @Test
    @GpuTest
    @Tag("long")
    void soDoesTheGpuTwin() {
        assertGuidesWhereItPays(Rooms.twin("path", Backend.GPU));
    }

    private static void assertGuidesWhereItPays(Twin twin) {
        Job even = Twin.job(Sets.furnace(Mesh.CUBE, 0.5).film(16, 16).compile());
        Twin.assertIdentical(
                twin.render(even, 260, "max-depth=2", "guiding=auto"), twin.render(even, 260, "max-depth=2"));

        Job uplit = Twin.job(Rooms.uplit().compile()).withFirstStep(1000);
        var plain = twin.render(uplit, 256, "max-depth=4");
        var guided = twin.render(uplit, 256, "max-depth=4", "guiding=auto", "guiding-start=30000", "guiding-rate=0");
        assertThat(guided.layer("variance").mean().y())
                .isLessThan(plain.layer("variance").mean().y() / 5);
    }

    @Test
    void aTrialLeavesNoMarkOfHowStepsAreSplit() {
        Job job = Twin.job(Rooms.uplit().compile()).withFirstStep(440);
        Rooms.assertReproducible(PATH, job, 48, "max-depth=4", "guiding=auto", "guiding-start=8000", "guiding-rate=0");
    }

    @Test
    void aStillImageIsReproducible() {
        Rooms.assertReproducible(PATH, Twin.job(Rooms.uplit().compile()), 48, EAGER);
    }

    @Test
    void framesAreReproducible() {
        Rooms.assertReproducible(
                Rooms.twin("realtime", Backend.CPU), Twin.job(Rooms.uplit().compile()), 6, EAGER);
    }

    @Test
    void rangesOfStepsMergeAndASampleReplays() {
        Job job = Twin.job(Rooms.uplit().compile());
        float[] whole = PATH.render(job, 41, EAGER).color().values();
        float[] early = PATH.render(job, 40, EAGER).color().values();
        try (Run run = PATH.start(job.withFirstStep(40), EAGER)) {
            float[] late = Twin.finish(run, 1).color().values();
            for (int i = 0; i < whole.length; i++) {
                assertThat((40 * early[i] + late[i]) / 41).isCloseTo(whole[i], within(1e-5f * whole[i]));
            }
            int pixel = 0;
            while (late[3 * pixel] == 0) {
                pixel++;
            }
            var facts = ((Replayable) run).replay(pixel % 16, pixel / 16, 40);
            assertThat(facts.getLast().numbers().getFirst().floatValue()).isEqualTo(late[3 * pixel]);
        }
    }

    @Test
    @GpuTest
    void theTwinsLearnAlike() {
        Transform corner = Transform.scale(0.1, 0.1, 0.1).then(Transform.translate(-0.6, 0.5, 0.4));
        var stage = Rooms.uplit().lamp(Mesh.CUBE, corner, 2);
        String[] settings = {"max-depth=4", "guiding=true", "guiding-start=8000", "light-pick=tree"};
        Rooms.assertTwinsAgree("path", Twin.job(stage.compile()), 4, settings);
    }
}
