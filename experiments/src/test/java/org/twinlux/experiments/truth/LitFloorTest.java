package org.twinlux.experiments.truth;

import static java.lang.Math.PI;
import static org.twinlux.core.testing.Palette.BLACK;
import static org.twinlux.core.testing.Palette.WHITE;
import static org.twinlux.core.testing.Palette.diffuse;
import static org.twinlux.core.testing.Palette.mask;
import static org.twinlux.core.testing.Palette.rgb;
import static org.twinlux.core.testing.Stage.at;
import static org.twinlux.core.testing.Stage.facingDown;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.analysis.integration.gauss.GaussIntegrator;
import org.apache.commons.math3.analysis.integration.gauss.GaussIntegratorFactory;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.scene.Instance;
import org.twinlux.core.scene.Light;
import org.twinlux.core.scene.Material;
import org.twinlux.core.scene.Mesh;
import org.twinlux.core.scene.Quadric;
import org.twinlux.core.scene.Shape;
import org.twinlux.core.scene.Texture;
import org.twinlux.core.scene.Transform;
import org.twinlux.core.testing.D3;
import org.twinlux.core.testing.Replicates;
import org.twinlux.core.testing.Stage;
import org.twinlux.core.testing.Twin;
import org.twinlux.gpu.testing.LongOnSoftware;

/** A grey floor under each kind of light, pixel by pixel against the irradiance in closed form. */
@OnBothTwins
class LitFloorTest {
    private final Twin twin;

    LitFloorTest(Twin twin) {
        this.twin = twin;
    }

    @Test
    void aRectangle() {
        Transform place =
                Transform.scale(0.7, 0.3, 1).then(Transform.rotate(1, 1, 0, 10)).then(facingDown(0.2, 0.1, 1.2, 1));
        check(floor().lamp(Mesh.RECTANGLE, place, 3), 8, p -> D3.all(3 * lambert(square(place), p)));
    }

    @Test
    @LongOnSoftware
    void aDisk() {
        check(floor().lamp(Quadric.DISK, facingDown(0.2, 0, 1, 0.6), 3), 8, p -> {
            double a2 = Math.pow(p.x() - 0.2, 2) + p.y() * p.y();
            return D3.all(3 * PI / 2 * (1 - (1 + a2 - 0.36) / Math.sqrt(Math.pow(1 + a2 + 0.36, 2) - 4 * 0.36 * a2)));
        });
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.6, 1e-3})
    @LongOnSoftware
    void aSphere(double radius) {
        D3 centre = new D3(0.2, 0.1, 1.5);
        check(
                floor().lamp(Quadric.SPHERE, at(0.2, 0.1, 1.5, radius), 3),
                8,
                p -> D3.all(3 * PI * radius * radius * falloff(centre, p)));
    }

    @Test
    @LongOnSoftware
    void anEllipsoid() {
        Transform place = Transform.scale(0.7, 0.2, 0.4)
                .then(Transform.rotate(1, 2, 3, 50))
                .then(at(0, 0, 1.5, 1));
        check(floor().lamp(Quadric.SPHERE, place, 3), 4, p -> {
            // Its outline is the image of the unit sphere's, which is a circle.
            D3 eye = p.under(place.inverse());
            D3 centre = eye.times(1 / eye.dot(eye));
            D3 u = eye.across().times(Math.sqrt(1 - centre.dot(centre)));
            D3 v = eye.unit().cross(u);
            List<D3> outline = IntStream.range(0, 2048)
                    .mapToObj(i -> centre.plus(u.times(Math.cos(i * PI / 1024)))
                            .plus(v.times(Math.sin(i * PI / 1024)))
                            .under(place))
                    .toList();
            return D3.all(3 * lambert(outline, p));
        });
    }

    @Test
    @LongOnSoftware
    void anEllipticCylinder() {
        Transform place = Transform.scale(0.4, 0.2, 1.2)
                .then(Transform.rotate(0, 1, 0.2, 80))
                .then(at(-0.5, 0, 1.3, 1));
        List<List<D3>> staves = IntStream.range(0, 1024)
                .mapToObj(i -> {
                    D3 a = D3.polar(PI / 2, i * PI / 512);
                    D3 b = D3.polar(PI / 2, (i + 1) * PI / 512);
                    return Stream.of(a, b, b.plus(D3.UP), a.plus(D3.UP))
                            .map(corner -> corner.under(place))
                            .toList();
                })
                .toList();
        check(
                floor().lamp(Quadric.CYLINDER, place, 3),
                4,
                p -> D3.all(3
                        * staves.stream()
                                .mapToDouble(stave -> Math.max(lambert(stave, p), 0))
                                .sum()));
    }

    @Test
    @LongOnSoftware
    void aRedPointAGreenSpotAndABlueSun() {
        D3 point = new D3(0.3, -0.2, 1);
        D3 spot = new D3(0.1, 0, 1.2);
        Stage stage = floor().add(new Light.Point(point.joml(), new Vec3(2, 0, 0)))
                .add(new Light.Spot(facingDown(0.1, 0, 1.2, 1), new Vec3(0, 9, 0), 15, 60, WHITE))
                .add(new Light.Directional(new Vector3d(3, 0, -4), new Vec3(0, 0, 1.5f)));
        check(stage, 64, p -> {
            double angle = Math.toDegrees(Math.acos(spot.minus(p).unit().z()));
            return new D3(2 * falloff(point, p), 9 * falloff(spot, p) * Math.clamp((60 - angle) / 45, 0, 1), 1.5 * 0.8);
        });
    }

    @Test
    void aPointAndASpotFadeOutWithinTheirRanges() {
        D3 place = new D3(0.3, -0.2, 1);
        Stage stage = floor().add(new Light.Point(place.joml(), new Vec3(2, 0, 0), 1.2f))
                .add(new Light.Spot(facingDown(0.3, -0.2, 1, 1), new Vec3(0, 2, 0), 90, 90, WHITE, 2))
                .add(new Light.Directional(new Vector3d(0, 0, -1), Vec3.ONE));
        check(stage, 64, p -> {
            double d = place.minus(p).joml().length();
            D3 windows = new D3(Math.max(1 - Math.pow(d / 1.2, 4), 0), Math.max(1 - Math.pow(d / 2, 4), 0), 0);
            return windows.times(2 * falloff(place, p)).plus(D3.all(1));
        });
    }

    @Test
    @LongOnSoftware
    void masksDimAPointAndAnAreaLightAndCostNoDepth() {
        D3 point = new D3(2, 0, 2);
        Transform lamp = facingDown(0, 0, 2.5, 0.8);
        Shape veil = Shape.of("veil", Mesh.RECTANGLE, Transform.IDENTITY, mask(0.1, mask(1, BLACK)));
        Stage stage = floor().add(new Light.Point(point.joml(), new Vec3(8, 0, 0)))
                .add(Shape.of("lamp", Mesh.RECTANGLE, lamp, BLACK).emitting(rgb(0, 3, 1)))
                .add(Mesh.RECTANGLE, at(0, 0, 1, 4), mask(0.3, BLACK))
                .add(Quadric.DISK, facingDown(0, 0, 1.2, 4), new Material.Blend(Texture.of(0.2), mask(0, BLACK), BLACK))
                .add(new Instance(new Instance.Group(List.of(veil)), at(0, 0, 1.4, 4)));
        check(
                stage,
                8,
                p -> new D3(8 * falloff(point, p), 0, 0)
                        .plus(new D3(0, 3, 1).times(lambert(square(lamp), p)))
                        .times(0.7 * 0.8 * 0.9));
    }

    @Test
    @LongOnSoftware
    void aMaskedEmitterShinesInFullAndLetsLightThrough() {
        Transform front = facingDown(0, 0, 1, 1);
        Transform back = facingDown(0, 0, 1.1, 0.4);
        Stage stage = floor().add(Shape.of("front", Mesh.RECTANGLE, front, mask(0.25, BLACK))
                        .emitting(WHITE))
                .lamp(Mesh.RECTANGLE, back, 6);
        check(stage, 8, p -> D3.all(lambert(square(front), p) + 0.75 * 6 * lambert(square(back), p)));
        twin.replicate(stage.camera(D3.UP.times(0.5), D3.UP, 1), 512, "max-depth=1")
                .whole()
                .assertIs("its face", 1 + 0.75 * 6, 0.003);
    }

    /** The floor is seen over [-1, 1]^2. Each pixel's expected value takes {@code order} Gauss points each way. */
    private void check(Stage stage, int order, Function<D3, D3> irradiance) {
        Replicates image = twin.replicate(stage, 2048, "max-depth=2");
        GaussIntegrator rule = new GaussIntegratorFactory().legendre(order, 0, 1);
        for (int y = 0; y < 2; y++) {
            for (int x = 0; x < 2; x++) {
                D3 expected = D3.ZERO;
                for (int i = 0; i < order * order; i++) {
                    D3 p = new D3(x - 1 + rule.getPoint(i % order), rule.getPoint(i / order) - y, 0);
                    expected = expected.plus(irradiance
                            .apply(p)
                            .times(rule.getWeight(i % order) * rule.getWeight(i / order) * ALBEDO / PI));
                }
                for (int c = 0; c < 3; c++) {
                    image.pixel(x, y, c).assertIs(Replicates.name(x, y, c), expected.get(c), 0.06);
                }
            }
        }
    }

    private static final double ALBEDO = 0.5;

    private static Stage floor() {
        return new Stage()
                .camera(D3.UP.times(0.5), D3.ZERO, 2 * Math.toDegrees(Math.atan(2)))
                .film(2, 2)
                .add(Mesh.RECTANGLE, at(0, 0, 0, 2), diffuse(ALBEDO));
    }

    /** The cosine at the floor over the squared distance. */
    private static double falloff(D3 light, D3 p) {
        return light.z() / Math.pow(light.minus(p).length(), 3);
    }

    private static List<D3> square(Transform place) {
        return Stream.of(new D3(-1, -1, 0), new D3(1, -1, 0), new D3(1, 1, 0), new D3(-1, 1, 0))
                .map(corner -> corner.under(place))
                .toList();
    }

    /** Lambert's irradiance from a polygon of unit radiance; negative if its corners run clockwise as seen from p. */
    private static double lambert(List<D3> corners, D3 p) {
        double sum = 0;
        for (int i = 0; i < corners.size(); i++) {
            D3 a = corners.get(i).minus(p);
            D3 b = corners.get((i + 1) % corners.size()).minus(p);
            sum += Math.atan2(a.cross(b).length(), a.dot(b)) * b.cross(a).unit().z();
        }
        return sum / 2;
    }
}
