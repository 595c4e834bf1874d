package org.twinlux.core.compile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.twinlux.core.scene.Curve.Interpolation.LINEAR;
import static org.twinlux.core.testing.Palette.diffuse;
import static org.twinlux.core.testing.Stage.at;

import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.scene.ContentHash;
import org.twinlux.core.scene.Curve;
import org.twinlux.core.scene.Instance;
import org.twinlux.core.scene.Mesh;
import org.twinlux.core.scene.Move;
import org.twinlux.core.scene.Quadric;
import org.twinlux.core.scene.Shape;
import org.twinlux.core.scene.Track;
import org.twinlux.core.scene.Transform;
import org.twinlux.core.testing.Stage;
import org.twinlux.core.testing.Twin;

class MotionTest {
    private static final Instance.Group CUBES =
            new Instance.Group(List.of(Shape.of("cube", Mesh.CUBE, Transform.IDENTITY, diffuse(0.5))));
    private static final Transform STEP = Transform.rotate(0, 0, 1, 90).then(Transform.translate(1, 2, 3));
    private static final Transform HOME = at(1000, 0, 0, 1);

    @Test
    void aSceneThatStandsStillIsNotCompiledAgain() {
        CompiledScene rest = stage().compile();
        assertThat(Twin.job(rest).sceneAt(7)).isSameAs(rest);
        CompiledScene first = stage().animate(9, Track.moving(Track.Kind.CAMERA, 0, Stage.drift(1, 0, 0)))
                .compile();
        assertThat(first.at(3).source().camera().toWorld().column(3).x).isEqualTo(3);
        assertThat(first.at(3).placements()).isSameAs(first.placements());
        assertThat(first.at(3).lights()).isSameAs(first.lights());
    }

    @Test
    void onlyPlacementsAndLightsChange() {
        CompiledScene first = stage().animate(9, mover(0), mover(1), mover(2)).compile();
        CompiledScene later = first.at(1);
        assertThat(later.triangles()).isSameAs(first.triangles());
        assertThat(later.trees()).isSameAs(first.trees());
        assertThat(later.parts()).isSameAs(first.parts());
        assertThat(later.coats()).isSameAs(first.coats());
        assertThat(later.placements()).hasSize(3).doesNotContainAnyElementsOf(first.placements());
        assertThat(later.at(0).placements()).isEqualTo(first.placements());
    }

    @Test
    void meshesQuadricsAndInstancesAreEachTakenBack() {
        for (int mover = 0; mover < 3; mover++) {
            CompiledScene first = stage().animate(
                            2, Track.moving(Track.Kind.SHAPE, 1, new Move.Fixed(HOME)), mover(mover))
                    .compile();
            Vec3 then = first.space().frame(HOME).pointToWorld(Vec3.ONE);
            Vec3 now = first.space().frame(STEP.then(HOME)).pointToWorld(Vec3.ONE);
            Motion motion = Motion.between(first, first.at(1));
            for (int thing = 0; thing < 3; thing++) {
                Vec3 back = motion.of(thing, thing).pointToWorld(now);
                assertThat(back.minus(thing == mover ? then : now).length())
                        .isLessThanOrEqualTo(thing == mover ? 1e-5f : 0);
            }
        }
    }

    @Test
    void aFrozenFrameStandsStillAndHashesByItsLooks() {
        CompiledScene first = stage().animate(9, mover(1)).compile();
        CompiledScene frozen = first.frozenAt(1);
        assertThat(frozen.placements()).isEqualTo(first.at(1).placements());
        assertThat(frozen.at(0)).isSameAs(frozen);
        assertThat(ContentHash.of(frozen.source()))
                .isEqualTo(ContentHash.of(first.source().frozenAt(5)))
                .isNotEqualTo(ContentHash.of(first.source().frozenAt(0)));
        assertThat(ContentHash.of(first.source()))
                .isNotEqualTo(
                        ContentHash.of(stage().animate(9, mover(0)).compile().source()));
    }

    /** Takes the sphere, the mesh or the instance by {@link #STEP} in frame 1. */
    private static Track mover(int thing) {
        return Track.moving(
                thing < 2 ? Track.Kind.SHAPE : Track.Kind.INSTANCE,
                thing % 2,
                new Move.Spin(new Vector3d(0, 0, 1), Curve.of(Curve.Key.of(0, LINEAR, 0), Curve.Key.of(1, LINEAR, 90))),
                new Move.Translation(Curve.of(Curve.Key.of(0, LINEAR, 0, 0, 0), Curve.Key.of(1, LINEAR, 1, 2, 3))),
                new Move.Fixed(HOME));
    }

    private static Stage stage() {
        return new Stage()
                .add(Quadric.SPHERE, HOME, diffuse(0.5))
                .add(Mesh.CUBE, HOME, diffuse(0.5))
                .add(new Instance(CUBES, HOME));
    }
}
