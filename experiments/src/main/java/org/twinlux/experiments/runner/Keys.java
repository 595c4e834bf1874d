package org.twinlux.experiments.runner;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.twinlux.experiments.results.Hashes;
import org.twinlux.experiments.results.Provenance;
import org.twinlux.experiments.study.Frames;
import org.twinlux.experiments.study.Setups;
import org.twinlux.experiments.study.Shot;
import org.twinlux.experiments.study.Standard;
import org.twinlux.experiments.study.Standard.Truth;
import org.twinlux.experiments.study.Study;
import org.twinlux.experiments.study.Study.Variant;

/** The keys of one scene's stored work. Each covers all that the work depends on, and no name that a user chose. */
final class Keys {
    private final Study study;
    private final Shot shot;
    private final Map<Variant, String> work = new HashMap<>();
    private final Map<Standard, String> standards = new HashMap<>();

    Keys(Study study, Study.Subject subject) {
        this.study = study;
        shot = subject.shot();
    }

    /** A variant's runs and what is scored of them, whatever the seed and the machine. The harness affects times. */
    String work(Variant variant) {
        return work.computeIfAbsent(
                variant,
                _ -> Hashes.of(
                        Provenance.FORMAT,
                        shot.hash(),
                        shot.film().toString(),
                        variant.setup(),
                        variant.budget(),
                        variant.frames() != null,
                        variant.picture().scored(),
                        variant.standards().stream().map(Standard::layer).toList(),
                        study.warmUp(),
                        Hashes.ofCode(Keys.class)));
    }

    /** A standard's images, whatever their size. */
    String standard(Standard standard) {
        return standards.computeIfAbsent(
                standard,
                _ -> Hashes.of(
                        standard.truths().stream().map(Truth::key).toList(),
                        standard.scored(),
                        Optional.ofNullable(standard.frames())
                                .map(frames -> List.of(motion(standard.shot(), frames)))
                                .orElse(List.of())));
    }

    static String motion(Shot shot, Frames frames) {
        return Hashes.of(
                Provenance.FORMAT, shot.hash(), shot.film().toString(), Setups.of(frames.guide(), shot.scene()));
    }

    /** The study's scores, in any order. */
    String scores() {
        return Hashes.of(study.scores().stream()
                .map(score -> score.name() + " " + Hashes.ofCode(score.metric().getClass()))
                .sorted()
                .toList());
    }
}
