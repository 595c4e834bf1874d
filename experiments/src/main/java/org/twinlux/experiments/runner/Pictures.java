package org.twinlux.experiments.runner;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.twinlux.core.image.Image;
import org.twinlux.core.image.ImageFiles;
import org.twinlux.core.image.Layers;
import org.twinlux.experiments.results.Cell;
import org.twinlux.experiments.results.Provenance.Picture;
import org.twinlux.experiments.results.ResultsFolder;
import org.twinlux.experiments.study.Frames;
import org.twinlux.experiments.study.Standard;
import org.twinlux.experiments.study.Study.Variant;
import org.twinlux.experiments.text.Slugs;

/** Names and publishes the image files of a study's scene. Numbers keep alike names apart. */
final class Pictures {

    private static final String FLOATS = ".exr";
    private static final String VIEWABLE = ".png";
    private static final String EQUAL_TIME = ".equal-time";

    private final ScenePlan plan;
    private final Map<String, Supplier<Image>> queued = new LinkedHashMap<>();

    Pictures(ScenePlan plan) {
        this.plan = plan;
    }

    /** Every file that may be published. */
    List<String> possibleFiles() {
        Stream<String> references = plan.standards.stream()
                .filter(Standard::isPicture)
                .flatMap(standard -> shown(standard).stream().map(frame -> stem(standard) + ending(standard, frame)));
        Stream<String> variants = plan.subject.variants().stream()
                .flatMap(variant -> Stream.concat(
                                Stream.of(EQUAL_TIME),
                                shown(variant.picture()).stream().map(frame -> ending(variant.picture(), frame)))
                        .map(stem(variant)::concat));
        return files(Stream.concat(references, variants));
    }

    List<Picture> of(Standard standard, int spp) {
        return shown(standard).stream()
                .map(frame -> new Picture(
                        standard.frames() == null ? spp : frame + 1,
                        0,
                        queue(
                                stem(standard) + ending(standard, frame),
                                () -> plan.references.mean(standard.truth(frame)))))
                .toList();
    }

    /** From the keys of its pilots, of which the last spent the whole budget. */
    List<Picture> of(Variant variant, List<String> pilots) {
        Frames frames = variant.frames();
        List<Picture> pictures = new ArrayList<>();
        for (String key : pilots) {
            for (Cell.Checkpoint at : plan.shelf.cell(key).checkpoints()) {
                if (frames == null || frames.kept().contains(at.step() - 1)) {
                    String ending =
                            key.equals(pilots.getLast()) ? ending(variant.picture(), at.step() - 1) : EQUAL_TIME;
                    String file =
                            queue(stem(variant) + ending, () -> plan.shelf.image(key, at.step(), Standard.PICTURE));
                    pictures.add(new Picture(at.step(), at.seconds(), file));
                }
            }
        }
        return pictures;
    }

    /** Writes those that were asked for, and returns their files. */
    List<String> publish(ResultsFolder folder) {
        queued.entrySet().parallelStream().forEach(picture -> {
            Layers layers;
            synchronized (plan) {
                layers = Layers.of(picture.getValue().get());
            }
            for (String file : files(Stream.of(picture.getKey()))) {
                folder.publish(file, draft -> ImageFiles.write(draft, layers));
            }
        });
        return files(queued.keySet().stream());
    }

    private String queue(String stem, Supplier<Image> image) {
        queued.put(stem, image);
        return stem + FLOATS;
    }

    private static List<String> files(Stream<String> stems) {
        return stems.flatMap(stem -> Stream.of(stem + FLOATS, stem + VIEWABLE)).toList();
    }

    private static List<Integer> shown(Standard standard) {
        Frames frames = standard.frames();
        return frames == null ? List.of(0) : frames.kept();
    }

    private static String ending(Standard standard, int frame) {
        return standard.frames() == null ? "" : String.format(Locale.ROOT, ".frame-%04d", frame);
    }

    private String stem(Standard standard) {
        int index = plan.standards.stream().filter(Standard::isPicture).toList().indexOf(standard);
        return stem() + ".reference" + (index == 0 ? "" : "-" + (index + 1));
    }

    private String stem(Variant variant) {
        return stem() + "." + (plan.subject.variants().indexOf(variant) + 1) + "-" + Slugs.of(variant.fullName()) + "."
                + variant.setup().backend();
    }

    private String stem() {
        return ResultsFolder.IMAGES + "/" + (plan.number + 1) + "-" + Slugs.of(plan.subject.name());
    }
}
