package org.twinlux.experiments.runner;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.twinlux.experiments.study.Study.Variant;

/** Variants that are compared, and so take turns in one process: a group on a backend, and those that share its runs. */
record Contest(List<Variant> variants) {
    /** With {@code whole}, all variants of a backend are one contest. */
    static List<Contest> among(List<Variant> variants, Keys keys, boolean whole) {
        Function<Variant, String> group = variant -> variant.setup().backend() + " " + (whole ? "" : variant.group());
        Map<String, String> leaders = new HashMap<>();
        Map<String, String> firstWithWork = new HashMap<>();
        for (Variant variant : variants) {
            String own = leaders.computeIfAbsent(group.apply(variant), name -> name);
            String other = leaders.get(firstWithWork.computeIfAbsent(keys.work(variant), _ -> own));
            leaders.replaceAll((_, leader) -> leader.equals(own) ? other : leader);
        }
        return variants.stream()
                .collect(Collectors.groupingBy(
                        group.andThen(name -> leaders.getOrDefault(name, name)),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .values()
                .stream()
                .map(Contest::new)
                .toList();
    }
}
