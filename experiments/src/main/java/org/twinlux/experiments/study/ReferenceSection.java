package org.twinlux.experiments.study;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.load.tree.Fields;
import org.twinlux.core.method.Backend;
import org.twinlux.core.method.Method;
import org.twinlux.core.method.Parameters;
import org.twinlux.core.scene.Scene;
import org.twinlux.experiments.reference.Reference;
import org.twinlux.experiments.render.Methods;
import org.twinlux.experiments.render.Renderer;

/** The {@code reference} of a study or of a group: how the standards are rendered. */
final class ReferenceSection {
    static final List<String> KEYS = List.of("method", "spp", "max-spp", "shard-spp", "backend", "set", "layers");
    private static final List<String> LAYER_KEYS = List.of("spp", "max-spp", "shard-spp", "set");

    private static final String GUIDE = "realtime";
    private static final Map<String, String> GUIDE_SETTINGS = Map.of("denoiser", "none", Parameters.MAX_DEPTH, "1");

    private final Methods methods;
    private final Fields fields;
    private final Choices choices;
    private final Method<?> method;
    private final Standard.Size size;
    private final Map<String, Fields> layers = new HashMap<>();

    /** {@code scored} are the names of the layers that the study scores. */
    ReferenceSection(Fields fields, Methods methods, List<Backend> backends, List<String> scored) {
        this.methods = methods;
        this.fields = fields;
        choices = Choices.of(fields);
        method = choices.method(
                methods, fields.choice("backend", backends.contains(Backend.CPU) ? Backend.CPU : Backend.GPU));
        boolean consistent = choices.convergence(method) == Method.Convergence.CONSISTENT;
        size = size(fields, Reference.REPLICATES * (consistent ? Reference.LOOK_BACK : 1));
        Fields listed = StudyFile.section(fields, "layers", scored);
        scored.forEach(layer -> layers.put(layer, StudyFile.section(listed, layer, LAYER_KEYS)));
    }

    private static Standard.Size size(Fields fields, int fewest) {
        fields.exclusive("spp", "max-spp");
        return new Standard.Size(
                StudyFile.count(fields, "spp", fewest, Reference.MAX_SPP),
                StudyFile.count(fields, "max-spp", fewest, Reference.MAX_SPP),
                StudyFile.count(fields, "shard-spp", 1, Reference.MAX_SPP));
    }

    /** It goes as deep as the deepest variant, so that a shallower one shows its bias. */
    Renderer<?> renderer(Scene scene, List<Renderer<?>> variants) {
        Map<String, String> settings = new HashMap<>(choices.settings(method));
        variants.stream()
                .flatMap(variant -> Stream.ofNullable(variant.settings().get(Parameters.MAX_DEPTH)))
                .max(Comparator.comparingLong(depth -> Integer.toUnsignedLong(Integer.parseInt(depth))))
                .ifPresent(deepest -> settings.putIfAbsent(Parameters.MAX_DEPTH, deepest));
        Renderer<?> renderer = Renderer.of(method, settings, scene);
        if (renderer.convergence() == Method.Convergence.BIASED) {
            throw fields.place().error(method.name() + " with these settings would bias the reference");
        }
        if (renderer.convergence() == Method.Convergence.CONSISTENT
                && !(Reference.biasFall(renderer, Reference.LOOK_BACK) > 1)) {
            throw fields.place()
                    .error(method.name() + " cannot be a reference, since it does not say how its bias falls");
        }
        return renderer;
    }

    Standard picture(Shot shot, Renderer<?> renderer, @Nullable Frames frames) {
        return new Standard(shot, Standard.PICTURE, renderer, Setups.of(renderer, shot.scene()), size, frames);
    }

    /** A layer's standard is the variant's own method, with the settings that it names. */
    Standard layer(Shot shot, String layer, Renderer<?> variant) {
        Fields own = Objects.requireNonNull(layers.get(layer));
        Map<String, String> settings = new HashMap<>(variant.gauges().get(layer));
        settings.putAll(Choices.of(own).settings(variant.method()));
        Renderer<?> renderer = own.place().locate(() -> twin(variant.method().name(), settings, shot));
        return new Standard(
                shot, layer, renderer, Setups.of(renderer, shot.scene()), size(own, Reference.REPLICATES), null);
    }

    /** What finds the motion of a shot's surfaces. */
    Renderer<?> guide(Shot shot) {
        return twin(GUIDE, GUIDE_SETTINGS, shot);
    }

    private Renderer<?> twin(String name, Map<String, String> settings, Shot shot) {
        return Renderer.of(methods.find(name, method.backend()), settings, shot.scene());
    }
}
