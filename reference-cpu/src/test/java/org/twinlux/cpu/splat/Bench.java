package org.twinlux.cpu.splat;

import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.method.Seed;
import org.twinlux.core.method.Shots;
import org.twinlux.core.splat.SplatFrame;
import org.twinlux.core.splat.SplatParameters;
import org.twinlux.core.splat.SplatPlan;
import org.twinlux.core.testing.Stage;
import org.twinlux.core.testing.Twin;
import org.twinlux.cpu.camera.Projection;

/** The first frame of a scene, with an empty store. */
record Bench(SplatFrame frame, PhotonStore store) {
    static Bench of(Stage stage, String... settings) {
        CompiledScene scene = stage.compile();
        SplatPlan plan = SplatPlan.of(scene, scene.source().film(), Twin.parameters(SplatParameters.class, settings));
        return new Bench(
                SplatFrame.of(plan, Seed.of(1), 0, Shots.Shot.of(scene, scene, plan.film())), new PhotonStore(plan));
    }

    SplatPlan plan() {
        return frame.plan();
    }

    void offer(Photon photon, int times) {
        Projection projection = new Projection(frame.view());
        for (int i = 0; i < times; i++) {
            store.offer(photon, projection);
        }
    }
}
