package org.twinlux.experiments.reference;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The steps of one replicate from {@code from} up to {@code to}. */
public record Shard(int replicate, int from, int to) {
    private static final Pattern NAME = Pattern.compile("replicate-(\\d)-steps-(\\d{1,9})-(\\d{1,9})(\\..*)");

    public int steps() {
        return to - from;
    }

    String name() {
        return "replicate-" + replicate + "-steps-" + from + "-" + to;
    }

    static Optional<Shard> parse(String file, String ending) {
        Matcher name = NAME.matcher(file);
        return name.matches() && name.group(4).equals(ending)
                ? Optional.of(new Shard(
                                Integer.parseInt(name.group(1)),
                                Integer.parseInt(name.group(2)),
                                Integer.parseInt(name.group(3))))
                        .filter(shard -> shard.steps() > 0)
                : Optional.empty();
    }
}
