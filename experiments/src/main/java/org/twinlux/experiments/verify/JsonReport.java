package org.twinlux.experiments.verify;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.Names;
import org.twinlux.experiments.render.Framing;
import org.twinlux.experiments.text.Json;

/** A run's checks as one JSON object. Biases and tolerances are shares, not percentages. */
public final class JsonReport {
    private static final int FORMAT = 1;

    private JsonReport() {}

    /** {@code files} are the page and the maps that were written. */
    public static String of(List<Check> checks, List<Path> files) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("verdict", Names.of(Verdict.worst(checks.stream().map(Check::verdict))));
        json.put("format", FORMAT);
        json.put("false-alarm-rate", Plan.FALSE_ALARM_RATE);
        json.put("power", Interval.POWER);
        json.put("checks", checks.stream().map(JsonReport::check).toList());
        json.put("files", files.stream().map(Path::toString).toList());
        return Json.compact(json);
    }

    private static Map<String, @Nullable Object> check(Check check) {
        Result result = check.result();
        Map<String, @Nullable Object> json = new LinkedHashMap<>();
        json.put("verdict", Names.of(check.verdict()));
        json.put("problem", result.problem());
        json.put("scene", check.scene());
        json.put("method", check.method());
        json.put("settings", check.settings());
        json.put("width", check.film().width());
        json.put("height", check.film().height());
        json.put("filter", Framing.name(check.film().filter()));
        json.put("subject", check.subject());
        json.put("baseline", check.baseline());
        json.put("tolerance", check.plan().tolerance());
        json.put("false-alarm-rate", check.plan().falseAlarmRate());
        json.put("seed", check.plan().seed());
        json.put("spp", check.plan().steps());
        json.put("replicates", result.replicates());
        json.put("looks", result.looks());
        json.put("seconds", result.seconds());
        json.put("detectable", result.detectable().map(JsonReport::detectable).orElse(null));
        json.put(
                "whole",
                result.intervals(true).stream().map(JsonReport::interval).toList());
        json.put("worst-tile", result.worst(false).map(JsonReport::interval).orElse(null));
        json.put("failed-tiles", result.tiles(Verdict.FAIL));
        json.put("undecided-tiles", result.tiles(Verdict.INCONCLUSIVE));
        return json;
    }

    private static Map<String, Object> detectable(Result.Detectable bias) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("whole", bias.whole());
        json.put("median-tile", bias.medianTile());
        json.put("worst-tile", bias.worstTile());
        return json;
    }

    private static Map<String, Object> interval(Interval interval) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("verdict", Names.of(interval.verdict()));
        json.put("region", interval.region());
        json.put("channel", interval.channel());
        json.put("share-of", Names.of(interval.scale()));
        json.put("bias", interval.bias());
        json.put("low", interval.low());
        json.put("high", interval.high());
        json.put("tolerance", interval.tolerance());
        return json;
    }
}
