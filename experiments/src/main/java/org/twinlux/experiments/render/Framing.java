package org.twinlux.experiments.render;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.InputException;
import org.twinlux.core.Names;
import org.twinlux.core.scene.Film;
import org.twinlux.core.scene.Filter;
import org.twinlux.experiments.text.Numbers;

/** A user's changes to a scene's own film; null keeps the scene's. */
public record Framing(@Nullable Size size, @Nullable Filter filter) {
    public record Size(int width, int height) {
        private static final Pattern FORM = Pattern.compile("(\\d{1,9}) ?[xX\u00d7] ?(\\d{1,9})");

        public static Size parse(String text) {
            Matcher parts = FORM.matcher(text.strip());
            InputException.require(parts.matches(), "a size looks like 640x360, not '%s'", text);
            Film checked =
                    new Film(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)), new Filter.Box());
            return new Size(checked.width(), checked.height());
        }
    }

    /** A filter's name, with its radius if that is not the usual one. */
    public static String name(Filter filter) {
        String name = Names.kebab(filter.getClass().getSimpleName());
        return filter.equals(Filter.named(name)) ? name : name + " of radius " + Numbers.brief(filter.radius());
    }

    public Film applyTo(Film own) {
        return new Film(
                size == null ? own.width() : size.width(),
                size == null ? own.height() : size.height(),
                filter == null ? own.filter() : filter);
    }
}
