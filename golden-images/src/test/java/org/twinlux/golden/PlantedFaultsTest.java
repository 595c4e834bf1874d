package org.twinlux.golden;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.twinlux.core.Names;
import org.twinlux.core.method.Backend;
import org.twinlux.experiments.golden.GoldenCheck;
import org.twinlux.experiments.golden.Selection;
import org.twinlux.experiments.render.Budget;
import org.twinlux.experiments.render.Methods;
import org.twinlux.experiments.verify.Check;
import org.twinlux.experiments.verify.Checks;
import org.twinlux.experiments.verify.Plan;
import org.twinlux.experiments.verify.Stage;
import org.twinlux.experiments.verify.Summary;
import org.twinlux.experiments.verify.Verdict;
import org.twinlux.gpu.testing.GpuTest;
import org.twinlux.gpu.testing.LongOnSoftware;

class PlantedFaultsTest {
    private static final Budget BUDGET = new Budget.Steps(1024);

    /** Replicates of an eighth of the usual size, which can only make a fault harder to catch. */
    private static final int QUICK = 8;

    /** These bias the image by 9% or more, and each is a variant of the shader. */
    private static final String GROSS = "NO_.*|UNCOMPENSATED_ROULETTE";

    private static Check twins(Methods methods, String scene, int reduction) {
        Stage stage = Bench.stage(scene, Plan.SIDE);
        Plan usual = Plan.twins(stage.film());
        Plan plan = new Plan(
                usual.tolerance(), usual.tiles(), usual.steps() / reduction, BUDGET, 0, usual.falseAlarmRate());
        return new Checks(Bench.SILENT)
                .twins(stage, Bench.path(methods, Backend.GPU, stage), Bench.path(methods, Backend.CPU, stage), plan);
    }

    private static Check golden(Mutant mutant, String scene) {
        GoldenCheck.Options options = new GoldenCheck.Options(mutant.backend(), Map.of(), null, 0);
        return new GoldenCheck(Bench.GOLDENS, mutant.installed(), Bench.SILENT)
                .run(new Selection(List.of(scene), Methods.PATH), options, _ -> {})
                .getFirst();
    }

    /** On the evidence of an interval, and not of a stale golden or a NaN. */
    private static void requireVerdict(Check check, Verdict verdict) {
        assertThat(check.verdict()).as(Summary.text(check)).isEqualTo(verdict);
        assertThat(check.result().problem()).isNull();
    }

    @GpuTest
    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.MATCH_NONE, names = GROSS)
    void theTwinsCatch(Fault fault) {
        requireVerdict(twins(fault.plant().installed(), fault.scene(), QUICK), Verdict.FAIL);
    }

    @GpuTest
    @LongOnSoftware
    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.MATCH_ALL, names = GROSS)
    void theTwinsCatchGrossFaultsToo(Fault fault) {
        theTwinsCatch(fault);
    }

    @ParameterizedTest
    @EnumSource
    void eachFaultHasItsPlaceInTheShaders(Fault fault) {
        assertThatCode(fault::plant).doesNotThrowAnyException();
    }

    @Test
    @GpuTest
    void theSoundTwinsPassAndWouldCatchATenthOfAPercent() {
        Check check = twins(Bench.METHODS, "room", 1);
        requireVerdict(check, Verdict.PASS);
        assertThat(check.result().detectable().orElseThrow().whole()).isBetween(0.0005, 0.001);
    }

    @Test
    void theGoldenCatchesALightOnePercentTooBright() {
        requireVerdict(golden(Fault.brightLight(Backend.CPU, 1.01f), "room"), Verdict.FAIL);
    }

    @Test
    @GpuTest
    @LongOnSoftware
    void theGoldenCatchesItOnTheGpuToo() {
        requireVerdict(golden(Fault.brightLight(Backend.GPU, 1.01f), "room"), Verdict.FAIL);
    }

    @Tag("long")
    @GpuTest
    @ParameterizedTest
    @EnumSource
    void detectionTable(Fault fault) {
        Mutant mutant = fault.plant();
        Check twins = twins(mutant.installed(), fault.scene(), 1);
        System.out.print(Names.of(fault) + "\n" + Summary.text(twins) + Summary.text(golden(mutant, fault.scene())));
        requireVerdict(twins, Verdict.FAIL);
    }
}
