package org.twinlux.experiments.verify;

import static org.twinlux.core.InputException.require;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The relative bias that is accepted in the mean of the whole image, and in that of a tile. */
public record Tolerance(double whole, double tile) {
    public static final Tolerance TWINS = new Tolerance(0.0005, 0.01);
    public static final Tolerance OUTSIDE = new Tolerance(0.005, 0.03);

    private static final Pattern FORM = Pattern.compile("((?:\\d+\\.?\\d*|\\.\\d+)(?:[eE]-?\\d+)?) ?(%?)");

    /** A bare 0.5 is more likely meant as 0.5% than as 50%. */
    private static final double LARGEST_BARE = 0.1;

    /** With a user's values, where given. A tile is noisier than the whole, so it gets at least twice as much. */
    public Tolerance with(@Nullable String wholeText, @Nullable String tileText) {
        double newWhole = wholeText == null ? whole : parse(wholeText);
        double widened = wholeText == null ? tile : Math.max(tile, 2 * newWhole);
        return new Tolerance(newWhole, tileText == null ? widened : parse(tileText));
    }

    private static double parse(String text) {
        Matcher parts = FORM.matcher(text.strip());
        require(parts.matches(), "a tolerance looks like 0.5%% or 0.005, not '%s'", text);
        boolean bare = parts.group(2).isEmpty();
        double value = Double.parseDouble(parts.group(1)) / (bare ? 1 : 100);
        require(!bare || value <= LARGEST_BARE, "the tolerance '%s' is ambiguous: write it with a %% sign", text);
        require(value > 0 && value < 1, "a tolerance lies above 0 and below 100%%, not '%s'", text);
        return value;
    }
}
