package org.twinlux.core.compile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.twinlux.core.testing.Palette.diffuse;
import static org.twinlux.core.testing.Stage.at;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.twinlux.core.InputException;
import org.twinlux.core.bvh.Bvh;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.scene.Instance;
import org.twinlux.core.scene.Mesh;
import org.twinlux.core.scene.Quadric;
import org.twinlux.core.scene.Shape;
import org.twinlux.core.scene.Transform;
import org.twinlux.core.testing.D3;
import org.twinlux.core.testing.Stage;
import org.twinlux.core.testing.Twin;

class MotionTest {
    private static final Instance.Group CUBES =
            new Instance.Group(List.of(Shape.of("cube", Mesh.CUBE, Transform.IDENTITY, diffuse(0.5))));
    private static final Transform STEP = Transform.rotate(0, 0, 1, 90).then(Transform.translate(1, 2, 3));
    private static final Transform HOME = at(1000, 0, 0, 1);

    private final CompiledScene rest = stage(HOME, HOME, HOME).compile();

    @Test
    void aSceneThatStandsStillIsNotCompiledAgain() {
        assertThat(Twin.job(rest).sceneAt(7)).isSameAs(rest);
        CompiledScene panned = moved(stage(HOME, HOME, HOME).camera(D3.UP, D3.ZERO, 30));
        assertThat(panned.source().camera().fov()).isEqualTo(30);
        assertThat(panned.triangles()).isSameAs(rest.triangles());
    }

    @Test
    void onlyTheTreeOfMovedTrianglesIsRebuilt() {
        assertThat(moved(stage(HOME, STEP, STEP)).trees()).isEqualTo(rest.trees());
        List<Bvh> trees = moved(stage(STEP, HOME, HOME)).trees();
        assertThat(trees.getFirst().boxes())
                .isNotEqualTo(rest.trees().getFirst().boxes());
        assertThat(trees.getLast()).isSameAs(rest.trees().getLast());
    }

    @Test
    void meshesQuadricsAndInstancesAreEachTakenBack() {
        Transform later = STEP.then(HOME);
        Vec3 then = rest.space().frame(HOME).pointToWorld(Vec3.ONE);
        Vec3 now = rest.space().frame(later).pointToWorld(Vec3.ONE);
        for (int mover = 0; mover < 3; mover++) {
            Motion motion = Motion.between(
                    rest,
                    moved(stage(mover == 0 ? later : HOME, mover == 1 ? later : HOME, mover == 2 ? later : HOME)));
            for (int thing = 0; thing < 3; thing++) {
                Vec3 back = motion.of(thing - 1, thing).pointToWorld(now);
                if (thing == mover) {
                    assertThat(back.minus(then).length()).isLessThan(1e-5f);
                } else {
                    assertThat(back).isEqualTo(now);
                }
            }
        }
    }

    @Test
    void aFrameWithOtherThingsIsRefused() {
        assertThatThrownBy(() -> moved(stage(HOME, HOME, HOME).sky(1)))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("every frame");
    }

    private CompiledScene moved(Stage stage) {
        return rest.moved(stage.compile().source());
    }

    private static Stage stage(Transform mesh, Transform sphere, Transform instance) {
        return new Stage()
                .add(Mesh.CUBE, mesh, diffuse(0.5))
                .add(Quadric.SPHERE, sphere, diffuse(0.5))
                .add(new Instance(CUBES, instance));
    }
}
