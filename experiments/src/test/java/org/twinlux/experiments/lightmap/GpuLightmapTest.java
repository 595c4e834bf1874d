package org.twinlux.experiments.lightmap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.twinlux.core.testing.Palette.diffuse;

import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.image.Layers;
import org.twinlux.core.lightmap.LightmapRun;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.method.Backend;
import org.twinlux.core.scene.Light;
import org.twinlux.core.scene.Mesh;
import org.twinlux.core.scene.Move;
import org.twinlux.core.scene.Track;
import org.twinlux.core.scene.Transform;
import org.twinlux.core.testing.D3;
import org.twinlux.core.testing.Stage;
import org.twinlux.core.testing.Twin;
import org.twinlux.gpu.testing.GpuTest;
import org.twinlux.gpu.testing.LongOnSoftware;

/** One variant of the shaders: a plain scene, with its emitter baked. The golden covers the default one. */
@GpuTest
class GpuLightmapTest {
    private static final CompiledScene CORNER = corner();
    private static final String BAKED = "bake-emitters=true";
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
    @LongOnSoftware
    @MethodSource("switches")
    void theTwinsAgree(String settings) {
        assertTwinsAgree(CORNER, settings + " " + BAKED);
    }

    @Test
    @LongOnSoftware
    void resumingLeavesNoMark() {
        try (LightmapRun first = GPU.bake(CORNER, 3, BAKED, "local-samples=32");
                LightmapRun second = GPU.bake(CORNER, 1, BAKED, "local-samples=32")) {
            second.restore(first.save());
            Twin.assertIdentical(Twin.finish(second, 1), Twin.finish(first, 1));
        }
    }

    /** Its box, shape 2, slides. */
    private static CompiledScene corner() {
        Transform box = Stage.at(0.3, 0, 0.25, 0.3);
        return new Stage()
                .camera(new D3(0, -3, 2), D3.ZERO, 50)
                .film(16, 9)
                .add(Mesh.RECTANGLE, Stage.at(0, 0, 0, 2), diffuse(0.7))
                .add(Mesh.CUBE, Stage.at(-1, 1, 0.7, 0.8), diffuse(0.6))
                .add(Mesh.CUBE, box, diffuse(0.5))
                .lamp(Mesh.RECTANGLE, Stage.facingDown(0.5, 0, 2.5, 0.5), 5)
                .add(new Light.Point(new Vector3d(1, -1, 1), Vec3.ONE, 2.5f))
                .animate(4, Track.moving(Track.Kind.SHAPE, 2, new Move.Fixed(box), Stage.drift(0.05, 0, 0)))
                .compile();
    }

    private static void assertAgree(Layers gpu, Layers cpu) {
        assertThat(Twin.difference(gpu.color(), cpu.color())).as("colour").isLessThan(0.001);
        cpu.named()
                .forEach((name, layer) -> assertThat(Twin.difference(gpu.layer(name), layer))
                        .as(name)
                        .isLessThan(0.002));
    }
}
