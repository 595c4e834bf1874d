package org.twinlux.experiments.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.twinlux.core.image.ImageFiles;
import org.twinlux.core.image.Layers;
import org.twinlux.experiments.render.Methods;

class RenderFramesTest extends CommandTest {
    private Path scene;

    @BeforeEach
    void aWallThatGlowsWithItsFrame() throws IOException {
        methods = Methods.installed();
        scene = Files.writeString(folder.resolve("wall.yaml"), """
                film: {width: 4, height: 4, filter: box}
                max-depth: 2
                shapes: [{name: wall, type: cube, flip-normals: true, radiance: 1, material: {type: diffuse}}]
                animation:
                  camera: [{frame: 0, fov: 40}, {frame: 3, cut: true}]
                  shapes: {wall: [{frame: 0, color: 0}, {frame: 4, color: 4}]}
                """);
    }

    private Layers image(String name) {
        return ImageFiles.read(folder.resolve(name));
    }

    @Test
    void otherMethodsRenderEachFrameAsAStill() {
        twinlux("render", scene, "-o", folder.resolve("a.pfm"), "--frames", "3..", "--max-depth", 1)
                .succeeded();
        assertThat(image("a-0003.pfm").color().values()).containsOnly(3);
        assertThat(image("a-0004.pfm").color().values()).containsOnly(4);
        assertThat(folder.toFile().list()).hasSize(3);
    }

    @Test
    void framesThatLookAlikeHaveOtherNoise() {
        Outcome outcome = twinlux("render", scene, "-o", folder.resolve("##.pfm"), "--frames", "4..5");
        assertThat(outcome.succeeded().err()).contains("stands still after frame 4");
        assertThat(image("04.pfm").color().values())
                .isNotEqualTo(image("05.pfm").color().values());
    }

    @Test
    void aFrameHasItsHistoryUntilACut() {
        twinlux("render", scene, "-o", folder.resolve("a.exr"), "--method", "splat", "--frames", "2..3")
                .succeeded();
        twinlux("render", scene, "-o", folder.resolve("b.exr"), "--method", "splat", "--spp", 3)
                .succeeded();
        assertThat(image("a-0002.exr").color().values())
                .isEqualTo(image("b.exr").color().values());
        assertThat(image("a-0002.exr").layer("age").get(1, 1, 0)).isGreaterThan(2.9f);
        assertThat(image("a-0003.exr").layer("age").values()).containsOnly(1);
    }

    @Test
    void rangesAreChecked() {
        Path out = folder.resolve("a.exr");
        twinlux("render", scene, "-o", out, "--frames", "3..1").failed(2, "end before they begin");
        twinlux("render", scene, "-o", out, "--frames", "1-3").failed(2, "0..59");
        twinlux("render", scene, "-o", out, "--frames", "9..").failed(2, "ends with frame 4");
        twinlux("render", scene, "-o", out, "--frames", "1", "--method", "splat", "--spp", 2)
                .failed(2, "is a frame");
    }

    @Test
    void infoTellsOfTheFrames() {
        assertThat(twinlux("info", scene, "--json").succeeded().out())
                .contains("\"frames\":5", "\"cuts\":[3]", "\"animated\":[\"camera\",\"wall\"]");
    }
}
