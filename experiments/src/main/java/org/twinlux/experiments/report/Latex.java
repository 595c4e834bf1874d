package org.twinlux.experiments.report;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A sheet as a {@code tabular} for the booktabs package. Intervals go through a command that a paper can redefine. */
final class Latex {
    private static final Pattern SPECIAL = Pattern.compile("[\\\\&%$#_{}~^<>|\\[\\]*\"`\\P{ASCII}\\p{Cntrl}]|-(?=-)");
    private static final Pattern GREEK = Pattern.compile("GREEK (SMALL|CAPITAL) LETTER ([A-Z]+)");

    /** The other capitals look like Latin ones, and have no command. */
    private static final Set<String> GREEK_CAPITALS =
            Set.of("Gamma", "Delta", "Theta", "Lambda", "Xi", "Pi", "Sigma", "Upsilon", "Phi", "Psi", "Omega");

    private static final Map<String, String> SIGNS = Map.of(
            "\u2264",
            "\\leq",
            "\u2265",
            "\\geq",
            "\u2248",
            "\\approx",
            "\u221e",
            "\\infty",
            "\u2212",
            "-",
            "\u221a",
            "\\surd");

    private Latex() {}

    static String table(Sheet whole) {
        Sheet sheet = whole.textual();
        return """
                %% Needs \\usepackage{booktabs}. To hide the 95%% intervals: \\newcommand{\\twinluxnote}[1]{}
                \\providecommand{\\twinluxnote}[1]{~{\\scriptsize(#1)}}%%
                \\begin{tabular}{%s}
                \\toprule
                %s\\midrule
                %s\\bottomrule
                \\end{tabular}
                """.formatted(
                sheet.columns().stream()
                        .map(column -> column.numeric() ? "r" : "l")
                        .collect(Collectors.joining()),
                row(sheet.columns().stream()
                        .map(column -> text(column.heading()))
                        .toList()),
                sheet.rows().stream()
                        .map(fields -> row(fields.stream().map(Latex::field).toList()))
                        .collect(Collectors.joining()));
    }

    private static String row(List<String> cells) {
        return String.join(" & ", cells) + " \\\\\n";
    }

    private static String field(Field field) {
        if (!field.isNumber()) {
            return text(field.text());
        }
        return number(field.text()) + (field.note().isEmpty() ? "" : "\\twinluxnote{" + number(field.note()) + "}");
    }

    private static String number(String text) {
        return text(text)
                .replaceAll("(?<![\\w.])-(?=\\d)", "\\$-\\$")
                .replaceAll("(\\d)e(-?\\d+)", "$1\\${}\\\\cdot10^{$2}\\$")
                .replaceAll("([\\d$])x\\b", "$1\\\\ensuremath{\\\\times}");
    }

    /** Brackets and stars are braced, since the line break before a row would take them as its options. */
    private static String text(String text) {
        return SPECIAL.matcher(text)
                .replaceAll(match -> Matcher.quoteReplacement(
                        switch (match.group()) {
                            case "\\" -> "\\textbackslash{}";
                            case "~" -> "\\textasciitilde{}";
                            case "^" -> "\\textasciicircum{}";
                            case "`" -> "\\textasciigrave{}";
                            case "<" -> "\\textless{}";
                            case ">" -> "\\textgreater{}";
                            case "|" -> "\\textbar{}";
                            case "\"" -> "\\texttt{\\char34}";
                            case "[", "]", "*", "-" -> "{" + match.group() + "}";
                            case "&", "%", "$", "#", "_", "{", "}" -> "\\" + match.group();
                            default -> other(match.group());
                        }));
    }

    /** LaTeX reads accented letters in UTF-8, but stops at Greek ones and at most signs. */
    private static String other(String character) {
        int point = character.codePointAt(0);
        if (Character.isISOControl(point)) {
            return " ";
        }
        return Optional.ofNullable(SIGNS.get(character))
                .or(() -> greek(point))
                .map(command -> "\\ensuremath{" + command + "}")
                .orElse(character);
    }

    private static Optional<String> greek(int point) {
        Matcher name = GREEK.matcher(String.valueOf(Character.getName(point)));
        if (!name.matches() || name.group(2).equals("OMICRON")) {
            return Optional.empty();
        }
        String small = name.group(2).replace("LAMDA", "LAMBDA").toLowerCase(Locale.ROOT);
        Optional<String> letter = name.group(1).equals("SMALL")
                ? Optional.of(small)
                : GREEK_CAPITALS.stream().filter(small::equalsIgnoreCase).findAny();
        return letter.map("\\"::concat);
    }
}
