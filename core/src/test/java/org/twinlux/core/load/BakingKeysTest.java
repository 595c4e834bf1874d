package org.twinlux.core.load;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.twinlux.core.scene.Baking;
import org.twinlux.core.scene.Light;
import org.twinlux.core.scene.Mesh;
import org.twinlux.core.scene.Scene;

class BakingKeysTest extends SceneFiles {
    private static final String HEAD = "version: 1\ncamera: {fov: 40}\n";

    @Test
    void shapesTakeASecondUvSetADensityAndAProxyAndLightsARange() {
        Scene scene = yaml(HEAD + """
                shapes:
                  - type: triangles
                    positions: [0, 0, 0, 1, 0, 0, 0, 1, 0]
                    second-uvs: [0, 0, 0.5, 0, 0, 0.5]
                    light-map: {density: 2, scales: false, proxy: {type: rectangle}}
                lights: [{type: point, range: 3}, {type: spot, range: 4}]
                """);
        assertThat(scene.shapes().getFirst().baking()).isEqualTo(new Baking(2, false, Mesh.RECTANGLE));
        assertThat(((Mesh) scene.shapes().getFirst().geometry()).secondUvs()).containsExactly(0, 0, 0.5f, 0, 0, 0.5f);
        assertThat(((Light.Point) scene.lights().get(0)).range()).isEqualTo(3);
        assertThat(((Light.Spot) scene.lights().get(1)).range()).isEqualTo(4);
    }

    @Test
    void senselessValuesAreRefusedInTheirPlace() {
        assertThat(complaint(() -> yaml(HEAD + "lights: [{type: point, range: 0}]")))
                .contains("scene.yaml:3", "range");
        assertThat(complaint(() -> yaml(HEAD + "shapes: [{type: cube, light-map: {densty: 2}}]")))
                .contains("scene.yaml:3", "'density'");
        assertThat(complaint(() -> yaml(HEAD + "shapes: [{type: cube, light-map: {proxy: {type: disk}}}]")))
                .contains("a proxy must be");
        assertThat(complaint(() -> yaml(HEAD + "shapes: [{type: disk, light-map: {proxy: {type: cube}}}]")))
                .contains("only a mesh");
    }
}
