package org.twinlux.experiments.lightmap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.twinlux.core.lightmap.Store.AREA;
import static org.twinlux.core.lightmap.Store.HARMONICS;
import static org.twinlux.core.lightmap.Store.POINT;
import static org.twinlux.core.lightmap.Store.SKY;
import static org.twinlux.core.lightmap.Store.SUN;
import static org.twinlux.core.lightmap.Store.TALLIES;
import static org.twinlux.core.testing.Palette.diffuse;
import static org.twinlux.experiments.lightmap.Bakes.numbers;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.lightmap.LightmapRun;
import org.twinlux.core.lightmap.Store;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.method.Backend;
import org.twinlux.core.scene.Camera;
import org.twinlux.core.scene.Light;
import org.twinlux.core.scene.Scene;
import org.twinlux.core.scene.Shape;
import org.twinlux.core.scene.Texture;
import org.twinlux.core.testing.Palette;
import org.twinlux.core.testing.Stage;

/** Each edit resets its row of the table, and leaves every other store as it was, bit for bit. */
class EditsTest {
    private static final Bakes BAKES = new Bakes(Backend.CPU);
    private static final CompiledScene YARD = Bakes.yard().compile();
    private static final List<Store> KEPT = List.of(TALLIES, HARMONICS, SKY, SUN, POINT, AREA);

    @Test
    void meshesAndTransparencyResetEverything() {
        Store[] everything = {TALLIES, HARMONICS, SKY, SUN, POINT, AREA};
        assertResets(shape("shape 1", ball -> ball.placed(Stage.at(0, 0, 1, 0.2))), everything);
        assertResets(shape("shape 1", ball -> ball.withMaterial(Palette.mask(0.5, ball.material()))), everything);
    }

    @Test
    void aLightResetsItsOwnCache() {
        assertResets(light(0, new Light.Constant(Vec3.ONE)), TALLIES, HARMONICS, SKY);
        assertResets(light(1, new Light.Directional(new Vector3d(0, 0, -1), Vec3.ONE)), TALLIES, HARMONICS, SUN);
        assertResets(light(3, new Light.Point(new Vector3d(0, 0, 2), Vec3.ONE)), TALLIES, HARMONICS, POINT, AREA);
        assertResets(shape("lamp", lamp -> lamp.emitting(Texture.of(5))), TALLIES, HARMONICS, POINT, AREA);
    }

    @Test
    void aMaterialKeepsTheCaches() {
        assertResets(shape("shape 1", ball -> ball.withMaterial(diffuse(0.1))), TALLIES, HARMONICS);
        assertResets(shape("crate", crate -> crate.withMaterial(Palette.twoSided(diffuse(0.1)))), TALLIES, HARMONICS);
    }

    @Test
    void theCachesResolutionKeepsTheLightMap() {
        assertResets(run -> run.resizeCaches(0.5), SKY, SUN, POINT, AREA);
    }

    @Test
    void theCameraResetsNothing() {
        Scene scene = YARD.source();
        assertResets(run ->
                run.edit(scene.seenBy(Camera.pinhole(Stage.at(0, 0, 1, 1), 40, Camera.FovAxis.X), scene.film())));
    }

    /** The sun changes in frame 2, and the ball moves in every frame. */
    @Test
    void anAnimationIsASeriesOfEdits() {
        CompiledScene scene = Bakes.busyYard().compile();
        for (String moving : List.of("volume", "edit")) {
            try (LightmapRun run = BAKES.bake(scene, 5, "view-priority=false", "paths=1", "moving=" + moving)) {
                assertThat(numbers(run.maps().layer("paths")).max()).hasValue(moving.equals("volume") ? 3 : 1);
            }
        }
    }

    @Test
    void aBakeThatIsNotAnimatedStaysAtTheFirstFrame() {
        try (LightmapRun run =
                BAKES.bake(Bakes.busyYard().compile(), 5, "view-priority=false", "paths=1", "animated=false")) {
            assertThat(numbers(run.maps().layer("paths")).max()).hasValue(5);
            assertThat(run.layers().layer("from-volume").mean().x()).isPositive();
        }
    }

    private static Consumer<LightmapRun> shape(String name, UnaryOperator<Shape> change) {
        return run ->
                run.edit(YARD.source().withShapes(shape -> shape.name().equals(name) ? change.apply(shape) : shape));
    }

    private static Consumer<LightmapRun> light(int index, Light light) {
        Scene s = YARD.source();
        List<Light> lights = new ArrayList<>(s.lights());
        lights.set(index, light);
        return run -> run.edit(s.with(s.camera(), s.film(), s.maxDepth(), 1, s.shapes(), s.instances(), lights));
    }

    private static void assertResets(Consumer<LightmapRun> edit, Store... reset) {
        try (LightmapRun run = BAKES.bake(YARD, 1, "paths=1")) {
            List<float[]> before = KEPT.stream().map(run::read).toList();
            edit.accept(run);
            for (Store store : KEPT) {
                float[] old = before.get(KEPT.indexOf(store));
                float[] now = run.read(store);
                assertThat(old).isNotEqualTo(new float[old.length]);
                assertThat(now)
                        .as("%s", store)
                        .isEqualTo(Arrays.asList(reset).contains(store) ? new float[now.length] : old);
            }
            run.advance(1);
            KEPT.forEach(store -> assertThat(run.read(store)).isNotEqualTo(new float[run.read(store).length]));
        }
    }
}
