package org.twinlux.experiments.study;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.twinlux.core.load.tree.Fields;
import org.twinlux.core.load.tree.Node;
import org.twinlux.core.method.Backend;
import org.twinlux.core.method.Method;
import org.twinlux.core.method.Parameters;
import org.twinlux.experiments.render.Methods;
import org.twinlux.experiments.render.Renderer;

/** Expands a study's or a group's {@code variants}, {@code vary} and {@code ablate}, in that order, into their product. */
final class VariantGrid {
    private static final int MAX_VARIANTS = 10_000;

    private VariantGrid() {}

    static List<Choices> expand(Fields study, Choices base, Methods methods, Backend backend) {
        Map<String, Node.Entry> axes = study.optional("vary").map(Node::entries).orElse(Map.of());
        List<Choices> grid = study.optional("variants")
                .map(named -> named(base, named, axes.keySet()))
                .orElse(List.of(base));
        for (Node.Entry axis : axes.values()) {
            grid = varied(grid, axis);
        }
        List<Node> switches = study.optional("ablate").map(StudyFile::distinct).orElse(List.of());
        List<Choices> all = new ArrayList<>();
        for (Choices full : grid) {
            Method<?> method = full.method(methods, backend);
            all.add(full.name().isEmpty() ? full.with(method.name(), Map.of()) : full);
            switches.forEach(name -> all.add(ablated(full, name, method)));
        }
        requireDistinctNames(all);
        return all;
    }

    private static List<Choices> named(Choices base, Node variants, Set<String> varied) {
        if (!(variants instanceof Node.Mapping) || variants.entries().isEmpty()) {
            throw variants.expected("names with settings, such as {naive: {direct: bsdf}}");
        }
        List<Choices> named = new ArrayList<>();
        variants.entries().forEach((name, entry) -> {
            if (name.isBlank()) {
                throw entry.place().error("a variant needs a name");
            }
            Map<String, Node> own = Choices.read(entry.value());
            own.forEach((key, value) -> {
                if (varied.contains(key)) {
                    throw value.place().error("'" + key + "' is set here and under 'vary' too");
                }
            });
            named.add(new Choices(name, base.values(), entry.place()).with("", own));
        });
        return named;
    }

    private static List<Choices> varied(List<Choices> grid, Node.Entry axis) {
        List<Node> values = StudyFile.distinct(axis.value());
        if ((long) grid.size() * values.size() > MAX_VARIANTS) {
            throw axis.place().error("the grid has more than " + MAX_VARIANTS + " variants");
        }
        return grid.stream()
                .flatMap(choices -> values.stream()
                        .map(value -> choices.with(axis.written() + "=" + value.text(), Map.of(axis.written(), value))))
                .toList();
    }

    private static Choices ablated(Choices full, Node name, Method<?> method) {
        Map<String, String> offValues = new LinkedHashMap<>();
        for (Parameters.Field field : Parameters.fields(method.parameters(), full.settings(method))) {
            field.off().ifPresent(off -> offValues.put(field.name(), off));
        }
        String key = name.text();
        String off = offValues.get(key);
        if (off == null) {
            throw name.place().unknown("switch of " + method.name(), key, offValues.keySet());
        }
        if (off.equals(
                Renderer.withoutScene(method, full.settings(method)).settings().get(key))) {
            throw name.place().error("'" + key + "' is already off, so it cannot be ablated");
        }
        return full.with(key + "=" + off, Map.of(key, new Node.Scalar(off, name.place())));
    }

    private static void requireDistinctNames(List<Choices> variants) {
        Set<String> names = new HashSet<>();
        for (Choices variant : variants) {
            if (!names.add(variant.name())) {
                throw variant.place().error("two variants are named '" + variant.name() + "'");
            }
        }
    }
}
