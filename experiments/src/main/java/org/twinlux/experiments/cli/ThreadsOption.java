package org.twinlux.experiments.cli;

import static org.twinlux.core.InputException.require;

import picocli.CommandLine.Option;

/** The option of commands that can work on the CPU. */
final class ThreadsOption {
    private static final int MOST = 4096;

    @Option(names = "--threads", paramLabel = "N", description = "CPU threads (default: all cores).")
    private int threads = Runtime.getRuntime().availableProcessors();

    int count() {
        require(threads >= 1 && threads <= MOST, "--threads lies between 1 and %d, not %d", MOST, threads);
        return threads;
    }
}
