package org.twinlux.core.lightmap;

import static org.twinlux.core.lightmap.Store.HARMONICS;
import static org.twinlux.core.lightmap.Store.TALLIES;

import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.twinlux.core.compile.Movers;
import org.twinlux.core.scene.Instance;
import org.twinlux.core.scene.Light;
import org.twinlux.core.scene.Scene;
import org.twinlux.core.scene.Shape;
import org.twinlux.core.scene.Track;

/** The kinds of change to a bake, each with what it makes worthless. The camera's changes nothing. */
public enum Edit {
    MESH(TALLIES, HARMONICS, Store.SKY, Store.SUN, Store.POINT, Store.AREA),
    SKY(TALLIES, HARMONICS, Store.SKY),
    SUN(TALLIES, HARMONICS, Store.SUN),
    LOCAL_LIGHT(TALLIES, HARMONICS, Store.POINT, Store.AREA),
    MATERIAL(TALLIES, HARMONICS),
    CACHE_RESOLUTION(Store.SKY, Store.SUN, Store.POINT, Store.AREA);

    @SuppressWarnings("ImmutableEnumChecker") // Set.of is immutable
    final Set<Store> resets;

    Edit(Store... resets) {
        this.resets = Set.of(resets);
    }

    /** The scenes list the same things in the same order. What the movers do is no edit. */
    static Set<Edit> between(Scene before, Scene after, Movers movers) {
        Set<Edit> edits = EnumSet.noneOf(Edit.class);
        for (int i = 0; i < before.shapes().size(); i++) {
            if (!movers.include(Track.Kind.SHAPE, i)) {
                compare(before.shapes().get(i), after.shapes().get(i), edits);
            }
        }
        for (int i = 0; i < before.instances().size(); i++) {
            if (!movers.include(Track.Kind.INSTANCE, i)) {
                compare(before.instances().get(i), after.instances().get(i), edits);
            }
        }
        for (int i = 0; i < before.lights().size(); i++) {
            if (!before.lights().get(i).equals(after.lights().get(i))) {
                edits.add(of(before.lights().get(i)));
                edits.add(of(after.lights().get(i)));
            }
        }
        return edits;
    }

    private static Edit of(Light light) {
        return light instanceof Light.Sky ? SKY : light instanceof Light.Directional ? SUN : LOCAL_LIGHT;
    }

    private static void compare(Instance before, Instance after, Set<Edit> edits) {
        if (!before.toWorld().equals(after.toWorld())) {
            edits.add(MESH);
        }
        List<Shape> shapes = before.group().shapes();
        for (int i = 0; i < shapes.size(); i++) {
            compare(shapes.get(i), after.group().shapes().get(i), edits);
        }
    }

    private static void compare(Shape before, Shape after, Set<Edit> edits) {
        if (!before.toWorld().equals(after.toWorld()) || before.flipNormals() != after.flipNormals()) {
            edits.add(MESH);
        }
        if (!before.material().equals(after.material())) {
            // Transparency changes shadows, as geometry does.
            edits.add(
                    Reduction.opacity(before.material()).equals(Reduction.opacity(after.material())) ? MATERIAL : MESH);
        }
        if (!Objects.equals(before.radiance(), after.radiance())) {
            edits.add(LOCAL_LIGHT);
        }
    }
}
