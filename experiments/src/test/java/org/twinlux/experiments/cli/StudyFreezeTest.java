package org.twinlux.experiments.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.twinlux.experiments.results.Provenance;

class StudyFreezeTest extends CommandTest {
    private static final String STUDY = "seeds: 3\nbudget: {spp: 8}\nvariants: {base: {}, old: {sigma: 0.2}%s}\n";
    private static final String BETTER = ", better: {sigma: 0.01}";

    private List<Map<String, String>> oldRows() {
        return csv("results.csv").stream()
                .filter(row -> !row.get("variant").equals("better"))
                .toList();
    }

    /** The new variant is good enough to grow a reference that is not frozen, and the device is another. */
    @Test
    void aLaterVariantLeavesOldNumbersAndReferencesAloneAndShowsTheDrift() throws IOException {
        study(STUDY.formatted("")).succeeded();
        List<Map<String, String>> rows = oldRows();
        Provenance.ReferenceRun reference = reference();
        twinlux("freeze", results()).succeeded();
        Files.move(folder.resolve("cache"), folder.resolve("old cache"));
        cpu.devices = List.of("a later processor");
        cpu.slowness = 1.25;

        cpu.calls.clear();
        study(STUDY.formatted("")).succeeded();
        assertThat(cpu.calls).isEmpty();

        study(STUDY.formatted(BETTER)).succeeded();
        assertThat(oldRows()).isEqualTo(rows);
        assertThat(reference()).isEqualTo(reference);
        assertThat(cpu.referenceSteps()).isZero();
        assertThat(cpu.calls.stream()
                        .filter(call -> call.seed().key() > 0)
                        .map(call -> call.seed().key() + ":" + call.knobs().sigma())
                        .distinct())
                .containsExactly("1:0.1", "1:0.01", "2:0.01", "2:0.1", "3:0.1", "3:0.01");
        Provenance.Drift drift = provenance().scenes().getFirst().drifts().getFirst();
        assertThat(drift.time().value()).isCloseTo(1.25, within(1e-9));
        assertThat(drift.error()).isEqualTo(1);
        assertThat(provenance().warnings()).singleElement().asString().contains("'base'", "1.25", "a later processor");

        twinlux("freeze", results()).succeeded();
        cpu.devices = List.of("a third processor");
        cpu.calls.clear();
        study(STUDY.formatted(BETTER)).succeeded();
        assertThat(cpu.calls).isEmpty();
    }

    @Test
    void whatIsFrozenCannotBeEditedUntilItIsThawed() throws IOException {
        twinlux("freeze", results()).failed(2, "no finished study");
        study(STUDY.formatted("")).succeeded();
        twinlux("freeze", results()).succeeded();
        cpu.calls.clear();
        study(STUDY.formatted("") + "set: {cost: 3}")
                .failed(2, "'base' on floor is frozen", "cost was 0.01 and is now 3");
        study(STUDY.formatted("") + "filter: tent").failed(2, "the film was");
        study(STUDY.formatted("") + "reference: {spp: 64}").failed(2, "the reference of floor is frozen");
        assertThat(cpu.calls).isEmpty();

        twinlux("freeze", results(), "--undo").succeeded();
        study(STUDY.formatted("") + "set: {cost: 3}").succeeded();
    }
}
