package org.twinlux.experiments.report;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.twinlux.experiments.analysis.Entry;

/** Words in which users' names stand out, since those are often words too. */
record Sentence(List<Span> spans) {
    private static final int MOST_LISTED = 4;

    record Span(String text, boolean name) {}

    /** Each {@code {}} takes an argument: an entry gives its name, a sentence its words, and anything else its text. */
    static Sentence of(String template, Object... arguments) {
        String[] pieces = template.split("\\{}", -1);
        List<Span> spans = new ArrayList<>(List.of(new Span(pieces[0], false)));
        for (int i = 0; i < arguments.length; i++) {
            spans.addAll(
                    switch (arguments[i]) {
                        case Entry entry -> name(entry.label()).spans;
                        case Sentence part -> part.spans;
                        case Object other -> List.of(new Span(other.toString(), false));
                    });
            spans.add(new Span(pieces[i + 1], false));
        }
        return new Sentence(spans);
    }

    static Sentence name(String text) {
        return new Sentence(List.of(new Span(text, true)));
    }

    /** Like "a, b and c"; a long list ends with a count. */
    static <T> Sentence list(List<T> items, Function<T, Object> words) {
        int listed = items.size() > MOST_LISTED + 1 ? MOST_LISTED : items.size();
        Sentence list = of("{}", words.apply(items.getFirst()));
        for (int i = 1; i < listed; i++) {
            list = of(i == items.size() - 1 ? "{} and {}" : "{}, {}", list, words.apply(items.get(i)));
        }
        return listed == items.size() ? list : of("{} and {} more", list, items.size() - listed);
    }

    /** Names are in quotes. */
    @Override
    public String toString() {
        return spans.stream()
                .map(span -> span.name ? "'" + span.text + "'" : span.text)
                .collect(Collectors.joining());
    }
}
