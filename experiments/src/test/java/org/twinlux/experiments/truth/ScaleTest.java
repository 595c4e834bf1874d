package org.twinlux.experiments.truth;

import static org.assertj.core.api.Assertions.assertThat;
import static org.twinlux.core.testing.Palette.BLACK;
import static org.twinlux.core.testing.Palette.diffuse;
import static org.twinlux.core.testing.Palette.mask;
import static org.twinlux.core.testing.Palette.twoSided;
import static org.twinlux.core.testing.Stage.at;
import static org.twinlux.core.testing.Stage.facingDown;

import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.scene.Camera;
import org.twinlux.core.scene.Geometry;
import org.twinlux.core.scene.Instance;
import org.twinlux.core.scene.Light;
import org.twinlux.core.scene.Mesh;
import org.twinlux.core.scene.Quadric;
import org.twinlux.core.scene.Shape;
import org.twinlux.core.scene.Transform;
import org.twinlux.core.testing.D3;
import org.twinlux.core.testing.Soup;
import org.twinlux.core.testing.Stage;
import org.twinlux.core.testing.Twin;
import org.twinlux.gpu.testing.LongOnSoftware;

/** Ray offsets: neither self-shadowing nor leaks, at any size and place. */
@OnBothTwins
class ScaleTest {
    private final Twin twin;

    ScaleTest(Twin twin) {
        this.twin = twin;
    }

    @ParameterizedTest
    @CsvSource({"1e-3, 0", "1e3, 0", "1, 1e4"})
    void aLitBoxKeepsItsMean(double scale, double shift) {
        twin.replicate(litBox(scale, shift), 64).assertAgrees(twin.replicate(litBox(1, 0), 64), 0.02, 0.005);
    }

    @ParameterizedTest
    @CsvSource({
        "cube, 1, 0",
        "cube, 1e-3, 0",
        "cube, 1, 1e4",
        "globe, 1e3, 0",
        "sphere, 1e3, 0",
        "sphere, 1, 1e4",
        "instance, 1e-3, 0",
        "instance, 1, 1e4"
    })
    @LongOnSoftware
    void sealedRoomsStayExactlyBlack(String form, double scale, double shift) {
        Transform world = at(shift, shift, shift, scale);
        Geometry walls = form.equals("sphere")
                ? Quadric.SPHERE
                : form.equals("globe") ? Soup.globe(6, 9).faceted() : Mesh.CUBE;
        boolean instanced = form.equals("instance");
        Transform pose = Transform.scale(1, 0.7, 0.5).then(Transform.rotate(1, 2, 3, 40));
        Shape room = Shape.of("room", walls, instanced ? pose : pose.then(world), twoSided(diffuse(0.9)));
        Stage stage = new Stage()
                .camera(camera(world, 0, scale))
                .film(16, 16)
                .add(new Light.Point(
                        new D3(2, 1, 1).under(world).joml(),
                        D3.all(100 * scale * scale).rounded()))
                .add(new Light.Directional(new Vector3d(0, 0, -1), Vec3.all(100)))
                .lamp(Quadric.SPHERE, at(0, -4, 0, 2).then(world), 100)
                .sky(100);
        Stage sealed = instanced ? stage.add(new Instance(new Instance.Group(List.of(room)), world)) : stage.add(room);
        assertThat(twin.replicate(sealed, 1).whole().mean()).isZero();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void theNearerOfTwoCloseSurfacesIsSeen(boolean nearerFirst) {
        Stage stage = tilted().lamp(
                        Mesh.RECTANGLE, at(0, 0, nearerFirst ? GAP : 0, 1).then(TILT), nearerFirst ? 1 : 0)
                .lamp(Mesh.RECTANGLE, at(0.1, 0, nearerFirst ? 0 : GAP, 1).then(TILT), nearerFirst ? 0 : 1);
        assertThat(twin.render(stage, 1 << 16, "max-depth=1").values()).containsOnly(1);
    }

    @ParameterizedTest
    @ValueSource(doubles = {3e-3, 1e-3})
    void aThinStripOfLightDoesNotShadowItself(double halfWidth) {
        Transform strip = Transform.scale(1, halfWidth, 1).then(facingDown(0, 0, 1, 1));
        Stage stage = new Stage()
                .camera(D3.UP.times(0.5).under(TILT), D3.ZERO.under(TILT), 0.1)
                .add(Mesh.RECTANGLE, TILT, diffuse(1))
                .lamp(Mesh.RECTANGLE, strip.then(TILT), 1);
        double expected = halfWidth * (1 / Math.PI + 0.5);
        twin.replicate(stage, 256).whole().assertIs("the floor under its middle", expected, 0.005);
    }

    @Test
    @LongOnSoftware
    void aDecalDoesNotOpenTheWallThatItLiesOn() {
        Transform ceiling = facingDown(0, 0, 1, 50).then(TILT);
        Stage stage = tilted().add(Mesh.RECTANGLE, TILT, diffuse(1))
                .add(Mesh.RECTANGLE, ceiling, mask(0, BLACK))
                .add(Mesh.RECTANGLE, ceiling, BLACK)
                .lamp(Mesh.RECTANGLE, facingDown(0, 0, 2, 5).then(TILT), 1);
        assertThat(twin.render(stage, 1 << 12).values()).containsOnly(0);
    }

    @Test
    @LongOnSoftware
    void aVastLevelGroundIsLitLikeASmallOne() {
        Stage stage = new Stage()
                .camera(D3.UP.times(0.5), D3.ZERO, 0.1)
                .add(Mesh.RECTANGLE, at(3e4, 2e4, 0, 1e5), diffuse(1))
                .lamp(Quadric.DISK, facingDown(0, 0, 1, 1), 1);
        twin.replicate(stage, 1024).whole().assertIs("the ground", 0.5, 0.002);
    }

    @Test
    @LongOnSoftware
    void aVeilShadowsTheFloorJustUnderIt() {
        Stage stage = tilted().add(Mesh.RECTANGLE, TILT, diffuse(1))
                .add(Mesh.RECTANGLE, at(0.1, 0, GAP, 1).then(TILT), mask(0.5, BLACK))
                .sky(1);
        twin.replicate(stage, 2048).whole().assertIs("half of half the sky", 0.25, 0.05);
    }

    @Test
    @LongOnSoftware
    void aCoverHidesTheLightsJustBehindIt() {
        Stage stage = tilted().add(Mesh.RECTANGLE, TILT, diffuse(1))
                .add(Mesh.RECTANGLE, at(0, 0, 1 - GAP, 1).then(TILT), BLACK)
                .lamp(Mesh.RECTANGLE, facingDown(0.4, 0, 1, 0.3).then(TILT), 1)
                .lamp(Quadric.DISK, facingDown(-0.4, 0, 1, 0.3).then(TILT), 1)
                .add(new Light.Point(new D3(0, 0.5, 1).under(TILT).joml(), Vec3.ONE));
        assertThat(twin.render(stage, 1 << 16).values()).containsOnly(0);
    }

    private static final double GAP = 4e-5;
    private static final Transform TILT = Transform.rotate(1, 2, 3, 40).then(Transform.translate(0.3, 0.2, 0.5));

    private static Stage tilted() {
        return new Stage().camera(camera(TILT, 0.7, 1));
    }

    /** Looks down from a height in the given frame, which is {@code scale} times as large as the world. */
    private static Camera camera(Transform frame, double height, double scale) {
        Transform pose =
                Stage.looking(D3.UP.times(height).under(frame), D3.UP.times(-1).under(frame));
        return new Camera(pose, 70, Camera.FovAxis.X, 0, 1, 0.01 * scale, 100 * scale, 0, 0);
    }

    private static Stage litBox(double scale, double shift) {
        Transform world = TILT.then(at(shift, shift, shift, scale));
        Shape block = Shape.of("block", Mesh.CUBE, Transform.rotate(0, 0, 1, 30), diffuse(0.7));
        return new Stage()
                .camera(camera(world, 0.6, scale))
                .film(2, 2)
                .add(Shape.of("box", Mesh.CUBE, world, diffuse(0.6)).flipped())
                .add(Quadric.SPHERE, at(0.4, 0.4, -0.7, 0.3).then(world), diffuse(0.7))
                .add(Quadric.CYLINDER, at(0.5, -0.5, -1, 0.3).then(world), diffuse(0.7))
                .add(new Instance(
                        new Instance.Group(List.of(block)),
                        at(-0.4, -0.3, -0.8, 0.25).then(world)))
                .lamp(Mesh.RECTANGLE, facingDown(0, 0, 0.99, 0.4).then(world), 5)
                .add(new Light.Point(
                        new D3(0.3, 0, 0.3).under(world).joml(),
                        D3.all(scale * scale).rounded()));
    }
}
