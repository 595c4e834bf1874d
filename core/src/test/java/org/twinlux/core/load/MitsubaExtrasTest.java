package org.twinlux.core.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.scene.Light;
import org.twinlux.core.scene.Material;
import org.twinlux.core.scene.Scene;
import org.twinlux.core.scene.Shape;
import org.twinlux.core.scene.Texture;

/** Daylight, black bodies, the principled material, and what can be dropped. */
class MitsubaExtrasTest extends SceneFiles {
    @Test
    void thePrincipledMaterialTurnsSpecularIntoAnIndex() {
        Material.Principled plain = (Material.Principled)
                xml("<shape type='cube'><bsdf type='principled'><float name='sheen_tint' value='0.25'/></bsdf><emitter type='area'/></shape>")
                        .shapes()
                        .getFirst()
                        .material();
        assertThat(plain.eta()).isCloseTo(1.5f, within(1e-6f));
        assertThat(List.of(plain.baseColor(), plain.perceivedRoughness(), plain.sheenTint()))
                .containsExactly(Texture.of(0.5), Texture.of(0.5), Texture.of(0.25));
        assertThat(complaint(() -> xml("<bsdf type='principled'><float name='metallic' value='2'/></bsdf>")))
                .contains("between 0 and 1");
    }

    @Test
    void aBlackBodyOfTheSunsHeatHasTheSunsLuminance() {
        Vec3 radiance = ((Light.Constant)
                        xml("<emitter type='constant'><spectrum name='radiance' type='blackbody'><float name='temperature' value='5778'/></spectrum></emitter>")
                                .lights()
                                .getFirst())
                .radiance();
        assertThat(683 * 106.75 * radiance.luminance()).isCloseTo(1.86e9, within(0.03e9));
        assertThat(radiance.x()).isGreaterThan(radiance.z());
        assertThat(oldXml("<emitter type='constant'><blackbody name='radiance' temperature='5778K'/></emitter>")
                        .lights())
                .containsExactly(new Light.Constant(radiance));
    }

    @Test
    void atNoonOnAnEquinoxTheSunStandsSouthByTheLatitude() {
        Scene scene = yaml(
                "lights: [{type: sun-sky, resolution: 256, sky-scale: 0, latitude: 50, longitude: 0, timezone: 0, year: 2020, month: 3, day: 20, hour: 12, minute: 7}]");
        Vector3d flux = irradiance(scene);
        assertThat(flux.angle(new Vector3d(0, Math.cos(Math.toRadians(50)), Math.sin(Math.toRadians(50)))))
                .isLessThan(0.006);
        assertThat(683 * 106.75 * flux.length()).as("lux").isBetween(7e4, 1.1e5);
        assertThat(scene.origin().notes()).singleElement().asString().contains("differs from Mitsuba");
    }

    @Test
    void theSunKeepsItsPowerAndItsDirectionInAnyFrame() {
        String sun =
                "lights: [{type: sun-sky, resolution: 128, sky-scale: 0, zenith: z, sun-direction: [1, 2, 3], sun-aperture: %s}]";
        Vector3d small = irradiance(yaml(sun.formatted(0.5)));
        assertThat(small.angle(new Vector3d(1, 2, 3))).isLessThan(0.01);
        assertThat(irradiance(yaml(sun.formatted(10))).length() / small.length())
                .isCloseTo(1, within(0.005));
    }

    @Test
    void ignoredFeaturesLeaveTheRestAndANote() {
        String body = document("3.0.0", """
                <medium type='homogeneous' id='fog'/>
                <sensor type='orthographic'><ref id='fog'/><film type='hdrfilm'><rfilter type='lanczos'/></film></sensor>
                <shape type='cube'><ref id='fog' name='interior'/><bsdf type='null'/><emitter type='area'/></shape>""");
        assertThat(complaint(() -> load("fog.xml", body, Map.of())))
                .startsWith("fog.xml:2: ")
                .contains("--ignore volumes,filter");
        assertThat(complaint(() -> load("fog.xml", body, Map.of("ignore", "volumes"))))
                .startsWith("fog.xml:3: ");
        Scene scene = yaml("import: fog.xml\nignore: [volumes, filter]");
        assertThat(scene.shapes()).extracting(Shape::material).containsExactly(Material.absent());
        assertThat(scene.camera().orthographic()).isTrue();
        assertThat(scene.origin().notes()).hasSize(2).first().asString().contains("'volumes' in 3 places", "fog.xml:2");
    }

    /** The integral of luminance times direction, in the world. */
    private static Vector3d irradiance(Scene scene) {
        Light.Environment sky = (Light.Environment) scene.lights().getFirst();
        int width = sky.texels().width();
        double step = Math.PI / (sky.texels().height() - 1);
        Vector3d sum = new Vector3d();
        for (int texel = 0; texel < width * sky.texels().height(); texel++) {
            int row = texel / width;
            double phi = 2 * Math.PI * (texel % width + 0.5) / width;
            double sin = Math.sin(step * row);
            sum.fma(
                    sky.texels().color(texel).luminance() * sin * step * 2 * Math.PI / width,
                    new Vector3d(sin * Math.sin(phi), Math.cos(step * row), -sin * Math.cos(phi)));
        }
        return sky.toWorld().matrix().transformDirection(sum);
    }
}
