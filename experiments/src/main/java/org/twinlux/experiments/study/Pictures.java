package org.twinlux.experiments.study;

import java.util.ArrayList;
import java.util.List;
import org.twinlux.core.Names;
import org.twinlux.core.image.Image;
import org.twinlux.core.image.ImageFiles;
import org.twinlux.core.image.Layers;
import org.twinlux.experiments.metric.ErrorMap;
import org.twinlux.experiments.results.Provenance;
import org.twinlux.experiments.results.ResultsFolder;

/** The image files of a study's scene, which is the {@code number}th. Numbers keep alike names apart. */
record Pictures(Study.Subject subject, int number) {
    private static final int LONGEST_NAME = 60;
    private static final String FLOATS = ".exr";

    String reference() {
        return ResultsFolder.IMAGES + "/" + number + "-" + slug(subject.name()) + ".reference";
    }

    String variant(Study.Variant variant) {
        return "%s/%d-%s.%d-%s.%s"
                .formatted(
                        ResultsFolder.IMAGES,
                        number,
                        slug(subject.name()),
                        subject.variants().indexOf(variant) + 1,
                        slug(variant.fullName()),
                        Names.of(variant.renderer().method().backend()));
    }

    List<String> files() {
        List<String> files = new ArrayList<>(List.of(reference() + FLOATS, reference() + Provenance.PICTURE));
        for (Study.Variant variant : subject.variants()) {
            String stem = variant(variant);
            files.addAll(List.of(stem + FLOATS, stem + Provenance.PICTURE, stem + Provenance.ERROR_MAP));
        }
        return files;
    }

    void publish(ResultsFolder folder, Image reference, List<SceneRunner.Pilot> pilots) {
        publish(folder, reference() + FLOATS, reference);
        publish(folder, reference() + Provenance.PICTURE, reference);
        for (SceneRunner.Pilot pilot : pilots) {
            String stem = variant(pilot.variant());
            Image image = pilot.image();
            publish(folder, stem + FLOATS, image);
            publish(folder, stem + Provenance.PICTURE, image);
            publish(folder, stem + Provenance.ERROR_MAP, ErrorMap.of(image, reference));
        }
    }

    private static void publish(ResultsFolder folder, String name, Image image) {
        folder.publish(name, draft -> ImageFiles.write(draft, Layers.of(image)));
    }

    private static String slug(String name) {
        String plain = name.replaceAll("[^A-Za-z0-9]+", "-");
        return plain.substring(Math.max(0, plain.length() - LONGEST_NAME)).replaceAll("^-|-$", "");
    }
}
