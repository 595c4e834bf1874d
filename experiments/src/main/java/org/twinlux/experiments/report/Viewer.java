package org.twinlux.experiments.report;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.twinlux.experiments.analysis.Entry;
import org.twinlux.experiments.analysis.Part;
import org.twinlux.experiments.metric.ErrorMap;
import org.twinlux.experiments.results.Provenance.Picture;
import org.twinlux.experiments.results.Provenance.ReferenceRun;
import org.twinlux.experiments.text.Numbers;

/**
 * What {@code viewer.js} is told about one part's pictures.
 *
 * @param stride the page holds every so manyth pixel of each row and column
 * @param flip whether there are FLIP maps
 * @param names the references, then the variants
 * @param references how many of the names are references
 */
record Viewer(
        int width,
        int height,
        int stride,
        boolean moving,
        boolean flip,
        List<Integer> ramp,
        List<String> names,
        int references,
        List<Moment> moments) {

    private static final double EQUAL_WITHIN = 1.25;

    /** A frame, or a point of the budget, with a view for each name. */
    record Moment(String label, List<View> views) {}

    /** {@code reference} is the index of the name that it is judged by. */
    record View(int shot, int reference, String caption) {}

    static Viewer of(Part part, Album album) {
        List<ReferenceRun> references = part.references();
        List<Moment> moments = new ArrayList<>();
        if (part.moving()) {
            for (Picture kept : part.entries().getFirst().run().pictures()) {
                moments.add(moment(
                        "frame " + (kept.step() - 1),
                        part,
                        album,
                        entry -> entry.run().pictures().stream()
                                .filter(picture -> picture.step() == kept.step())
                                .findFirst()
                                .orElseThrow()));
            }
        } else {
            moments.add(moment(
                    firstMoment(part),
                    part,
                    album,
                    entry -> entry.run().pictures().getFirst()));
            if (part.entries().stream().anyMatch(entry -> entry.run().pictures().size() > 1)) {
                moments.add(moment(
                        "end of the budget",
                        part,
                        album,
                        entry -> entry.run().pictures().getLast()));
            }
        }
        return new Viewer(
                part.scene().width(),
                part.scene().height(),
                album.recipe().stride(),
                part.moving(),
                album.recipe().flip(),
                ErrorMap.RAMP,
                Stream.concat(
                                references.stream().map(reference -> name(part, reference)),
                                part.entries().stream().map(Entry::label))
                        .toList(),
                references.size(),
                moments);
    }

    /** Pictures take whole steps, and a machine's speed varies, so their times may be too unlike to be called equal. */
    static String firstMoment(Part part) {
        boolean equal = part.contests().stream()
                .map(contest -> contest.entries().stream()
                        .mapToDouble(entry -> entry.run().pictures().getFirst().seconds())
                        .summaryStatistics())
                .allMatch(seconds -> seconds.getMax() <= EQUAL_WITHIN * seconds.getMin());
        return equal ? "equal time" : "unequal times";
    }

    /** What a picture cost. */
    static String cost(Entry entry, Picture picture) {
        return entry.run().moving()
                ? Numbers.duration(entry.pace().value()) + " a frame"
                : entry.run().setup().steps(picture.step()) + ", " + Numbers.duration(picture.seconds());
    }

    private static Moment moment(String label, Part part, Album album, Function<Entry, Picture> choice) {
        List<ReferenceRun> references = part.references();
        List<View> views = new ArrayList<>();
        for (ReferenceRun reference : references) {
            Picture own = Album.counterpart(reference, choice.apply(firstUser(part, reference)));
            views.add(new View(
                    album.shot(reference, own).id(),
                    views.size(),
                    reference.setup().steps(reference.spp())));
        }
        for (Entry entry : part.entries()) {
            Picture picture = choice.apply(entry);
            Shot shot = album.shot(entry.reference(), picture);
            String caption = cost(entry, picture) + (shot.score().isEmpty() ? "" : ", " + shot.score());
            views.add(new View(shot.id(), references.indexOf(entry.reference()), caption));
        }
        return new Moment(label, views);
    }

    private static String name(Part part, ReferenceRun reference) {
        return part.references().size() == 1
                ? "reference"
                : "reference of " + firstUser(part, reference).label();
    }

    private static Entry firstUser(Part part, ReferenceRun reference) {
        return part.entries().stream()
                .filter(entry -> entry.reference().equals(reference))
                .findFirst()
                .orElseThrow();
    }
}
