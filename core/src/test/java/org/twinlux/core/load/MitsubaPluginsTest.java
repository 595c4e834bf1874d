package org.twinlux.core.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.scene.Camera;
import org.twinlux.core.scene.Film;
import org.twinlux.core.scene.Filter;
import org.twinlux.core.scene.Light;
import org.twinlux.core.scene.Material;
import org.twinlux.core.scene.Scene;
import org.twinlux.core.scene.Shape;
import org.twinlux.core.scene.Texture;
import org.twinlux.core.scene.Transform;

class MitsubaPluginsTest extends SceneFiles {
    private static final Texture WHITE = Texture.of(1);

    @Test
    void whatIsMissingHasMitsubasDefault() {
        Scene scene = xml(
                "<sensor type='perspective'/><shape type='cube'/><shape type='cube'><emitter type='area'/></shape>");
        assertThat(scene.film()).isEqualTo(new Film(768, 576, new Filter.Gaussian(0.5)));
        assertThat(scene.maxDepth()).isEqualTo(-1);
        assertThat(scene.samplesPerPixel()).isEqualTo(4);
        assertThat(scene.camera().fovAxis()).isEqualTo(Camera.FovAxis.DIAGONAL);
        assertThat(scene.camera().fov()).isCloseTo(46.793, within(1e-3));
        assertThat(scene.shapes())
                .extracting(Shape::material)
                .containsExactly(new Material.Diffuse(Texture.of(0.5)), new Material.Diffuse(Texture.of(0)));
        assertThat(scene.shapes()).extracting(Shape::radiance).containsExactly(null, WHITE);
        assertThat(material("<bsdf type='dielectric'/>"))
                .isEqualTo(new Material.Dielectric(1.5046f / 1.000277f, WHITE, WHITE, null));
        assertThat(material("<bsdf type='roughconductor'/>"))
                .isEqualTo(new Material.Conductor(
                        Texture.of(0), WHITE, WHITE, Material.Roughness.of(Material.Distribution.BECKMANN, 0.1)));
        assertThat(material("<bsdf type='plastic'/>"))
                .isEqualTo(new Material.Plastic(1.49f / 1.000277f, Texture.of(0.5), WHITE, false, null));
    }

    @Test
    void theFirstSensorCountsAndTheIntegratorOnlyGivesTheDepth() {
        Scene scene = xml("""
                <integrator type="aov"><string name="aovs" value="d:depth"/><integrator type="direct"/></integrator>
                <sensor type="thinlens">
                  <float name="fov" value="30"/><string name="fov_axis" value="smaller"/>
                  <float name="aperture_radius" value="0.1"/><float name="focus_distance" value="3"/>
                  <float name="near_clip" value="1"/><float name="far_clip" value="9"/>
                  <float name="principal_point_offset_x" value="0.25"/>
                  <sampler type="exotic"><integer name="sample_count" value="7"/><float name="x" value="1"/></sampler>
                  <film type="hdrfilm">
                    <integer name="width" value="8"/><integer name="height" value="6"/>
                    <integer name="crop_width" value="8"/><string name="component_format" value="float16"/>
                    <rfilter type="tent"><float name="radius" value="2"/></rfilter>
                  </film>
                </sensor>
                <sensor type="perspective"/>""");
        assertThat(scene.camera())
                .isEqualTo(new Camera(Transform.IDENTITY, 30, Camera.FovAxis.SMALLER, 0.1, 3, 1, 9, 0.25, 0));
        assertThat(scene.film()).isEqualTo(new Film(8, 6, new Filter.Tent(2)));
        assertThat(scene.maxDepth()).isEqualTo(2);
        assertThat(scene.samplesPerPixel()).isEqualTo(7);
    }

    @Test
    void quadricsArePlacedBeforeTheirTransformActs() {
        String doubled = "<transform name='to_world'><scale value='2'/></transform></shape>";
        List<Shape> shapes = xml("<shape type='sphere'><point name='center' x='1'/><float name='radius' value='3'/>"
                        + doubled
                        + "<shape type='cylinder'><point name='p0' y='1'/><point name='p1' y='5'/>"
                        + doubled
                        + "<shape type='sphere'><transform name='to_world'><scale x='-1'/></transform></shape>")
                .shapes();
        assertNear(shapes.get(0).toWorld().column(0), 6, 0, 0);
        assertNear(shapes.get(0).toWorld().column(3), 2, 0, 0);
        Transform cylinder = shapes.get(1).toWorld();
        assertNear(cylinder.column(0), 2, 0, 0);
        assertNear(cylinder.column(1), 0, 0, -2);
        assertNear(cylinder.column(2), 0, 8, 0);
        assertNear(cylinder.column(3), 0, 2, 0);
        assertThat(shapes).extracting(Shape::flipNormals).containsExactly(false, false, true);
    }

    @Test
    void instancesShareTheirGroup() {
        Scene scene = xml("""
                <shape type="shapegroup" id="g"><shape type="cube"/><shape type="disk"/></shape>
                <shape type="instance"><ref id="g"/></shape>
                <shape type="instance"><ref id="g"/><transform name="to_world"><translate x="3"/></transform></shape>""");
        assertThat(scene.shapes()).isEmpty();
        assertThat(scene.instances().get(0).group().shapes()).hasSize(2);
        assertThat(scene.instances().get(0).group())
                .isSameAs(scene.instances().get(1).group());
        assertNear(scene.instances().get(1).toWorld().column(3), 3, 0, 0);
    }

    @Test
    void lightsTakeAVectorOrATransform() {
        String turned = "<transform name='to_world'><rotate y='1' angle='90'/><translate y='2'/></transform></emitter>";
        List<Light> lights = xml("<emitter type='point'>" + turned + "<emitter type='directional'>" + turned
                        + "<emitter type='spot'><float name='cutoff_angle' value='40'/></emitter>")
                .lights();
        assertNear(((Light.Point) lights.get(0)).position(), 0, 2, 0);
        assertNear(((Light.Directional) lights.get(1)).direction(), 1, 0, 0);
        assertThat(lights.get(2)).isEqualTo(new Light.Spot(Transform.IDENTITY, Vec3.ONE, 30, 40, WHITE));
    }

    @Test
    void namedIndicesMatchPublishedFigures() {
        // Aluminium as Bitterli's scenes spell it out.
        Material.Conductor metal =
                (Material.Conductor) material("<bsdf type='conductor'><string name='material' value='Al'/></bsdf>");
        assertNear(metal.eta().mean(), 1e-4, 1.65746, 0.880369, 0.521229);
        assertNear(metal.k().mean(), 1e-4, 9.22387, 6.26952, 4.837);
        assertThat(material("""
                <bsdf type="thindielectric">
                  <string name="int_ior" value="Diamond"/><string name="ext_ior" value="water ice"/>
                </bsdf>""")).isEqualTo(new Material.ThinDielectric(2.419f / 1.31f, WHITE, WHITE));
    }

    @Test
    void coloursHaveManySpellings() {
        assertNear(reflectance("<float name='reflectance' value='.25'/>"), 0, 0.25, 0.25, 0.25);
        assertNear(reflectance("<spectrum name='reflectance' value='0.25'/>"), 0, 0.25, 0.25, 0.25);
        assertNear(
                reflectance("<spectrum name='reflectance' type='uniform'><float name='value' value='1'/></spectrum>"),
                0,
                1,
                1,
                1);
        assertNear(reflectance("<srgb name='reflectance' value='#ff8000'/>"), 1e-5, 1, 0.21586, 0);
        assertNear(reflectance("<srgb name='reflectance' value='1 0.5 0'/>"), 1e-5, 1, 0.21404, 0);
        // A flat reflectance under D65 is grey, up to the error of a sum of 1000 steps.
        write("flat.spd", "# nm value\n300 0.5\n900 0.5\n");
        assertNear(reflectance("<spectrum name='reflectance' filename='flat.spd'/>"), 1e-3, 0.5, 0.5, 0.5);
    }

    @Test
    void aFlatEmittedSpectrumIsIlluminantE() {
        for (String flat : List.of("1", "300:1, 900:1")) {
            Light sky = xml("<emitter type='constant'><spectrum name='radiance' value='" + flat + "'/></emitter>")
                    .lights()
                    .getFirst();
            assertNear(((Light.Constant) sky).radiance(), 2e-3, 1.2048, 0.9484, 0.9089);
        }
    }

    @Test
    void bitmapsKeepTheirModesAndThePlanarPartOfTheirTransform() throws IOException {
        writeGrey("grey.png");
        Material.Perturbed bumpy = (Material.Perturbed) material("""
                <bsdf type="bumpmap">
                  <texture type="bitmap" name="anything">
                    <string name="filename" value="grey.png"/><boolean name="raw" value="true"/>
                    <string name="wrap_mode" value="mirror"/><string name="filter_type" value="nearest"/>
                    <transform name="to_uv"><matrix value="1 2 3 4  5 6 7 8  9 9 9 9  0 0 0 1"/></transform>
                  </texture>
                  <float name="scale" value="2"/><boolean name="use_shadowing_function" value="false"/>
                  <bsdf type="twosided"><bsdf type="diffuse"/><bsdf type="conductor"/></bsdf>
                </bsdf>""");
        Material.Relief.Bump bump = (Material.Relief.Bump) bumpy.relief();
        assertThat(bump.scale()).isEqualTo(2);
        assertThat(bump.height().toUv().rows()).containsExactly(1, 2, 0, 4, 5, 6, 0, 8, 0, 0, 1, 0);
        assertThat(bump.height().wrapV()).isEqualTo(Texture.Wrap.MIRROR);
        assertThat(bump.height().interpolation()).isEqualTo(Texture.Interpolation.NEAREST);
        assertThat(bump.height().min()).isEqualTo(124 / 255f);
        assertThat(List.of(bumpy.flipInvalidNormals(), bumpy.shadowing())).containsExactly(true, false);
        assertThat(bumpy.base().children()).hasExactlyElementsOfTypes(Material.Diffuse.class, Material.Conductor.class);
    }

    @Test
    void oldFilesAreUpgraded() throws IOException {
        writeGrey("grey.png");
        List<Shape> shapes = oldXml("""
                <sensor type="perspective"><film type="ldrfilm"><float name="gamma" value="2.2"/></film></sensor>
                <shape type="cube"><bsdf type="bump">
                  <texture type="scale"><float name="scale" value="3"/><texture type="bitmap">
                    <string name="filename" value="grey.png"/><string name="filterType" value="trilinear"/>
                    <float name="uscale" value="4"/><float name="uoffset" value="0.5"/>
                  </texture></texture>
                  <bsdf type="diffuse"><rgb name="diffuseReflectance" value="0.25"/></bsdf>
                </bsdf></shape>
                <shape type="cube"><bsdf type="mixturebsdf">
                  <string name="weights" value="0.25, 0.25"/>
                  <bsdf type="conductor"><float name="extEta" value="2"/></bsdf>
                  <bsdf type="dielectric"><float name="intIOR" value="3"/><float name="extIOR" value="2"/></bsdf>
                </bsdf></shape>""").shapes();
        Material.Perturbed bumpy = (Material.Perturbed) shapes.get(0).material();
        Material.Relief.Bump bump = (Material.Relief.Bump) bumpy.relief();
        assertThat(bump.scale()).isEqualTo(3);
        assertThat(bump.height().toUv().rows()).startsWith(4, 0, 0, 2, 0, 1, 0, 0);
        assertThat(bumpy.base()).isEqualTo(new Material.Diffuse(Texture.of(0.25)));
        Material metal = new Material.Conductor(Texture.of(0), Texture.of(0.5), WHITE, null);
        assertThat(shapes.get(1).material())
                .isEqualTo(new Material.Blend(
                        Texture.of(0.25),
                        new Material.Blend(Texture.of(1 / 3.0), new Material.Diffuse(Texture.of(0)), metal),
                        new Material.Dielectric(1.5f, WHITE, WHITE, null)));
    }

    private Material material(String bsdf) {
        return xml("<shape type='cube'>" + bsdf + "</shape>")
                .shapes()
                .getFirst()
                .material();
    }

    private Vec3 reflectance(String value) {
        return ((Material.Diffuse) material("<bsdf type='diffuse'>" + value + "</bsdf>"))
                .reflectance()
                .mean();
    }
}
