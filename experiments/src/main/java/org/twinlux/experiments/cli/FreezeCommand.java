package org.twinlux.experiments.cli;

import java.nio.file.Path;
import org.twinlux.experiments.results.ResultsFolder;
import org.twinlux.experiments.runner.Frozen;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "freeze",
        description = "Keeps a finished study's numbers and references as they are, whatever is added later.",
        footer = "  twinlux freeze results/my-study")
final class FreezeCommand implements Runnable {
    private final Terminal terminal;

    @Parameters(paramLabel = "DIR", description = "A folder that 'twinlux run' filled.")
    private Path root = Path.of("");

    @Option(names = "--undo", description = "Let the next run replace what is out of date again.")
    private boolean undo;

    FreezeCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        ResultsFolder folder = new ResultsFolder(root);
        terminal.out().println(undo ? Frozen.thaw(folder) : Frozen.freeze(folder));
    }
}
