package org.twinlux.experiments.cli;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.twinlux.experiments.verify.Tolerance;
import picocli.CommandLine.Option;

/** What a check accepts, and over which tiles. */
final class ToleranceOptions {
    @Option(
            names = "--tolerance",
            paramLabel = "T",
            description = "The bias accepted in the whole image, such as 0.5%%.")
    private @Nullable String whole;

    @Option(names = "--tile-tolerance", paramLabel = "T", description = "The bias accepted in a tile.")
    private @Nullable String tile;

    @Option(names = "--tiles", paramLabel = "N", description = "Tiles along the image's longer side.")
    private @Nullable Integer tiles;

    Tolerance tolerance(Tolerance usual) {
        return usual.with(whole, tile);
    }

    int tiles(int usual) {
        return Objects.requireNonNullElse(tiles, usual);
    }
}
