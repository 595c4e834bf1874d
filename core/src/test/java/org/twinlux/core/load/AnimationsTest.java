package org.twinlux.core.load;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.twinlux.core.scene.Animation;
import org.twinlux.core.scene.Light;
import org.twinlux.core.scene.Scene;
import org.twinlux.core.scene.Texture;

class AnimationsTest extends SceneFiles {
    private static final String THINGS = """
            groups: {balls: [{type: sphere}]}
            shapes:
              - {name: leg 1, type: cube, to-world: {translate: [1, 0, 0]}}
              - {name: leg 2, type: cube, to-world: {translate: [5, 0, 0]}}
              - {name: lamp, type: disk, radiance: [2, 4, 6]}
            instances: [{name: ball, group: balls, to-world: {translate: [0, 7, 0]}}]
            lights: [{type: point, position: [0, 1, 0]}, {name: sun, type: directional, direction: [0, -2, 0]}]
            """;

    @Test
    void thingsOfOneTrackTurnAboutTheirMiddleAndThenMove() {
        Scene scene = yaml(THINGS + """
                animation:
                  shapes:
                    leg *: [{frame: 0, rotate-z: 0, translate: [0, 0, 0]}, {frame: 8, rotate-z: 720, translate: [0, 0, 8]}]
                  instances:
                    ball: {pivot: [0, 0, 0], keys: [{frame: 0, scale: 1}, {frame: 2, scale: 3}]}
                """);
        assertThat(scene.animation().frames()).isEqualTo(9);
        assertNear(scene.at(1).shapes().get(0).toWorld().column(3), 3, -2, 1);
        assertNear(scene.at(1).shapes().get(1).toWorld().column(3), 3, 2, 1);
        assertNear(scene.at(1).instances().getFirst().toWorld().column(3), 0, 14, 0);
        assertThat(scene.at(5).at(1)).isEqualTo(scene.at(1));
        assertThat(scene.at(1000)).isEqualTo(scene.at(8));
    }

    @Test
    void lightsMoveTurnAndFade() {
        Scene scene = yaml(THINGS + """
                animation:
                  shapes: {lamp: [{frame: 0, brightness: 1}, {frame: 4, brightness: 0}]}
                  lights:
                    0: [{frame: 0, translate: [2, 0, 0], color: 0}, {frame: 2, color: [2, 4, 8]}]
                    sun: [{frame: 0, rotate-z: 90}]
                """).at(1);
        assertNear(((Texture.Constant) scene.shapes().get(2).radiance()).color(), 0, 1.5, 3, 4.5);
        assertNear(((Light.Point) scene.lights().get(0)).position(), 2, 1, 0);
        assertNear(((Light.Point) scene.lights().get(0)).intensity(), 0, 1, 2, 4);
        assertNear(((Light.Directional) scene.lights().get(1)).direction(), 1, 0, 0);
    }

    @Test
    void theCameraHoldsItsLastKeyUntilACut() {
        Scene scene = yaml("""
                animation:
                  camera:
                    - {frame: 0, look-at: {origin: [0, 0, 0], target: [0, 0, 1]}, fov: 30}
                    - {frame: 2, look-at: {origin: [2, 0, 0], target: [2, 0, 1]}, fov: 50}
                    - {frame: 6, cut: true, look-at: {origin: [9, 0, 0], target: [10, 0, 0]}}
                """);
        assertThat(scene.at(1).camera().fov()).isEqualTo(40);
        assertNear(scene.at(1).camera().toWorld().column(3), 1, 0, 0);
        assertNear(scene.at(5).camera().toWorld().column(3), 2, 0, 0);
        assertNear(scene.at(6).camera().toWorld().column(2), 1, 0, 0);
        assertThat(scene.animation().cuts()).containsExactly(6);
        assertThat(scene.frozenAt(6).animation()).isEqualTo(Animation.STILL);
    }

    @Test
    void anImportedSceneKeepsWhatTheFileLeavesAndGetsItsVariables() {
        write("far/base.xml", document("3.0.0", """
                <shape type='sphere'><float name='radius' value='$size'/></shape>
                <shape type='cube' id='box'/>"""));
        Scene scene = load("fly.yaml", """
                import: {scene: far/base.xml, variables: {size: 1}}
                film: {width: 20}
                lights: [{name: sky, type: constant}]
                animation:
                  shapes:
                    base.xml:2: [{frame: 0, translate: [1, 0, 0]}]
                    box: [{frame: 0, translate: [0, 2, 0]}]
                  lights: {sky: [{frame: 3, brightness: 2}]}
                """, Map.of("size", "3"));
        assertNear(scene.shapes().get(0).toWorld().column(0), 3, 0, 0);
        assertNear(scene.shapes().get(0).toWorld().column(3), 1, 0, 0);
        assertNear(scene.shapes().get(1).toWorld().column(3), 0, 2, 0);
        assertThat(new int[] {scene.film().width(), scene.film().height()}).containsExactly(20, 576);
        assertThat(yaml("import: fly.yaml").at(3).lights())
                .isEqualTo(scene.at(3).lights());
    }

    @Test
    void aSceneCannotImportItselfNorIgnoreAVariable() {
        assertThat(complaint(() -> yaml("import: scene.yaml"))).contains("scene.yaml:1", "imports itself");
        assertThat(complaint(() -> load("a.yaml", "import: room", Map.of("roughnes", "1"))))
                .contains("a.yaml:1", "roughness");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            shapes: {lamb: [{frame: 0}]}                                     | 'lamp'
            shapes: {lamp: []}                                               | at least one key
            shapes: {lamp: [{frame: 3}, {frame: 3}]}                         | a frame from 4
            shapes: {lamp: [{frame: 0, scale: 0}]}                           | above 0
            shapes: {lamp: [{frame: 0, brightness: -1}]}                     | not negative
            shapes: {lamp: [{frame: 0, brightness: 1, color: 1}]}            | not both
            shapes: {lamp: [{frame: 0, translat: [0, 0, 0]}]}                | 'translate'
            shapes: {leg 1: [{frame: 0, color: 1}]}                          | is no light
            shapes: {leg 1: [{frame: 0}], leg*: [{frame: 0}]}                | the same shape
            lights: {2: [{frame: 0}]}                                        | sun
            camera: [{frame: 0, cut: true}]                                  | cannot be at frame 0
            camera: [{frame: 0, fov: 90}, {frame: 4, fov: 270}]              | in frame 2, the field of view
            camera: [{frame: 0, interpolation: smoth}]                       | 'smooth'
            frames: 0                                                        | 1 to
            """)
    void mistakesAreLocated(String animation, String words) {
        assertThat(complaint(() -> yaml(THINGS + "animation: {" + animation + "}")))
                .startsWith("scene.yaml:8: ")
                .contains(words);
    }
}
