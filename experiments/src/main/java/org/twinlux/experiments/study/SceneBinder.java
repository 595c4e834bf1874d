package org.twinlux.experiments.study;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.twinlux.core.load.tree.Place;
import org.twinlux.core.method.Backend;
import org.twinlux.core.method.Method;
import org.twinlux.core.scene.Animation;
import org.twinlux.core.scene.Scene;
import org.twinlux.experiments.render.Budget;
import org.twinlux.experiments.render.Methods;
import org.twinlux.experiments.render.Renderer;
import org.twinlux.experiments.study.Study.Variant;

/** Binds a study's groups to one scene, and gives each variant its standards. */
final class SceneBinder {
    private static final Budget DEFAULT_BUDGET = new Budget.Steps(64);

    private final String name;
    private final Shot shot;
    private final Map<String, ReferenceSection> references;
    private final List<String> layers;
    private final Map<Method<?>, Shot> seen = new HashMap<>();
    private final Map<List<?>, Standard> pictures = new HashMap<>();

    private record Bound(Group group, Choices choices, Renderer<?> renderer) {}

    /** {@code references} go by the names of the groups. */
    SceneBinder(String name, Scene scene, Map<String, ReferenceSection> references, List<String> layers) {
        this.name = name;
        this.references = references;
        this.layers = layers;
        shot = new Shot(scene);
    }

    Study.Subject bind(List<Group> groups, Methods methods, List<Backend> backends) {
        List<Bound> all = new ArrayList<>();
        for (Backend backend : backends) {
            for (Group group : groups) {
                for (Choices variant : group.scenes().contains(name) ? group.variants() : List.<Choices>of()) {
                    Method<?> method = variant.method(methods, backend);
                    all.add(new Bound(
                            group,
                            variant,
                            variant.place()
                                    .locate(() ->
                                            Renderer.controlled(method, variant.settings(method), shot.scene()))));
                }
            }
        }
        List<Renderer<?>> renderers =
                all.stream().<Renderer<?>>map(Bound::renderer).toList();
        return new Study.Subject(
                name, shot, all.stream().map(bound -> variant(bound, renderers)).toList());
    }

    private Variant variant(Bound bound, List<Renderer<?>> all) {
        Renderer<?> renderer = bound.renderer();
        Group group = bound.group();
        ReferenceSection reference = Objects.requireNonNull(references.get(group.name()));
        boolean moving = isMoving(bound);
        int length = shot.scene().animation().frames();
        Budget budget = group.budget().orElse(moving && length > 1 ? new Budget.Steps(length) : DEFAULT_BUDGET);
        Shot view = seen.computeIfAbsent(renderer.method(), method -> shot.derive(method.framing(shot.scene())));
        List<Standard> standards = new ArrayList<>();
        standards.add(pictures.computeIfAbsent(
                List.of(view, group.name()),
                _ -> reference.picture(
                        view,
                        reference.renderer(shot.scene(), all),
                        moving ? frames(bound, budget, view, reference) : null)));
        for (String layer : layers) {
            if (renderer.gauges().containsKey(layer)) {
                if (moving) {
                    throw bound.choices().place().error("'" + layer + "' cannot be scored in a moving image");
                }
                standards.add(reference.layer(shot, layer, renderer));
            }
        }
        return new Variant(
                group.name(), bound.choices().name(), renderer, Setups.of(renderer, shot.scene()), budget, standards);
    }

    /** A group moves if its steps are frames, and either the scene is animated or the study chooses frames. */
    private boolean isMoving(Bound bound) {
        Group group = bound.group();
        boolean moving = group.hasFrames()
                && (group.choosesFrames() || !shot.scene().animation().isStill());
        Method<?> method = bound.renderer().method();
        if (moving && !method.stepsAreFrames()) {
            throw bound.choices()
                    .place()
                    .error(
                            "%s renders one image of %s, and others in its group a moving one; give it a group of its own"
                                    .formatted(method.name(), name));
        }
        return moving;
    }

    private Frames frames(Bound bound, Budget budget, Shot view, ReferenceSection reference) {
        Place place = bound.choices().place();
        if (!(budget instanceof Budget.Steps(int count)) || count > Animation.MAX_FRAMES) {
            throw place.error(
                    "variants of a moving image are compared at the same frame, so %s needs a budget such as {frames: 60}, up to %d"
                            .formatted(name, Animation.MAX_FRAMES));
        }
        return place.locate(() -> Frames.of(bound.group().frames(), count, view, reference.guide(view)));
    }
}
