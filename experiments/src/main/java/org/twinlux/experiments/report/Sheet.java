package org.twinlux.experiments.report;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.twinlux.experiments.text.Table;

/** A table for the page, the terminal or LaTeX. {@code remark} says how to read it. */
record Sheet(String title, String remark, List<Column> columns) {
    record Column(String heading, List<Field> fields) {
        boolean numeric() {
            return fields.stream().anyMatch(Field::isNumber);
        }

        boolean hasText() {
            return fields.stream().anyMatch(field -> !field.text().isEmpty());
        }
    }

    /** Makes a sheet with a row for each item. A column with nothing in it is left out. */
    static final class Builder<T> {
        private final List<T> items;
        private final List<Column> columns = new ArrayList<>();

        Builder(List<T> items) {
            this.items = items;
        }

        Builder<T> column(String heading, Function<T, Field> field) {
            Column column = new Column(heading, items.stream().map(field).toList());
            if (column.hasText() || column.fields.stream().anyMatch(own -> own.bar() != null)) {
                columns.add(column);
            }
            return this;
        }

        Sheet titled(String title, String remark) {
            return new Sheet(title, remark, List.copyOf(columns));
        }
    }

    /** Whether it has more to show than the names of its rows. */
    boolean hasContent() {
        return columns.size() > 1;
    }

    List<List<Field>> rows() {
        return IntStream.range(
                        0, columns.isEmpty() ? 0 : columns.getFirst().fields.size())
                .mapToObj(row ->
                        columns.stream().map(column -> column.fields.get(row)).toList())
                .toList();
    }

    /** Without the columns that are only drawn. */
    Sheet textual() {
        return new Sheet(title, remark, columns.stream().filter(Column::hasText).toList());
    }

    String forTerminal() {
        Sheet sheet = textual();
        Table table = new Table();
        table.row(sheet.columns.stream().map(Column::heading).toArray(String[]::new));
        for (List<Field> row : sheet.rows()) {
            table.row(row.stream()
                    .map(field -> Words.noted(field.text(), field.note()))
                    .toArray(String[]::new));
        }
        return table.toString();
    }
}
