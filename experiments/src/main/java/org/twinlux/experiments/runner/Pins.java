package org.twinlux.experiments.runner;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.twinlux.core.method.Parameters;
import org.twinlux.core.scene.Film;
import org.twinlux.experiments.render.Framing;
import org.twinlux.experiments.results.Hashes;
import org.twinlux.experiments.results.Provenance.ReferenceRun;
import org.twinlux.experiments.results.Provenance.VariantRun;
import org.twinlux.experiments.study.Frames;
import org.twinlux.experiments.study.Shot;
import org.twinlux.experiments.study.Standard;
import org.twinlux.experiments.study.Study;
import org.twinlux.experiments.study.Study.Variant;

/** What a finished study rests on. Each run of a study leaves these, and freezing makes them binding. */
record Pins(int format, List<OfVariant> variants, List<OfStandard> standards) {
    /**
     * A variant's results.
     *
     * @param terms what the study may not change while they stand, by name
     * @param pilots the keys of the runs that its pictures come from
     */
    record OfVariant(String id, Map<String, String> terms, VariantRun run, List<String> pilots) {}

    /**
     * A standard's images.
     *
     * @param keys of its truths
     * @param files the shards that they are made of
     */
    record OfStandard(String id, Map<String, String> terms, ReferenceRun run, List<String> keys, List<String> files) {}

    static String id(Study.Subject subject, Variant variant) {
        return Hashes.of(subject.name(), variant.fullName(), variant.setup().backend());
    }

    static String id(Study.Subject subject, Standard standard) {
        Shot shot = standard.shot();
        return Hashes.of(
                subject.name(),
                shot.hash(),
                shot.film().toString(),
                standard.layer(),
                standard.frames() != null,
                standard.scored());
    }

    static Map<String, String> terms(Study study, Study.Subject subject, Variant variant) {
        Film film = variant.picture().shot().film();
        Frames frames = variant.frames();
        Map<String, String> terms = new LinkedHashMap<>();
        terms.put("the hash of the scene", subject.shot().hash());
        terms.put("the film", film.width() + "x" + film.height() + " " + Framing.name(film.filter()));
        terms.put("the method", variant.setup().method());
        terms.put("the budget", variant.budgetText());
        terms.put("the number of seeds", Integer.toString(study.seeds()));
        terms.put(
                "the list of metrics",
                study.scores().stream().map(Study.Score::name).toList().toString());
        terms.put("the choice of frames", frames == null ? "none" : frames.scored() + " and " + frames.kept());
        terms.putAll(variant.setup().settings());
        return terms;
    }

    /** The depth is not among them: a deeper variant is scored against the frozen reference, like all others. */
    static Map<String, String> terms(Standard standard) {
        Map<String, String> terms = new LinkedHashMap<>();
        terms.put(
                "the method",
                standard.setup().method() + " on " + standard.setup().backend());
        terms.put(
                "spp",
                standard.size().spp().stream()
                        .mapToObj(Integer::toString)
                        .findAny()
                        .orElse("grown"));
        standard.size().maxSpp().ifPresent(cap -> terms.put("max-spp", Integer.toString(cap)));
        terms.putAll(standard.setup().settings());
        terms.remove(Parameters.MAX_DEPTH);
        return terms;
    }

    /** The first term that differs, in words. A parameter that a later version adds or drops is no difference. */
    static Optional<String> change(Map<String, String> then, Map<String, String> now) {
        return then.entrySet().stream()
                .filter(term -> !term.getValue().equals(now.getOrDefault(term.getKey(), term.getValue())))
                .map(term ->
                        "%s was %s and is now %s".formatted(term.getKey(), term.getValue(), now.get(term.getKey())))
                .findFirst();
    }
}
