package org.twinlux.experiments.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What the command line makes of a scene that it cannot render as it is. */
class BadSceneTest extends CommandTest {
    private static final String FOG =
            "<scene version='3.0.0'>\n<medium type='homogeneous' id='fog'/><shape type='cube'/></scene>";

    @Test
    void aRefusalOverwritesNothingAndWhatIsDroppedOrSuppliedIsSaid() throws IOException {
        Path scene = Files.writeString(folder.resolve("fog.xml"), FOG);
        Path image = Files.writeString(folder.resolve("out.exr"), "precious");
        twinlux("render", scene, "-o", image).failed(2, "fog.xml:2", "media", "--ignore volumes");
        assertThat(image).hasContent("precious");
        assertThat(twinlux("render", scene, "-o", image, "--size", "4x4", "--ignore", "volumes")
                        .succeeded()
                        .err())
                .contains("ignored 'volumes'", "no camera", "no light");
        assertThat(twinlux("info", scene, "--json", "--ignore", "volumes")
                        .succeeded()
                        .out())
                .contains("ignored 'volumes'");
    }

    @Test
    void aStudyRecordsWhatItIgnores() throws IOException {
        Files.writeString(folder.resolve("fog.xml"), FOG);
        study("scenes: [fog.xml]").failed(2, "fog.xml:2");
        study("scenes: [fog.xml]\nignore: [volume]").failed(2, "study.yaml:2", "nearest is 'volumes'");
        study("scenes: [fog.xml]\nignore: [volumes]\nseeds: 2").succeeded();
        for (String file : List.of("provenance.json", "report.html")) {
            assertThat(results().resolve(file)).content().contains("ignored", "participating media");
        }
    }
}
