package org.twinlux.experiments.render;

import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.InputException;
import org.twinlux.core.scene.Animation;

/** A range of frames, with both its ends. With no last one it runs to the end of the animation. */
public record Frames(int first, @Nullable Integer last) {
    private static final Pattern FORM = Pattern.compile("(\\d{1,7})(\\.\\.(\\d{1,7})?)?");
    private static final Pattern DIGITS = Pattern.compile("#+(?=[^#]*$)");

    public static Frames parse(String text) {
        Matcher parts = FORM.matcher(text.strip());
        InputException.require(parts.matches(), "frames look like 0..59, 30.. or 12, not '%s'", text);
        String last = parts.group(parts.group(2) == null ? 1 : 3);
        Frames frames = new Frames(Integer.parseInt(parts.group(1)), last == null ? null : Integer.valueOf(last));
        InputException.require(
                frames.last == null || frames.last >= frames.first, "the frames %s end before they begin", text);
        return frames;
    }

    public int lastOf(Animation animation) {
        InputException.require(
                last != null || first < animation.frames(),
                "the scene ends with frame %d, before frame %d",
                animation.frames() - 1,
                first);
        return last != null ? last : animation.frames() - 1;
    }

    /** The number replaces the last run of # in the file's name, or else four digits come before the extension. */
    public static Path file(Path pattern, int frame) {
        String name = String.valueOf(pattern.getFileName());
        String marked = name.contains("#") ? name : name.replaceFirst("(\\.[^.]*)?$", "-####$1");
        String digits = Integer.toString(frame);
        return pattern.resolveSibling(DIGITS.matcher(marked)
                .replaceFirst(run -> "0".repeat(Math.max(run.group().length() - digits.length(), 0)) + digits));
    }
}
