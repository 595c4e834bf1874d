package org.twinlux.experiments.runner;

import static org.twinlux.core.InputException.require;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.twinlux.core.AtomicFiles;
import org.twinlux.core.InputException;
import org.twinlux.experiments.results.Provenance;
import org.twinlux.experiments.results.ResultsFolder;
import org.twinlux.experiments.study.Standard;
import org.twinlux.experiments.study.Standard.Truth;
import org.twinlux.experiments.study.Study;
import org.twinlux.experiments.study.Study.Variant;
import org.twinlux.experiments.text.Numbers;

/**
 * The results that a folder keeps whatever becomes of twinlux, its cache or the machine. They are found by the names
 * of scenes and variants, not by keys, and the folder has its own copy of their references.
 */
public final class Frozen {
    private static final String PINS = "pins";
    private static final String LATEST = "latest";
    private static final String FROZEN = "frozen";

    private final ResultsFolder folder;
    private final Pins pins;

    private Frozen(ResultsFolder folder, Pins pins) {
        this.folder = folder;
        this.pins = pins;
    }

    /** It has no pins unless the folder is frozen. */
    static Frozen in(ResultsFolder folder) {
        return new Frozen(
                folder,
                folder.recallVersioned(PINS, FROZEN, Pins.class)
                        .orElse(new Pins(Provenance.FORMAT, List.of(), List.of())));
    }

    static void keepLatest(ResultsFolder folder, Pins pins) {
        folder.keep(PINS, LATEST, pins);
    }

    /** Freezes all that the folder's last finished run reported, beside what is frozen already. Says what it did. */
    public static String freeze(ResultsFolder folder) {
        var _ = folder.provenance();
        Pins latest = folder.recallVersioned(PINS, LATEST, Pins.class)
                .orElseThrow(() -> new InputException(folder.root() + " has lost its work; run the study again"));
        for (Pins.OfStandard standard : latest.standards()) {
            for (String name : standard.files()) {
                Path file = Path.of(name);
                Path copy = home(folder).resolve(file.subpath(file.getNameCount() - 2, file.getNameCount()));
                if (!Files.exists(copy)) {
                    require(Files.exists(file), "%s is gone from the cache; run the study again, then freeze it", file);
                    AtomicFiles.write(copy, out -> Files.copy(file, out));
                }
            }
        }
        Pins old = in(folder).pins;
        folder.keep(
                PINS,
                FROZEN,
                new Pins(
                        Provenance.FORMAT,
                        union(old.variants(), latest.variants(), Pins.OfVariant::id),
                        union(old.standards(), latest.standards(), pin -> List.of(pin.keys(), pin.terms()))));
        return "Frozen in %s: %s, with the references."
                .formatted(folder.root(), Numbers.counted(latest.variants().size(), "results"));
    }

    public static String thaw(ResultsFolder folder) {
        require(!in(folder).pins.variants().isEmpty(), "%s is not frozen", folder.root());
        AtomicFiles.delete(folder.work(PINS, FROZEN + ".json"));
        return folder.root() + " is no longer frozen.";
    }

    private static <T> List<T> union(List<T> old, List<T> added, Function<T, ?> identity) {
        Set<Object> seen = new HashSet<>();
        return Stream.concat(old.stream(), added.stream())
                .filter(pin -> seen.add(identity.apply(pin)))
                .toList();
    }

    private static Path home(ResultsFolder folder) {
        return folder.work(PINS, "references");
    }

    /** Fails if the study has changed something that is frozen. */
    Part part(Study study, Study.Subject subject) {
        Map<String, Pins.OfVariant> byId =
                pins.variants().stream().collect(Collectors.toMap(Pins.OfVariant::id, pin -> pin));
        Map<Standard, Pins.OfStandard> standards = new HashMap<>();
        Map<Variant, Pins.OfVariant> variants = new HashMap<>();
        for (Variant variant : subject.variants()) {
            String what = "'" + variant.fullName() + "' on " + subject.name();
            Pins.OfVariant pin = byId.get(Pins.id(subject, variant));
            if (pin != null) {
                Pins.change(pin.terms(), Pins.terms(study, subject, variant)).ifPresent(change -> refuse(what, change));
                variants.put(variant, pin);
            }
            for (Standard standard : variant.standards()) {
                find(subject, standard).ifPresent(found -> standards.put(standard, found));
                if (pin != null && !standards.containsKey(standard)) {
                    refuse(what, "its method now needs another reference");
                }
            }
        }
        return new Part(home(folder), variants, standards);
    }

    /** A picture or a layer may have several standards, which only their settings tell apart. */
    private Optional<Pins.OfStandard> find(Study.Subject subject, Standard standard) {
        String id = Pins.id(subject, standard);
        Function<Pins.OfStandard, Optional<String>> change = pin -> Pins.change(pin.terms(), Pins.terms(standard));
        List<Pins.OfStandard> alike =
                pins.standards().stream().filter(pin -> pin.id().equals(id)).toList();
        Optional<Pins.OfStandard> same =
                alike.stream().filter(pin -> change.apply(pin).isEmpty()).findFirst();
        if (same.isEmpty() && standard.isPicture() && !alike.isEmpty()) {
            refuse(
                    "the reference of " + subject.name(),
                    change.apply(alike.getFirst()).orElseThrow());
        }
        return same;
    }

    private void refuse(String what, String change) {
        throw new InputException(
                "%s is frozen in %s, but %s. Undo the change, choose another folder, or run 'twinlux freeze --undo'"
                        .formatted(what, folder.root(), change));
    }

    /** What is frozen of one scene. */
    record Part(Path home, Map<Variant, Pins.OfVariant> variants, Map<Standard, Pins.OfStandard> standards) {
        Optional<Pins.OfVariant> pin(Variant variant) {
            return Optional.ofNullable(variants.get(variant));
        }

        Optional<Pins.OfStandard> pin(Standard standard) {
            return Optional.ofNullable(standards.get(standard));
        }

        Optional<Path> folder(Truth truth) {
            Standard standard = truth.standard();
            return pin(standard)
                    .map(pin -> home.resolve(pin.keys().get(standard.truths().indexOf(truth))));
        }
    }
}
