package org.twinlux.core.load;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.twinlux.core.scene.Material;
import org.twinlux.core.scene.Mesh;
import org.twinlux.core.scene.Scene;
import org.twinlux.core.scene.Shape;
import org.twinlux.core.scene.Texture;

class MitsubaSyntaxTest extends SceneFiles {
    @Test
    void referencesMayPointForwardsIntoOtherPluginsAndThroughAliases() {
        List<Shape> shapes = xml("""
                <shape type="cube" id="first"><ref id="inner"/></shape>
                <texture type="checkerboard" id="tiles"/>
                <bsdf type="mask"><bsdf type="diffuse" id="inner"><ref name="reflectance" id="tiles"/></bsdf></bsdf>
                <alias id="inner" as="other"/>
                <shape type="cube"><ref name="bsdf" id="other"/></shape>""").shapes();
        assertThat(shapes.get(0).name()).isEqualTo("first");
        assertThat(shapes.get(0).material()).isSameAs(shapes.get(1).material());
        assertThat(((Material.Diffuse) shapes.get(0).material()).reflectance())
                .isInstanceOf(Texture.Checkerboard.class);
    }

    @Test
    void variablesReachIncludedFilesOfAnotherVersion() {
        write("parts/ball.xml", document("0.6.0", """
                <default name="r" value="9"/>
                <shape type="sphere"><float name="radius" value="$r"/><boolean name="flipNormals" value="true"/></shape>
                """));
        String text = document("3.0.0", """
                <default name="r" value="2"/><default name="depth" value="5"/>
                <integrator type="any"><integer name="max_depth" value="$depth"/></integrator>
                <include filename="parts/ball.xml"/>""");
        Shape ball = load("scene.xml", text, Map.of()).shapes().getFirst();
        assertNear(ball.toWorld().column(0), 2, 0, 0);
        assertThat(ball.flipNormals()).isTrue();

        Scene changed = load("scene.xml", text, Map.of("r", "3", "depth", "7"));
        assertNear(changed.shapes().getFirst().toWorld().column(0), 3, 0, 0);
        assertThat(changed.maxDepth()).isEqualTo(7);
        assertThat(complaint(() -> load("scene.xml", text, Map.of("dept", "7"))))
                .contains("does not use -D dept", "nearest is 'depth'");
    }

    @Test
    void includesMayRepeatButNotCircle() {
        write("cube.xml", "<shape version='3.0.0' type='cube'/>");
        assertThat(xml("<include filename='cube.xml'/><include filename='cube.xml'/>")
                        .shapes())
                .hasSize(2);
        write("back.xml", document("3.0.0", "<include filename='scene.xml'/>"));
        assertThat(complaint(() -> xml("<include filename='back.xml'/>")))
                .startsWith("back.xml:2: scene.xml includes itself");
    }

    @Test
    void entitiesAreNeverResolved() {
        write("size.txt", "<shape type='cube'/>");
        String text = "<!DOCTYPE scene [<!ENTITY e SYSTEM 'size.txt'>]>\n" + document("3.0.0", "&e;");
        assertThat(complaint(() -> load("scene.xml", text, Map.of()))).contains("scene.xml:1", "DOCTYPE");
    }

    @Test
    void filesResolveAsOnWindowsAndAreReadOnce() {
        write("My Models/Tri.OBJ", TRIANGLE);
        List<Shape> shapes = xml("""
                <path value="My Models"/>
                <shape type="obj"><string name="filename" value="my models\\tri.obj"/></shape>
                <shape type="obj"><string name="filename" value="Tri.OBJ"/></shape>
                <shape type="obj">
                  <string name="filename" value="Tri.OBJ"/>
                  <boolean name="flip_tex_coords" value="false"/><boolean name="face_normals" value="true"/>
                </shape>""").shapes();
        assertThat(shapes.get(0).geometry()).isSameAs(shapes.get(1).geometry());
        Mesh smooth = (Mesh) shapes.get(0).geometry();
        Mesh faceted = (Mesh) shapes.get(2).geometry();
        assertThat(smooth.uvs()).startsWith(0, 0.75f);
        assertThat(smooth.normals()).startsWith(0, 0, 1);
        assertThat(faceted.uvs()).startsWith(0, 0.25f);
        assertThat(faceted.normals()).isNull();
        assertThat(faceted.flat()).isTrue();
    }

    @Test
    void aBrokenMeshIsReportedWithTheLineThatNamesIt() {
        write("bad.obj", "v 0 0 0\nf 1 2 3\n");
        assertThat(complaint(() -> xml("<shape type='obj'>\n<string name='filename' value='bad.obj'/></shape>")))
                .startsWith("scene.xml:3: bad.obj");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            <translate x='1' z='3'/>                                            | 2 | 2 | 6
            <translate value='1'/>                                              | 2 | 3 | 4
            <scale y='2'/><translate value='1, 0 ,0'/>                          | 2 | 4 | 3
            <translate x='1'/><scale value='2'/>                                | 4 | 4 | 6
            <rotate z='1' angle='90'/>                                          | -2 | 1 | 3
            <rotate value='0 1 0' angle='90'/>                                  | 3 | 2 | -1
            <matrix value='0 1 0 5  1 0 0 0  0 0 1 0  0 0 0 1'/>                | 7 | 1 | 3
            <matrix value='0 1 0  0 0 1  1 0 0'/>                               | 2 | 3 | 1
            <lookat origin='0,0,5' target='0,0,0' up='0,1,0'/>                  | -1 | 2 | 2
            <lookAt origin='0,0,0' target='0,0,1'/>                             | 2 | -1 | 3
            """)
    void transformsMoveThePointOneTwoThree(String steps, double x, double y, double z) {
        Shape cube = xml("<shape type='cube'><transform name='to_world'>" + steps + "</transform></shape>")
                .shapes()
                .getFirst();
        assertNear(cube.toWorld().matrix().transformPosition(new Vector3d(1, 2, 3)), x, y, z);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            <bsdf type='plastic'><float name='int_ioor' value='1'/></bsdf>            | nearest is 'int_ior'
            <bsdf type='difuse'/>                                                     | nearest is 'diffuse'
            <bsfd type='diffuse'/>                                                    | nearest is 'bsdf'
            <bsdf type='diffuse' idd='a'/>                                            | nearest is 'id'
            <bsdf type='diffuse'><float name='alpha' value='1'/></bsdf>               | parameter 'alpha'
            <bsdf type='diffuse'><bsdf type='diffuse'/></bsdf>                        | one <bsdf> too many
            <bsdf type='mask'/>                                                       | lacks a nested <bsdf>
            <bsdf type='mask' id='a'><ref id='a'/></bsdf>                             | refers to itself
            <bsdf type='diffuse' id='a'/><bsdf type='diffuse' id='a'/>                | already taken
            <bsdf type='diffuse' id='wall'/><shape type='cube'><ref id='wal'/></shape> | nearest is 'wall'
            <bsdf type='twosided'><bsdf type='dielectric'/></bsdf>                    | transmits light
            <bsdf type='dielectric'><string name='int_ior' value='watr'/></bsdf>      | nearest is 'water'
            <bsdf type='roughconductor'><float name='alpha_u' value='1'/></bsdf>      | needs 'alpha_v'
            <bsdf type='diffuse'><rgb name='reflectance' value='0,5'/></bsdf>         | one or three numbers
            <shape type='sphere'><float name='radius' value='1,5'/></shape>           | not '1,5'
            <shape type='sphere'><float name='radius' value='NaN'/></shape>           | finite number
            <shape type='sphere'><float name='radius' value='$r'/></shape>            | -D r=VALUE
            <shape type='obj'><string name='filename' value='no/such.obj'/></shape>   | no file no
            <shape type='cube'><medium type='homogeneous' name='interior'/></shape>   | media are not supported
            <shape type='cube'><animation name='to_world'/></shape>                   | animation is not supported
            <shape type='cube'><emitter type='point'/></shape>                        | only hold an area emitter
            <shape type='cube'><bsdf type='diffuse'/><bsdf type='diffuse'/></shape>   | only one <bsdf>
            <shape type='shapegroup'><shape type='cube'><emitter type='area'/></shape></shape> | cannot be instanced
            <emitter type='area'/>                                                    | no meaning inside <scene>
            <emitter type='skylight'/>                                                | emitter type 'skylight'
            <emitter type='point'><texture name='intensity' type='checkerboard'/></emitter> | must be one colour
            <emitter type='point'><point name='position' x='1'/><transform name='to_world'/></emitter> | not both
            <integrator type='path'><boolean name='hide_emitters' value='true'/></integrator> | 'hide_emitters'
            <sensor type='perspective'><transform name='to_world'><scale value='2'/></transform></sensor> | not scale
            <sensor type='perspective'><film type='hdrfilm'><integer name='crop_width' value='8'/></film></sensor> | 'crop_width'
            <sensor type='perspective'><film type='hdrfilm'><boolean name='sample_border' value='true'/></film></sensor> | 'sample_border'
            shape type='cube'/>                                                       | stray text
            <shape type='cube'></bsdf>                                                | bad XML
            """)
    void mistakesAreNamedAndPlaced(String body, String expected) {
        assertThat(complaint(() -> xml(body))).startsWith("scene.xml:2: ").contains(expected);
    }
}
