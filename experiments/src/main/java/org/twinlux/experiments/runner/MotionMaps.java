package org.twinlux.experiments.runner;

import java.nio.file.Files;
import java.nio.file.Path;
import org.twinlux.core.image.ImageFiles;
import org.twinlux.core.image.Layers;
import org.twinlux.core.method.Run;
import org.twinlux.experiments.runner.Ledger.Account;
import org.twinlux.experiments.sequence.Reprojection;
import org.twinlux.experiments.study.Frames;
import org.twinlux.experiments.study.Shot;

/** The reprojection of each scored frame, from a guide's noise-free layers. They are kept in the results folder. */
record MotionMaps(Workspace workspace, Jobs jobs) {
    Reprojection of(Shot shot, Frames frames, int frame) {
        String key = Keys.motion(shot, frames);
        if (!Files.exists(file(key, frame))) {
            workspace.ledger().run(Account.REFERENCES, () -> render(key, shot, frames));
        }
        return new Reprojection(ImageFiles.read(file(key, frame)).color());
    }

    private void render(String key, Shot shot, Frames frames) {
        try (Run run = frames.guide().start(jobs.of(shot).withAllLayers())) {
            for (int frame : frames.scored()) {
                if (!Files.exists(file(key, frame))) {
                    run.advance(frame - run.steps());
                    Layers before = frame == 0 || shot.scene().animation().cutAt(frame) ? null : run.layers();
                    run.advance(1);
                    ImageFiles.write(
                            file(key, frame),
                            Layers.of(Reprojection.between(before, run.layers()).image()));
                }
            }
        }
    }

    private Path file(String key, int frame) {
        return workspace.folder().work("motion", key + "-" + frame + ".pfm");
    }
}
