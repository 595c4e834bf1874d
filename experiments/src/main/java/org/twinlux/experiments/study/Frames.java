package org.twinlux.experiments.study;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.twinlux.core.load.tree.Fields;
import org.twinlux.core.load.tree.Node;
import org.twinlux.experiments.render.Renderer;
import org.twinlux.experiments.sequence.LightChange;

/**
 * The frames of a moving image that a study looks at, counted from 0 and in rising order.
 *
 * @param scored they include the last
 * @param kept as pictures; some of the scored ones
 * @param changes of the lighting, each with the shot in which it does not happen
 * @param guide shows how the surfaces move, whichever variant is under test
 */
public record Frames(List<Integer> scored, List<Integer> kept, Map<LightChange, Shot> changes, Renderer<?> guide) {
    static final List<String> KEYS = List.of("scored", "kept");

    private static final Pattern RANGE = Pattern.compile("(\\d{1,9})(?:\\.\\.(\\d{1,9})(?:/([1-9]\\d{0,8}))?)?");
    private static final int KEPT = 12;
    private static final int PROBES = 4;

    /** The user's choice among so many frames. */
    static Frames of(Fields choice, int count, Shot shot, Renderer<?> guide) {
        SortedSet<Integer> scored = new TreeSet<>(List.of(count - 1));
        List<Integer> all = IntStream.range(0, count).boxed().toList();
        scored.addAll(choice.optional("scored").map(node -> read(node, all)).orElse(all));
        List<Integer> ordered = List.copyOf(scored);
        List<Integer> kept =
                choice.optional("kept").map(node -> read(node, ordered)).orElse(spread(ordered, KEPT));
        for (int frame : kept) {
            if (!scored.contains(frame)) {
                throw choice.required("kept").place().error("frame " + frame + " is kept, so it must be scored too");
            }
        }
        Map<LightChange, Shot> changes = new LinkedHashMap<>();
        LightChange.in(shot.scene(), count)
                .forEach(change -> changes.put(change, shot.derive(change.undone(shot.scene()))));
        return new Frames(ordered, kept, changes, guide);
    }

    List<Integer> probes() {
        return spread(scored, PROBES);
    }

    /** Whether the frame and the one before it are both scored. */
    public boolean endsPair(int frame) {
        return scored.contains(frame) && scored.contains(frame - 1);
    }

    /** At most so many, evenly spaced, with the first and the last. */
    private static List<Integer> spread(List<Integer> frames, int most) {
        return IntStream.range(0, most)
                .mapToObj(i -> frames.get(i * (frames.size() - 1) / (most - 1)))
                .distinct()
                .toList();
    }

    private static List<Integer> read(Node node, List<Integer> all) {
        return StudyFile.distinct(node).stream()
                .flatMap(item -> item.text().equals("all") ? all.stream() : range(item, all.getLast()))
                .distinct()
                .sorted()
                .toList();
    }

    private static Stream<Integer> range(Node item, int lastFrame) {
        Matcher parts = RANGE.matcher(item.text().replace(" ", "").replace("last", Integer.toString(lastFrame)));
        if (!parts.matches()) {
            throw item.expected("frames such as 7, 20..30, 0..last/4 or all");
        }
        int first = Integer.parseInt(parts.group(1));
        int last = Integer.parseInt(Objects.requireNonNullElse(parts.group(2), parts.group(1)));
        int step = Integer.parseInt(Objects.requireNonNullElse(parts.group(3), "1"));
        if (first > last || last > lastFrame) {
            throw item.expected("rising frames from 0 to " + lastFrame);
        }
        return Stream.iterate(first, frame -> frame <= last, frame -> frame + step);
    }
}
