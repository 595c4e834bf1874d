package org.twinlux.experiments.text;

import java.util.Locale;

/** Users' names as parts of file names. */
public final class Slugs {
    private static final int LONGEST = 60;

    private Slugs() {}

    /** Safe in any file system, and in LaTeX. A long name keeps its end, where names in a grid differ. */
    public static String of(String name) {
        String plain = name.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-");
        return plain.substring(Math.max(0, plain.length() - LONGEST)).replaceAll("^-|-$", "");
    }
}
