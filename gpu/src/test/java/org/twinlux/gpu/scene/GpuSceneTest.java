package org.twinlux.gpu.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.twinlux.core.testing.Stage.at;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.scene.Light;
import org.twinlux.core.scene.Mesh;
import org.twinlux.core.scene.Track;
import org.twinlux.core.scene.Transform;
import org.twinlux.core.testing.Palette;
import org.twinlux.core.testing.Stage;
import org.twinlux.gpu.testing.GpuTest;
import org.twinlux.gpu.vulkan.Defines;
import org.twinlux.gpu.vulkan.Device;

@GpuTest
class GpuSceneTest {
    /** The words of the buffers' addresses. */
    private static final int ADDRESSES = 32;

    @Test
    void aFrameCostsTheSameHoweverMuchStandsStill() {
        assertThat(bytesOfAFrame(300)).isEqualTo(bytesOfAFrame(1)).isPositive();
    }

    @Test
    void everyFrameHasTheSameDefines() {
        assertThat(defines(scene(3).at(8))).isEqualTo(defines(scene(3)));
    }

    private static long bytesOfAFrame(int cubes) {
        CompiledScene first = scene(cubes);
        try (GpuScene scene = new GpuScene(Device.shared(), first, List.of(), new Defines())) {
            int[] addresses = Arrays.copyOf(scene.arguments().toArray(), ADDRESSES);
            long bytes = scene.update(first.at(1), List.of());
            assertThat(scene.arguments().toArray()).startsWith(addresses);
            assertThat(scene.update(first.at(1), List.of())).isZero();
            return bytes;
        }
    }

    private static Map<String, String> defines(CompiledScene frame) {
        Defines defines = new Defines();
        new GpuScene(Device.shared(), frame, List.of(), defines).close();
        return defines.toMap();
    }

    /** A lamp and a box move among cubes that do not, under a sky that grows with them. */
    private static CompiledScene scene(int cubes) {
        Stage stage = new Stage()
                .lamp(Mesh.CUBE, Transform.IDENTITY, 1)
                .add(Mesh.CUBE, Transform.IDENTITY, Palette.diffuse(0.5))
                .add(new Light.Environment(Palette.noise(8 * cubes, 6, 3), 1, Transform.IDENTITY));
        for (int i = 0; i < cubes; i++) {
            stage.add(Mesh.CUBE, at(3 * i, 0, 5, 1), Palette.diffuse(0.5));
        }
        return stage.animate(
                        9,
                        Track.moving(Track.Kind.SHAPE, 0, Stage.drift(1, 0, 0)),
                        Track.moving(Track.Kind.SHAPE, 1, Stage.drift(0, 1, 0)))
                .compile();
    }
}
