package org.twinlux.experiments.truth;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.twinlux.core.testing.Palette.BLACK;
import static org.twinlux.core.testing.Palette.diffuse;
import static org.twinlux.core.testing.Stage.at;

import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.twinlux.core.image.Layers;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.method.Backend;
import org.twinlux.core.method.Job;
import org.twinlux.core.method.Run;
import org.twinlux.core.scene.Light;
import org.twinlux.core.scene.Mesh;
import org.twinlux.core.scene.Transform;
import org.twinlux.core.testing.D3;
import org.twinlux.core.testing.Palette;
import org.twinlux.core.testing.Sets;
import org.twinlux.core.testing.Stage;
import org.twinlux.core.testing.Textbook;
import org.twinlux.core.testing.Twin;
import org.twinlux.experiments.render.Methods;
import org.twinlux.gpu.testing.LongOnSoftware;

/** The photon mapper against closed forms, at radii for which its bias is known too. */
class PhotonTest {
    static final Twin CPU = new Twin(Methods.installed().find("photon", Backend.CPU));
    static final Twin GPU = new Twin(Methods.installed().find("photon", Backend.GPU));

    private static final D3 WALL = new D3(0, 0, 1);
    private static final D3 EDGE = new D3(0.999, 0, 1);
    private static final D3 CORNER = new D3(0.999, 0.999, 1);

    /** A closed box that should read 2 everywhere, of which the photons bring 0.5. */
    private static Stage furnaceAt(D3 point) {
        return Sets.furnace(Mesh.CUBE, 0.5).camera(D3.ZERO, point, 0.001).film(4, 4);
    }

    @ParameterizedTest
    @CsvSource({"box, disc", "cone, sphere", "gaussian, ellipsoid", "epanechnikov, disc"})
    void everyKernelIsNormalised(String kernel, String support) {
        CPU.replicate(furnaceAt(WALL), 16, "photons=1024", "radius=0.9", "kernel=" + kernel, "support=" + support)
                .whole()
                .assertIs("radiance", 2, 0.02);
    }

    /** A disc has half of its area on the wall at an edge, and a quarter in a corner. */
    @Test
    void edgesAndCornersLoseWhatTheKernelOverhangs() {
        String[] settings = {"photons=1024", "radius=0.6", "alpha=1", "support=disc"};
        CPU.replicate(furnaceAt(EDGE), 16, settings).whole().assertIs("an edge", 1.75, 0.03);
        CPU.replicate(furnaceAt(CORNER), 16, settings).whole().assertIs("a corner", 1.625, 0.03);
    }

    @Test
    void theLossAtEdgesShrinksWithThePasses() {
        Job job = Twin.job(Sets.furnace(Mesh.CUBE, 0.5)
                .camera(D3.ZERO, WALL, 90)
                .film(16, 16)
                .compile());
        String[] settings = {"radius=0.8", "alpha=0.3", "photons=512", "support=disc"};
        var early = CPU.replicate(job, 2, settings).whole();
        var late = CPU.replicate(job, 64, settings).whole();
        assertThat(2 - late.mean() + late.margin()).isLessThan(2 - early.mean() - early.margin());
        assertThat(late.mean()).isLessThan(2);
    }

    /** The floor runs on under the wall, so a kernel that reaches across finds light that cannot be there. */
    @Test
    void onlyAKernelThatReachesUnderAThinWallLeaks() {
        Stage rooms = new Stage()
                .add(Mesh.CUBE, Transform.IDENTITY, Palette.twoSided(diffuse(0.7)))
                .add(Mesh.RECTANGLE, Transform.rotate(0, 1, 0, 90).then(at(0, 0, 0, 2)), Palette.twoSided(diffuse(0.7)))
                .add(new Light.Point(new Vector3d(0.5, 0, 0), Vec3.ONE));
        rooms.camera(new D3(-0.5, 0, 0), new D3(0, 0, 0), 1);
        assertThat(CPU.render(rooms, 4, "photons=4096", "radius=0.3").mean())
                .as("the wall's dark side")
                .isEqualTo(Vec3.ZERO);
        rooms.camera(new D3(-0.5, 0, 0), new D3(-0.1, 0, -1), 1);
        assertThat(CPU.render(rooms, 4, "photons=4096", "radius=0.3").mean().min())
                .isPositive();
        assertThat(CPU.render(rooms, 4, "photons=4096", "radius=0.08").mean()).isEqualTo(Vec3.ZERO);
    }

    @Nested
    @OnBothTwins("photon")
    class Both {
        private static final double HEIGHT = 2;
        private static final double THICKNESS = 0.6;
        private static final double ETA = 1.5;

        private final Twin twin;

        Both(Twin twin) {
            this.twin = twin;
        }

        @ParameterizedTest
        @CsvSource({"0, 0", "2, 1.5", "3, 1.75", "4, 1.875", "-1, 2"})
        void cameraAndPhotonSegmentsShareTheDepth(int depth, double expected) {
            twin.replicate(furnaceAt(WALL), 4, "photons=2048", "radius=0.7", "max-depth=" + depth)
                    .whole()
                    .assertIs("radiance", expected, 0.04);
        }

        private static Stage slab(Vec3 intensity) {
            return new Stage()
                    .camera(new D3(0, 0, 0.5), D3.ZERO, 0.001)
                    .add(Mesh.RECTANGLE, at(0, 0, 0, 9), diffuse(0.5))
                    .add(
                            Mesh.CUBE,
                            Transform.scale(9, 9, THICKNESS / 2).then(Transform.translate(0, 0, 1)),
                            Palette.glass(ETA, null))
                    .add(Mesh.RECTANGLE, at(0, 0, 3, 9), BLACK)
                    .add(new Light.Point(new Vector3d(0, 0, HEIGHT), intensity));
        }

        /** A box kernel that just takes in the light's cone of half angle theta holds that cone's transmitted flux. */
        @Test
        @LongOnSoftware
        void aPointLightsCausticThroughASlabHasItsClosedForm() {
            final double theta = 0.5;
            final int rings = 1000;
            double radius =
                    (HEIGHT - THICKNESS) * Math.tan(theta) + THICKNESS * Math.tan(Math.asin(Math.sin(theta) / ETA));
            double flux = IntStream.range(0, rings)
                    .mapToDouble(i -> theta * (i + 0.5) / rings)
                    .map(t -> Math.pow(1 - Textbook.fresnel(Math.cos(t), ETA), 2)
                            * 2
                            * Math.PI
                            * Math.sin(t)
                            * theta
                            / rings)
                    .sum();
            twin.replicate(slab(Vec3.ONE), 1, "max-depth=4", "photons=32768", "radius=" + radius, "kernel=box")
                    .whole()
                    .assertIs("radiance", 0.5 / Math.PI * flux / (Math.PI * radius * radius), 0.01);
            assertThat(Twins.CPU.render(slab(Vec3.ONE), 256).mean()).as("path").isEqualTo(Vec3.ZERO);
        }

        @Test
        @LongOnSoftware
        void manyPhotonsOnOnePixelKeepTheirHue() {
            assertHueAfter(16);
        }

        @Test
        @Tag("long")
        void aHundredMillionPhotonsKeepTheirHue() {
            assertHueAfter(3052);
        }

        private void assertHueAfter(int passes) {
            Vec3 mean = twin.render(
                            slab(new Vec3(1, 0.3f, 0.01f)),
                            passes,
                            "max-depth=4",
                            "photons=32768",
                            "radius=1",
                            "alpha=1",
                            "kernel=box")
                    .mean();
            assertThat(mean.y() / mean.x()).isCloseTo(0.3f, withinPercentage(0.01));
            assertThat(mean.z() / mean.x()).isCloseTo(0.01f, withinPercentage(0.01));
        }

        @Test
        void threadsSplitsAndResumingLeaveNoMark() {
            Job job = Twin.job(Sets.furnace(Mesh.CUBE, 0.5).film(67, 41).compile());
            Layers expected = twin.render(job.withThreads(1), 5);
            Twin.assertIdentical(twin.render(job.withThreads(16), 5), expected);
            try (Run first = twin.start(job.withThreads(3));
                    Run second = twin.start(job.withThreads(3))) {
                first.advance(2);
                second.restore(first.save());
                Twin.assertIdentical(Twin.finish(second, 3), expected);
            }
        }
    }
}
