package org.twinlux.experiments.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.twinlux.experiments.render.Methods;
import org.twinlux.experiments.text.Json;
import org.twinlux.gpu.testing.GpuTest;
import org.twinlux.gpu.testing.LongOnSoftware;
import tools.jackson.databind.JsonNode;

class ReplayCommandTest extends CommandTest {
    @Test
    void tellsEachBounceAndEndsWithTheSample() {
        methods = Methods.installed();
        String story = twinlux("replay", "furnace", "--pixel", "3,4", "--set", "direct=bsdf", "--set", "roulette=false")
                .succeeded()
                .out();
        assertThat(story)
                .contains("depth 1", "depth 4", "hit", "diffuse", "bsdf pdf", "mis weight")
                .containsPattern("throughput +0.125, 0.125, 0.125")
                .containsPattern("result +radiance +1.875, 1.875, 1.875")
                .doesNotContain("depth 5");
    }

    @Test
    void aSampleThatRenderNamesAsNonFiniteReplaysAsNonFinite() throws IOException {
        methods = Methods.installed();
        Path scene = Files.writeString(folder.resolve("overflow.yaml"), """
                max-depth: 2
                film: {width: 4, height: 4, filter: box}
                shapes:
                  - type: rectangle
                    material: {type: diffuse, reflectance: 1e30}
                    to-world: [rotate-y: 180, translate: [0, 0, 2]]
                lights: [{type: constant, radiance: 1e30}]
                """);
        String warning = twinlux("render", scene, "-o", folder.resolve("a.pfm"), "--seed", 5)
                .succeeded()
                .err();
        Matcher named =
                Pattern.compile("pixel \\((\\d+), (\\d+)\\) sample (\\d+)").matcher(warning);
        assertThat(named.find()).as(warning).isTrue();

        String pixel = named.group(1) + "," + named.group(2);
        assertThat(twinlux("replay", scene, "--seed", 5, "--pixel", pixel, "--sample", named.group(3))
                        .out())
                .containsPattern("result +radiance +(Infinity|NaN)");
    }

    @Test
    @GpuTest
    @LongOnSoftware
    void showsWhereTheTwinsPart() {
        methods = Methods.installed();
        assertThat(twinlux("replay", "room-alpha", "--pixel", "700,450", "--backend", "cpu,gpu")
                        .succeeded()
                        .out())
                .contains("The twins agree throughout");

        // Their roundings differ, which a tolerance of 0 brings out somewhere along a glossy path.
        Outcome strict = twinlux(
                "replay", "room-alpha", "--pixel", "700,450", "--backend", "cpu,gpu", "--tolerance", 0, "--json");
        assertThat(strict.status()).isEqualTo(1);
        JsonNode result = Json.MAPPER.readTree(strict.out());
        int index = result.at("/parting/index").asInt();
        assertThat(result.at("/parting/first")).isEqualTo(result.at("/cpu/" + index));
        assertThat(result.at("/parting/second"))
                .isEqualTo(result.at("/gpu/" + index))
                .isNotEqualTo(result.at("/cpu/" + index));
    }

    @Test
    void refusesWhatItCannotReplay() {
        twinlux("replay", "floor", "--pixel", "1,1").failed(2, "cannot replay");
        methods = Methods.installed();
        twinlux("replay", "floor", "--pixel", "1").failed(2, "--pixel");
        twinlux("replay", "floor", "--size", "8x8", "--pixel", "8,0").failed(2, "outside the 8x8 image");
        twinlux("replay", "floor", "--pixel", "0,0", "--sample", "-1").failed(2, "no sample -1");
    }
}
