package org.twinlux.experiments.lightmap;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.image.Layers;
import org.twinlux.core.lightmap.LightmapRun;
import org.twinlux.core.load.Scenes;
import org.twinlux.core.method.Backend;
import org.twinlux.core.scene.Animation;
import org.twinlux.core.scene.Film;
import org.twinlux.core.scene.Filter;
import org.twinlux.core.scene.Move;
import org.twinlux.core.scene.Scene;
import org.twinlux.core.scene.Track;
import org.twinlux.core.testing.Stage;
import org.twinlux.core.testing.Twin;
import org.twinlux.gpu.testing.GpuTest;

/** The room needs the shaders of its golden, so these tests compile no others. */
@GpuTest
class GpuLightmapTest {
    private static final CompiledScene ROOM = room();
    private static final Bakes GPU = new Bakes(Backend.GPU);

    static Stream<String> switches() {
        return Stream.of(
                "paths=20",
                "view-priority=false paths=7 cosine=false next-event=false max-depth=4 roulette=false sh-band=2",
                "caches=false light-hash=false drop-buried=false min-buckets=2 tolerance=0.3 view-stride=3 paths=40",
                "cache-resolution=0.6 sky-samples=0 moving=edit area-samples=1 dilation=1 denoise=2 ao-range=0.3");
    }

    /** They draw the same numbers, so only a ray that rounding tips over an edge tells them apart. */
    static void assertTwinsAgree(CompiledScene scene, String settings) {
        try (LightmapRun cpu = new Bakes(Backend.CPU).bake(scene, 4, settings.split(" "));
                LightmapRun gpu = GPU.bake(scene, 4, settings.split(" "))) {
            assertAgree(gpu.layers(), cpu.layers());
            assertAgree(gpu.maps(), cpu.maps());
        }
    }

    @ParameterizedTest
    @MethodSource("switches")
    void theTwinsAgree(String settings) {
        assertTwinsAgree(ROOM, settings);
    }

    @Test
    void resumingLeavesNoMark() {
        try (LightmapRun first = GPU.bake(ROOM, 3, "local-samples=32");
                LightmapRun second = GPU.bake(ROOM, 1, "local-samples=32")) {
            second.restore(first.save());
            Twin.assertIdentical(Twin.finish(second, 1), Twin.finish(first, 1));
        }
    }

    /** Its sphere, shape 7, rolls. */
    private static CompiledScene room() {
        Scene room = Scenes.load("room", Path.of("."), Map.of());
        Track roll = Track.moving(
                Track.Kind.SHAPE, 7, new Move.Fixed(room.shapes().get(7).toWorld()), Stage.drift(0.05, 0, 0));
        return CompiledScene.of(room.seenBy(room.camera(), new Film(16, 9, new Filter.Box()))
                .animated(new Animation(4, List.of(), List.of(roll))));
    }

    private static void assertAgree(Layers gpu, Layers cpu) {
        assertThat(Twin.difference(gpu.color(), cpu.color())).as("colour").isLessThan(0.001);
        cpu.named()
                .forEach((name, layer) -> assertThat(Twin.difference(gpu.layer(name), layer))
                        .as(name)
                        .isLessThan(0.002));
    }
}
