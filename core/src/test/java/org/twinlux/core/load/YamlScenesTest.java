package org.twinlux.core.load;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.scene.ContentHash;
import org.twinlux.core.scene.Light;
import org.twinlux.core.scene.Mesh;
import org.twinlux.core.scene.Scene;

class YamlScenesTest extends SceneFiles {
    @Test
    void meansTheSameAsXml() throws IOException {
        write("tri.obj", TRIANGLE);
        writeGrey("grey.png");
        Scene ours = yaml("""
                camera: {fov: 40, to-world: {look-at: {origin: [1, 2, 3], target: [0, 0, 0]}}}
                textures:
                  grey: {type: bitmap, filename: grey.png}
                materials:
                  paint: {type: rough-plastic, diffuse-reflectance: grey, distribution: ggx}
                groups:
                  one: [{type: mesh, filename: tri.obj, material: paint}]
                shapes:
                  - {type: disk, radiance: [1, 2, 3], to-world: [rotate-x: 90, translate: [0, 1, 0]]}
                instances:
                  - {group: one, to-world: {scale: 2}}
                lights:
                  - {type: environment, filename: grey.png, scale: 3}
                """);
        Scene theirs = xml("""
                <sensor type="perspective">
                  <float name="fov" value="40"/>
                  <transform name="to_world"><lookat origin="1 2 3" target="0 0 0" up="0 1 0"/></transform>
                </sensor>
                <shape type="shapegroup" id="one"><shape type="obj">
                  <string name="filename" value="tri.obj"/>
                  <bsdf type="roughplastic">
                    <texture type="bitmap" name="diffuse_reflectance"><string name="filename" value="grey.png"/></texture>
                    <string name="distribution" value="ggx"/>
                  </bsdf>
                </shape></shape>
                <shape type="disk">
                  <emitter type="area"><rgb name="radiance" value="1 2 3"/></emitter>
                  <transform name="to_world"><rotate x="1" angle="90"/><translate y="1"/></transform>
                </shape>
                <shape type="instance"><ref id="one"/><transform name="to_world"><scale value="2"/></transform></shape>
                <emitter type="envmap"><string name="filename" value="grey.png"/><float name="scale" value="3"/></emitter>
                """);
        assertThat(ours.instances()).hasSize(1);
        assertThat(ContentHash.of(ours)).isEqualTo(ContentHash.of(theirs));
    }

    @Test
    void variablesHoldNumbersListsAndPartsOfText() {
        String text = """
                variables: {sky: [1, 2, 3], size: 3}
                film:
                  width: ${size}0
                lights: [{type: constant, radiance: $sky}]
                shapes: [{type: cube, name: 'costs \\$$size'}]
                """;
        Scene scene = yaml(text);
        assertThat(scene.film().width()).isEqualTo(30);
        assertThat(scene.shapes().getFirst().name()).isEqualTo("costs $3");
        assertThat(scene.lights()).containsExactly(new Light.Constant(new Vec3(1, 2, 3)));
        for (String sky : new String[] {"4,5,6", "[4, 5, 6]"}) {
            assertThat(load("scene.yaml", text, Map.of("sky", sky)).lights())
                    .containsExactly(new Light.Constant(new Vec3(4, 5, 6)));
        }
        assertThat(complaint(() -> load("scene.yaml", text, Map.of("skye", "1"))))
                .contains("nearest is 'sky'");
    }

    @Test
    void anchorsAndMergesAreFollowed() {
        Scene scene = yaml("""
                shapes:
                  - &ball {type: sphere, radius: 2, material: {type: plastic}}
                  - {<<: *ball, radius: 3}
                """);
        assertNear(scene.shapes().get(1).toWorld().column(0), 3, 0, 0);
        assertThat(scene.shapes().get(1).material())
                .isSameAs(scene.shapes().get(0).material());
    }

    @Test
    void trianglesMayBeWrittenInPlace() {
        Mesh mesh = (Mesh) yaml("shapes: [{type: triangles, positions: [[0, 0, 0], [1, 0, 0], [0, 1e-1, 0]]}]")
                .shapes()
                .getFirst()
                .geometry();
        assertThat(mesh.positions()).containsExactly(0, 0, 0, 1, 0, 0, 0, 0.1f, 0);
        assertThat(mesh.indices()).containsExactly(0, 1, 2);
    }

    @Test
    void aFileFromWindowsReadsTheSame() {
        assertThat(yaml("\uFEFFspp: 9\r\nshapes:\r\n").samplesPerPixel()).isEqualTo(9);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            version: 2                                                    | expected version 1
            spp: 2                                                        | already given at scene.yaml:1
            max_depth: 2                                                  | nearest is 'max-depth'
            max-depth: 2.5                                                | whole number
            max-depth: -2                                                 | not '-2'
            shape: []                                                     | nearest is 'shapes'
            shapes: {type: cube}                                          | expected a list
            shapes: [{type: sphere, raduis: 1}]                           | nearest is 'radius'
            shapes: [{type: sphere, center: [1, 2]}]                      | expected three numbers
            shapes: [{type: cube, flip-normals: maybe}]                   | true or false
            shapes: [{type: cube, material: gold}]                        | unknown material 'gold'
            shapes: [{type: cube, to-world: {scale: 2, rotate-x: 9}}]     | list of single steps
            shapes: [{type: mesh, file: a.obj}]                           | needs 'filename' (it has type, file)
            shapes: [{type: mesh, filename: 'built-in:knut'}]             | nearest is 'knot'
            shapes: [{type: triangles, positions: [0, 0, 0], indices: [0, 0, 1]}] | uses vertex 1
            shapes: &a [*a]                                               | refers to itself
            materials: {a: {type: mask, base: a}}                         | refers to itself
            materials: {unused: {type: diffuse, reflectance: -1}}         | must not be negative
            textures: {red: #ff0000                                       | bad YAML
            lights: [{type: constant}, {type: constant}]                  | only one constant or environment
            film: {filter: mitchell}                                      | unknown filter 'mitchell'
            """)
    void mistakesAreNamedAndPlaced(String line, String expected) {
        assertThat(complaint(() -> yaml("spp: 1\n" + line)))
                .startsWith("scene.yaml:2: ")
                .contains(expected);
    }
}
