package org.twinlux.experiments.truth;

import static java.lang.Math.PI;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.twinlux.core.testing.Stage.at;

import org.apache.commons.math3.distribution.NormalDistribution;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.twinlux.core.image.Image;
import org.twinlux.core.scene.Camera;
import org.twinlux.core.scene.Film;
import org.twinlux.core.scene.Filter;
import org.twinlux.core.scene.Mesh;
import org.twinlux.core.scene.Transform;
import org.twinlux.core.testing.D3;
import org.twinlux.core.testing.Replicates;
import org.twinlux.core.testing.Stage;
import org.twinlux.core.testing.Twin;

/** Where the edges of a glowing card land on the film, and how the filter and the lens blur them. */
@OnBothTwins
class CameraTest {
    private final Twin twin;

    CameraTest(Twin twin) {
        this.twin = twin;
    }

    @ParameterizedTest
    @CsvSource({
        "X, 200, 100, 200",
        "X, 100, 200, 100",
        "Y, 200, 100, 100",
        "Y, 100, 200, 200",
        "DIAGONAL, 200, 100, 223.607",
        "DIAGONAL, 100, 200, 223.607",
        "SMALLER, 200, 100, 100",
        "SMALLER, 100, 200, 100",
        "LARGER, 200, 100, 200",
        "LARGER, 100, 200, 200"
    })
    void theFieldOfViewSpansItsAxis(Camera.FovAxis axis, int width, int height, double pixelsSpanned) {
        double pitch = 2 * Math.tan(Math.toRadians(35)) / pixelsSpanned;
        // The card's edges halve column 0, row 1, the third column from the right and the fourth row from the
        // bottom.
        Transform card = Transform.scale((width - 3) * pitch / 2, (height - 5) * pitch / 2, 1)
                .then(Transform.translate(-pitch, pitch, 0));
        Stage stage = new Stage()
                .camera(Camera.pinhole(Stage.looking(D3.UP, D3.ZERO), 70, axis))
                .film(width, height)
                .lamp(Mesh.RECTANGLE, card, 1);
        Image image = twin.render(stage, 8, "max-depth=1");
        float[] edges = {
            image.get(0, height / 2, 0),
            image.get(width / 2, 1, 0),
            image.get(width - 3, height / 2, 0),
            image.get(width / 2, height - 4, 0)
        };
        assertThat(edges).containsExactly(new float[] {0.5f, 0.5f, 0.5f, 0.5f}, within(0.13f));
    }

    @Test
    void filtersSpreadAnEdgeByTheirIntegrals() {
        Replicates tent = twin.replicate(edge().film(new Film(8, 1, Filter.named("tent"))), 4096, "max-depth=1");
        tent.pixel(3, 0, 0).assertIs("tent", 0.125, 0.002);
        tent.pixel(4, 0, 0).assertIs("tent", 0.875, 0.002);
        Replicates gaussian =
                twin.replicate(edge().film(new Film(8, 1, Filter.named("gaussian"))), 4096, "max-depth=1");
        NormalDistribution bell = new NormalDistribution(null, 0, 0.5);
        double lowering = bell.density(2);
        double tail = (bell.probability(0.5, 2) - 1.5 * lowering) / (bell.probability(-2, 2) - 4 * lowering);
        gaussian.pixel(3, 0, 0).assertIs("Gaussian", tail, 0.002);
        gaussian.pixel(7, 0, 0).assertIs("at the film's edge", 1, 0);
    }

    @Test
    void aThinLensSeesASegmentOfItsAperture() {
        // Focused at twice the card's distance, the aperture's image on it has radius 0.1, half of that from the
        // edge.
        Transform pose = Stage.looking(new D3(-0.05, 0, 1), new D3(-0.05, 0, 0));
        Stage stage = edge().camera(new Camera(pose, 1e-4, Camera.FovAxis.X, 0.2, 2, 0.01, 10, 0, 0));
        twin.replicate(stage, 8192, "max-depth=1")
                .whole()
                .assertIs("the segment", 1 / 3.0 - Math.sqrt(3) / (4 * PI), 0.005);
    }

    @ParameterizedTest
    @CsvSource({"0.99, 1.01, 0.5", "1.01, 2, 0", "0.5, 0.99, 0"})
    void clippingPlanesAreFlat(double near, double far, double expected) {
        Stage stage =
                edge().camera(new Camera(Stage.looking(D3.UP, D3.ZERO), 90, Camera.FovAxis.X, 0, 1, near, far, 0, 0));
        twin.replicate(stage, 1024, "max-depth=1").whole().assertIs("what is seen", expected, 0.002);
    }

    /** The right half of the view is lit. */
    private static Stage edge() {
        return new Stage().camera(D3.UP, D3.ZERO, 40).lamp(Mesh.RECTANGLE, at(2, 0, 0, 2), 1);
    }
}
