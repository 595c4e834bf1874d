package org.twinlux.experiments.analysis;

import java.util.List;
import java.util.stream.Stream;
import org.twinlux.experiments.metric.Quantity;
import org.twinlux.experiments.results.Provenance.ReferenceRun;
import org.twinlux.experiments.results.Provenance.SceneRun;

/**
 * One group of variants on one scene. Either all of them move or none does.
 *
 * @param number its place in the study, from 1
 * @param metrics those that some entry has; the findings are stated in the first
 * @param measures the same for what only moving images have
 */
public record Part(
        int number,
        SceneRun scene,
        String group,
        List<Entry> entries,
        List<Quantity> metrics,
        List<Quantity> measures,
        List<Contest> contests,
        List<Sweep> sweeps) {

    public String title() {
        return scene.name() + (group.isEmpty() ? "" : ": " + group);
    }

    public boolean moving() {
        return entries.getFirst().run().moving();
    }

    public List<Quantity> quantities() {
        return Stream.concat(metrics.stream(), measures.stream()).toList();
    }

    public List<ReferenceRun> references() {
        return entries.stream().map(Entry::reference).distinct().toList();
    }

    /** Of all contests. */
    public List<Standing> standings(Quantity quantity) {
        int index = quantities().indexOf(quantity);
        return contests.stream()
                .flatMap(contest -> contest.rankings().get(index).standings().stream())
                .toList();
    }

    /** In the metric of the findings. */
    public List<Standing> standings() {
        return standings(metrics.getFirst());
    }
}
