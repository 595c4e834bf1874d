package org.twinlux.experiments.verify;

import java.util.Map;
import org.twinlux.core.Names;
import org.twinlux.core.scene.Film;
import org.twinlux.experiments.render.Renderer;

/** One verdict, and what it is about. A bias is that of the subject, as a share of the baseline. */
public record Check(
        String scene,
        String method,
        Map<String, String> settings,
        Film film,
        Party subject,
        Party baseline,
        Plan plan,
        Result result) {

    /** A word for a title or a file's name, such as {@code gpu}, and a fuller description. */
    public record Party(String name, String detail) {
        public static Party of(Renderer<?> renderer) {
            return new Party(Names.of(renderer.method().backend()), renderer.device());
        }
    }

    public static Check of(Stage stage, Renderer<?> renderer, Party subject, Party baseline, Plan plan, Result result) {
        return new Check(
                stage.name(),
                renderer.method().name(),
                renderer.settings(),
                stage.film(),
                subject,
                baseline,
                plan,
                result);
    }

    public Verdict verdict() {
        return result.verdict();
    }

    public String title() {
        return "%s, %s: %s against %s".formatted(scene, method, subject.name(), baseline.name());
    }
}
