package org.twinlux.experiments.study;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.twinlux.core.load.tree.Fields;
import org.twinlux.core.load.tree.Node;
import org.twinlux.core.method.Backend;
import org.twinlux.experiments.render.Budget;
import org.twinlux.experiments.render.Methods;

/**
 * Variants that are compared with the first of them, on some of a study's scenes.
 *
 * @param reference its own section, or else the study's
 * @param frames the choice of frames, which may be empty
 * @param hasFrames whether the steps of some variant are frames
 */
record Group(
        String name,
        String description,
        List<String> scenes,
        List<Choices> variants,
        Optional<Budget> budget,
        Fields reference,
        Fields frames,
        boolean hasFrames) {
    private static final List<String> GRID = List.of("variants", "vary", "ablate");
    private static final List<String> KEYS = List.of(
            "description", "scenes", "method", "set", "variants", "vary", "ablate", "budget", "frames", "reference");

    /** All but the last count steps, each in the words of some method. */
    private static final List<String> BUDGET_KEYS = List.of("spp", "passes", "frames", "time");

    /** A study without {@code groups} is one group with an empty name. */
    static List<Group> of(Fields study, Methods methods, Backend backend) {
        List<Node> scenes = StudyFile.distinct(study.required("scenes"));
        Choices common = Choices.of(study);
        if (!study.has("groups")) {
            return List.of(of("", study, study, common, methods, backend));
        }
        GRID.forEach(key -> study.exclusive("groups", key));
        Node listed = study.required("groups");
        if (!(listed instanceof Node.Mapping) || listed.entries().isEmpty()) {
            throw listed.expected("names with variants, such as {kernels: {vary: {kernel: [box, cone]}}}");
        }
        List<Group> groups = new ArrayList<>();
        listed.entries().forEach((name, entry) -> {
            if (name.isBlank()) {
                throw entry.place().error("a group needs a name");
            }
            Fields own = StudyFile.strict(entry.value(), "group", KEYS);
            Choices base = new Choices("", common.values(), entry.place())
                    .with("", Choices.of(own).values());
            groups.add(of(name, own, study, base, methods, backend));
        });
        for (Node scene : scenes) {
            if (groups.stream().noneMatch(group -> group.scenes().contains(scene.text()))) {
                throw scene.place().error("no group renders '" + scene.text() + "'");
            }
        }
        if (groups.stream().noneMatch(Group::hasFrames)) {
            refuseFrames(study);
        }
        return groups;
    }

    private static Group of(String name, Fields own, Fields study, Choices base, Methods methods, Backend backend) {
        List<String> scenes = StudyFile.distinct(study.required("scenes")).stream()
                .map(Node::text)
                .toList();
        List<Choices> variants = VariantGrid.expand(own, base, methods, backend);
        boolean hasFrames = variants.stream()
                .anyMatch(variant -> variant.method(methods, backend).stepsAreFrames());
        if (!hasFrames) {
            refuseFrames(own);
        }
        return new Group(
                name,
                name.isEmpty() ? "" : own.text("description", "").strip(),
                own.optional("scenes").map(some -> among(scenes, some)).orElse(scenes),
                variants,
                own.optional("budget").or(() -> study.optional("budget")).map(Group::budget),
                StudyFile.section(own.has("reference") ? own : study, "reference", ReferenceSection.KEYS),
                StudyFile.section(own.has("frames") ? own : study, "frames", Frames.KEYS),
                hasFrames);
    }

    boolean choosesFrames() {
        return Frames.KEYS.stream().anyMatch(frames::has);
    }

    private static void refuseFrames(Fields fields) {
        if (fields.has("frames")) {
            throw fields.required("frames").place().error("'frames' needs a method whose steps are frames");
        }
    }

    private static List<String> among(List<String> scenes, Node some) {
        List<String> names = new ArrayList<>();
        for (Node scene : StudyFile.distinct(some)) {
            if (!scenes.contains(scene.text())) {
                throw scene.place().unknown("scene of this study", scene.text(), scenes);
            }
            names.add(scene.text());
        }
        return names;
    }

    private static Budget budget(Node node) {
        Fields budget = StudyFile.strict(node, "budget", BUDGET_KEYS);
        List<String> given = List.copyOf(node.entries().keySet());
        if (given.isEmpty()) {
            throw node.expected("a budget such as {spp: 256}, {frames: 60} or {time: 5s}");
        }
        String key = given.getFirst();
        given.stream().skip(1).forEach(other -> budget.exclusive(key, other));
        return key.equals("time")
                ? StudyFile.parsed(Budget.Time::parse).apply(budget.required(key))
                : new Budget.Steps(
                        StudyFile.count(budget, key, 1, Integer.MAX_VALUE).orElseThrow());
    }
}
