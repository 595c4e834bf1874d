package org.twinlux.core.path;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3dc;
import org.twinlux.core.Names;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.compile.Part;
import org.twinlux.core.method.Replayable.Fact;

/**
 * What a twin logs of a path while replaying it. A record is {@link #WORDS} words: the entry's ordinal, then three
 * ints, a vector's floats, or a single float first.
 */
public enum PathEntry {
    /** Depth, and masks crossed since the last vertex. It begins a stage. */
    RAY,
    ORIGIN,
    DIRECTION,
    THROUGHPUT,
    /** Part, placement and triangle. */
    HIT,
    POSITION,
    NORMAL,
    /** The light that a ray met. */
    EMITTER,
    EMITTED,
    /** Outcome (crosses, absorbs or scatters), the {@link LobeKind}, and 1 if it is specular. */
    MATERIAL,
    SHADING_NORMAL,
    /** The light that was picked. */
    LIGHT,
    LIGHT_DIRECTION,
    LIGHT_RADIANCE,
    BSDF_TIMES_COSINE,
    LIGHT_PDF,
    BSDF_PDF,
    MIS_WEIGHT,
    /** Whether the shadow ray got through, as a float. */
    VISIBLE,
    /** 1 if the sample is specular. */
    BOUNCE,
    BOUNCE_DIRECTION,
    BOUNCE_WEIGHT,
    SURVIVAL,
    /** The sample's value. It ends the log. */
    RADIANCE;

    public static final int WORDS = 4;

    public enum LobeKind {
        DIFFUSE,
        CONDUCTOR,
        DIELECTRIC,
        THIN_DIELECTRIC,
        PLASTIC,
        LAYERED
    }

    public static List<Fact> decode(int[] log, CompiledScene scene) {
        List<Fact> facts = new ArrayList<>();
        String stage = "";
        for (int at = 0; at < log.length; at += WORDS) {
            PathEntry entry = values()[log[at]];
            int[] words = {log[at + 1], log[at + 2], log[at + 3]};
            if (entry == RAY) {
                stage = "depth " + words[0] + (words[1] > 0 ? ", past mask " + words[1] : "");
            } else {
                stage = entry == RADIANCE ? "result" : stage;
                facts.add(new Fact(
                        stage,
                        Names.of(entry).replace('-', ' '),
                        entry.choice(words, scene),
                        entry.numbers(words, scene)));
            }
        }
        return facts;
    }

    private String choice(int[] words, CompiledScene scene) {
        return switch (this) {
            case HIT ->
                scene.parts().get(words[0]).name()
                        + (words[2] >= 0 ? ", triangle " + words[2] : "")
                        + (words[1] >= 0 ? ", placement " + words[1] : "");
            case EMITTER, LIGHT -> lightName(words[0], scene);
            case MATERIAL ->
                switch (words[0]) {
                    case 0 -> "mask, crossed";
                    case 1 -> "the back of a one-sided material";
                    default -> Names.of(LobeKind.values()[words[1]]) + (words[2] != 0 ? ", specular" : "");
                };
            case VISIBLE -> words[0] != 0 ? "yes" : "no";
            case BOUNCE -> words[0] != 0 ? "specular" : "spread";
            default -> "";
        };
    }

    private List<Double> numbers(int[] words, CompiledScene scene) {
        int count = switch (this) {
            case RAY, HIT, EMITTER, LIGHT, MATERIAL, VISIBLE, BOUNCE -> 0;
            case LIGHT_PDF, BSDF_PDF, MIS_WEIGHT, SURVIVAL -> 1;
            default -> 3;
        };
        // Points go back to the scene's own coordinates.
        Vector3dc shift = scene.space().origin();
        boolean point = this == ORIGIN || this == POSITION;
        return IntStream.range(0, count)
                .mapToObj(i -> Float.intBitsToFloat(words[i]) + (point ? shift.get(i) : 0))
                .toList();
    }

    private static String lightName(int light, CompiledScene scene) {
        String kind =
                Names.kebab(scene.lights().emitters().get(light).getClass().getSimpleName());
        return "light " + light + ", "
                + scene.parts().stream()
                        .filter(part -> part.light() == light)
                        .map(Part::name)
                        .findFirst()
                        .orElse(kind);
    }
}
