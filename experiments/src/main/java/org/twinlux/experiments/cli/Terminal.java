package org.twinlux.experiments.cli;

import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import org.twinlux.experiments.render.Progress;
import org.twinlux.experiments.text.Numbers;

/** Results go to {@code out}. Notes go to {@code err}, and so do progress bars if it is {@code interactive}. */
record Terminal(PrintWriter out, PrintWriter err, boolean interactive) implements Progress {
    private static final int BAR_WIDTH = 24;
    private static final int NAME_WIDTH = 32;
    private static final String ERASE_LINE = "\r\033[K";

    /** The launcher tells whether standard error is a terminal, since {@link System#console} looks at the others only. */
    static Terminal system() {
        return new Terminal(
                new PrintWriter(System.out, true, StandardCharsets.UTF_8),
                new PrintWriter(System.err, true, StandardCharsets.UTF_8),
                Boolean.getBoolean("twinlux.terminal"));
    }

    @Override
    public void note(String line) {
        err.println((interactive ? ERASE_LINE : "") + line);
    }

    @Override
    public Task begin(String name) {
        if (!interactive) {
            return _ -> {};
        }
        String label = name.substring(0, Math.min(name.length(), NAME_WIDTH));
        long start = System.nanoTime();
        draw(label + bar(0, 0));
        return new Task() {
            @Override
            public void accept(double done) {
                draw(label + bar(Math.clamp(done, 0, 1), 1e-9 * (System.nanoTime() - start)));
            }

            @Override
            public void close() {
                draw("");
            }
        };
    }

    private static String bar(double done, double seconds) {
        int filled = (int) (done * BAR_WIDTH);
        String left = done > 0 ? ", " + Numbers.duration(Math.max(1, seconds * (1 - done) / done)) + " left" : "";
        return " [" + "=".repeat(filled) + " ".repeat(BAR_WIDTH - filled) + "] " + (int) (100 * done) + "%" + left;
    }

    private void draw(String line) {
        err.print(ERASE_LINE + line);
        err.flush();
    }
}
