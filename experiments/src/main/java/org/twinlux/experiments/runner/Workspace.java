package org.twinlux.experiments.runner;

import java.nio.file.Path;
import org.twinlux.experiments.render.Progress;
import org.twinlux.experiments.results.ResultsFolder;
import org.twinlux.experiments.study.Study;

/**
 * A study and the places where its work is kept.
 *
 * @param checkpointSeconds of a run's own work between savings of its state
 * @param onCluster whether runs may take place on other machines than this one
 */
public record Workspace(
        Study study,
        ResultsFolder folder,
        Path cacheHome,
        double checkpointSeconds,
        boolean onCluster,
        Progress progress,
        Ledger ledger) {}
