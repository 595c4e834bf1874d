package org.twinlux.experiments.report;

import java.util.ArrayList;
import java.util.List;
import org.twinlux.core.Names;
import org.twinlux.experiments.analysis.Entry;
import org.twinlux.experiments.analysis.Part;
import org.twinlux.experiments.stats.Estimate;
import org.twinlux.experiments.stats.Gain;
import tools.jackson.dataformat.csv.CsvMapper;
import tools.jackson.dataformat.csv.CsvWriteFeature;

/** A table for other programs. A number that does not exist is an empty field. */
final class Csv {
    /** The columns that {@link #add(Part, Entry, Object...)} fills itself. */
    static final String ENTRY = "scene,variant,backend,device,";

    private static final CsvMapper MAPPER =
            CsvMapper.builder().enable(CsvWriteFeature.STRICT_CHECK_FOR_QUOTING).build();

    private final List<List<String>> rows = new ArrayList<>();

    Csv(String columns) {
        rows.add(List.of(columns.split(",", -1)));
    }

    /** The columns of a gain. */
    static String gain(String name, String at) {
        return "%s,%<s_low,%<s_high,%<s_kind,%<s_p,%<s_%s".formatted(name, at);
    }

    void add(Part part, Entry entry, Object... fields) {
        add(
                List.of(
                        part.scene().name(),
                        entry.fullName(),
                        entry.run().setup().backend(),
                        entry.run().device()),
                fields);
    }

    /** An estimate fills three columns, and a gain six. */
    void add(List<String> names, Object... fields) {
        List<String> row = new ArrayList<>();
        names.forEach(name -> append(row, name));
        for (Object field : fields) {
            append(row, field);
        }
        rows.add(row);
    }

    private static void append(List<String> row, Object field) {
        switch (field) {
            case Gain gain ->
                List.of(gain.factor(), Names.of(gain.kind()), gain.pValue(), gain.at())
                        .forEach(part -> append(row, part));
            case Estimate(double value, double low, double high) ->
                List.of(value, low, high).forEach(number -> append(row, number));
            case Double number -> row.add(number.isNaN() ? "" : number.toString());
            case String text -> row.add(isFormula(text) ? "'" + text : text);
            default -> row.add(field.toString());
        }
    }

    /** Whether a spreadsheet would compute it, were it not for an apostrophe. A negative number is safe. */
    private static boolean isFormula(String text) {
        String start = text.stripLeading();
        return !start.isEmpty() && "-+=@".indexOf(start.charAt(0)) >= 0 && !text.matches("-\\d+(\\.\\d+)?(E-?\\d+)?");
    }

    @Override
    public String toString() {
        return MAPPER.writeValueAsString(rows);
    }
}
