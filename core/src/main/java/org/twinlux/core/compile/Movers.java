package org.twinlux.core.compile;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.twinlux.core.bvh.Bvh;
import org.twinlux.core.bvh.BvhBuilder;
import org.twinlux.core.scene.Animation;
import org.twinlux.core.scene.Move;
import org.twinlux.core.scene.Scene;
import org.twinlux.core.scene.Track;
import org.twinlux.core.scene.Transform;

/**
 * The shapes and instances that some of a scene's tracks carry.
 *
 * @param placements for the world and then for each placement: 1 if it belongs to one of them, else 0
 */
public record Movers(List<Track> tracks, int[] placements) {
    public static Movers of(CompiledScene scene, List<Track> tracks) {
        // A placement belongs to a track if it follows where the track leads.
        List<Placement> first = placementsUnder(scene, tracks, Transform.IDENTITY);
        List<Placement> second = placementsUnder(scene, tracks, Transform.scale(2, 2, 2));
        int[] flags = new int[first.size() + 1];
        Arrays.setAll(flags, i -> i == 0 || first.get(i - 1).equals(second.get(i - 1)) ? 0 : 1);
        return new Movers(tracks, flags);
    }

    public boolean include(Track.Kind kind, int index) {
        return tracks.stream().anyMatch(track -> track.kind() == kind && track.index() == index);
    }

    /** A frame of the scene in which no ray meets them. Everything keeps its number. */
    public CompiledScene hiddenIn(CompiledScene scene) {
        if (tracks.isEmpty()) {
            return scene;
        }
        int[] kept = IntStream.range(0, scene.placements().size())
                .filter(i -> placements[i + 1] == 0)
                .toArray();
        Bvh tree = BvhBuilder.over(
                Rig.boxes(Arrays.stream(kept).mapToObj(scene.placements()::get).toList(), scene.trees()));
        Arrays.setAll(tree.primitives(), i -> kept[tree.primitives()[i]]);
        return new CompiledScene(
                scene.source(),
                scene.space(),
                scene.triangles(),
                scene.trees(),
                scene.placements(),
                tree,
                scene.bounds(),
                scene.parts(),
                scene.coats(),
                scene.lights(),
                scene.repairs(),
                scene.rig());
    }

    private static List<Placement> placementsUnder(CompiledScene scene, List<Track> tracks, Transform toWorld) {
        List<Track> led = tracks.stream()
                .map(track -> Track.moving(track.kind(), track.index(), new Move.Fixed(toWorld)))
                .toList();
        Scene posed = scene.source().animated(new Animation(1, List.of(), led));
        return scene.rig().placements(posed, scene.space());
    }
}
