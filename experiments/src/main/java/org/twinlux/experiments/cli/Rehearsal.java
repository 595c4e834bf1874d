package org.twinlux.experiments.cli;

import org.twinlux.core.image.Image;
import org.twinlux.core.image.ImageFiles;

/**
 * Loads the classes that most commands need, for the launcher to keep in the JVM's ahead-of-time cache. It traces no
 * rays, since that cache cannot hold classes that use a module which {@link Launcher} loads late.
 */
public final class Rehearsal {
    private Rehearsal() {}

    public static void main(String[] arguments) {
        for (String command : new String[] {"--help", "list", "info room --json", "info materials"}) {
            var _ = Main.start(Terminal.system(), command.split(" ", -1));
        }
        var _ = ImageFiles.png(Image.black(1, 1, 3));
    }
}
