package org.twinlux.experiments.replay;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.twinlux.core.method.Replayable.Fact;

class PartingTest {
    private static List<Fact> story(String hit, double pdf) {
        return List.of(
                new Fact("depth 1", "hit", hit, List.of()),
                new Fact("depth 1", "light pdf", "", List.of(pdf)),
                new Fact("result", "radiance", "", List.of(1 / pdf, 0.0, 0.0)));
    }

    @Test
    void roundingIsNoParting() {
        assertThat(Parting.of(story("floor", 2), story("floor", 2.0001), 1e-3)).isEmpty();
    }

    @Test
    void findsTheFirstDifferenceAndItsKind() {
        Parting byNumber =
                Parting.of(story("floor", 2), story("floor", 2.01), 1e-3).orElseThrow();
        assertThat(byNumber.index()).isEqualTo(1);
        assertThat(byNumber.discrete()).isFalse();

        Parting byChoice = Parting.of(story("floor", 2), story("wall", 3), 1e-3).orElseThrow();
        assertThat(byChoice.index()).isZero();
        assertThat(byChoice.discrete()).isTrue();
    }

    @Test
    void aNonFiniteNumberPartsFromAFiniteOne() {
        assertThat(Parting.of(story("floor", Double.NaN), story("floor", 2), 1e-3))
                .isPresent();
        assertThat(Parting.of(story("floor", 2), story("floor", Double.POSITIVE_INFINITY), 1e-3))
                .isPresent();
    }
}
