package org.twinlux.experiments.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.twinlux.core.method.Backend;
import org.twinlux.experiments.FakeMethod;
import org.twinlux.experiments.cluster.Slurm;
import org.twinlux.experiments.render.Methods;
import org.twinlux.experiments.results.Provenance;
import org.twinlux.experiments.results.ResultsFolder;
import tools.jackson.dataformat.csv.CsvMapper;
import tools.jackson.dataformat.csv.CsvSchema;

/** Runs the command line in a folder of its own, on fake methods. */
abstract class CommandTest {
    final FakeMethod cpu = new FakeMethod("path", Backend.CPU);
    final FakeMethod gpu = new FakeMethod("path", Backend.GPU);
    final FakeMethod other = new FakeMethod("other", Backend.CPU);
    Methods methods = new Methods(List.of(cpu, gpu, other));
    Slurm slurm = Slurm.INSTALLED;
    boolean interactive;

    @TempDir
    Path folder;

    record Outcome(int status, String out, String err) {
        Outcome succeeded() {
            assertThat(status).as(err).isZero();
            return this;
        }

        void failed(int expected, String... words) {
            assertThat(status).as(err).isEqualTo(expected);
            assertThat(err).contains(words).doesNotContain("\tat ");
        }
    }

    Outcome twinlux(Object... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = Main.execute(
                methods,
                folder.resolve("cache"),
                slurm,
                new Terminal(new PrintWriter(out), new PrintWriter(err), interactive),
                Arrays.stream(arguments).map(Object::toString).toArray(String[]::new));
        return new Outcome(status, out.toString(), err.toString());
    }

    /** Runs a study with these lines, on a small film and one scene unless they say otherwise. */
    Outcome study(String lines, Object... options) throws IOException {
        String text = lines + "\n" + (lines.contains("scenes:") ? "" : "scenes: [floor]\n")
                + (lines.contains("size:") ? "" : "size: 16x12\n");
        Path file = Files.writeString(folder.resolve("study.yaml"), text);
        Object[] arguments = Arrays.copyOf(new Object[] {"run", file, "-o", results()}, 4 + options.length);
        System.arraycopy(options, 0, arguments, 4, options.length);
        return twinlux(arguments);
    }

    Path results() {
        return folder.resolve("out");
    }

    Provenance provenance() {
        return new ResultsFolder(results()).provenance();
    }

    Provenance.ReferenceRun reference() {
        return provenance().scenes().getFirst().references().getFirst();
    }

    List<Map<String, String>> csv(String name) {
        return new CsvMapper()
                .readerForMapOf(String.class)
                .with(CsvSchema.emptySchema().withHeader())
                .<Map<String, String>>readValues(results().resolve(name))
                .readAll();
    }

    static double number(Map<String, String> row, String column) {
        return Double.parseDouble(row.get(column));
    }
}
