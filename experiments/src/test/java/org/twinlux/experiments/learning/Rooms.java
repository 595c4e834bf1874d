package org.twinlux.experiments.learning;

import static org.assertj.core.api.Assertions.assertThat;

import org.twinlux.core.image.Layers;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.method.Backend;
import org.twinlux.core.method.Job;
import org.twinlux.core.method.Run;
import org.twinlux.core.scene.Light;
import org.twinlux.core.scene.Mesh;
import org.twinlux.core.scene.Shape;
import org.twinlux.core.scene.Texture;
import org.twinlux.core.scene.Transform;
import org.twinlux.core.testing.D3;
import org.twinlux.core.testing.Palette;
import org.twinlux.core.testing.Stage;
import org.twinlux.core.testing.Twin;
import org.twinlux.experiments.render.Methods;

/** What the tests of guiding and of the caches share. */
final class Rooms {
    private Rooms() {}

    static Twin twin(String method, Backend backend) {
        return new Twin(Methods.installed().find(method, backend));
    }

    /** A closed grey cube of side 2 around the origin, seen from inside. */
    static Stage empty() {
        return new Stage()
                .camera(new D3(0, -0.8, 0), new D3(0.1, 0, -0.8), 70)
                .film(16, 12)
                .add(Shape.of("walls", Mesh.CUBE, Transform.IDENTITY, Palette.diffuse(0.6))
                        .flipped());
    }

    /** All the light that the camera sees comes from the small patch that a spot throws on the ceiling. */
    static Stage uplit() {
        return empty().add(new Light.Spot(Stage.at(0.3, 0.2, 0.3, 1), Vec3.all(60), 8, 10, Texture.of(1)));
    }

    /** Neither threads, nor the split of the steps, nor resuming, nor an earlier use of the run leaves a mark. */
    static void assertReproducible(Twin twin, Job job, int steps, String... settings) {
        try (Run whole = twin.start(job.withThreads(1), settings);
                Run first = twin.start(job.withThreads(3), settings);
                Run second = twin.start(job.withThreads(2), settings)) {
            Layers expected = Twin.finish(whole, steps);
            first.advance(1);
            first.advance(steps / 2);
            second.advance(steps);
            second.restore(first.save());
            Twin.assertIdentical(Twin.finish(second, steps - first.steps()), expected);
            assertThat(second.cost().raysByClass()).isEqualTo(whole.cost().raysByClass());
            first.restart(job.seed());
            Twin.assertIdentical(Twin.finish(first, steps), expected);
            assertThat(first.cost().raysByClass()).isEqualTo(whole.cost().raysByClass());
        }
    }

    /** The twins train on the same paths, so all but a few values agree up to rounding. */
    static void assertTwinsAgree(String method, Job job, int steps, String... settings) {
        float[] cpu =
                twin(method, Backend.CPU).render(job, steps, settings).color().values();
        try (Run run = twin(method, Backend.GPU).start(job, settings)) {
            run.advance(steps - 1);
            byte[] state = run.save();
            Layers gpu = Twin.finish(run, 1);
            int apart = 0;
            for (int i = 0; i < cpu.length; i++) {
                apart += Math.abs(gpu.color().values()[i] - cpu[i]) <= 0.01 * cpu[i] ? 0 : 1;
            }
            assertThat(apart).as("values that are 1%% apart").isLessThan(cpu.length / 20);
            run.restart(job.seed());
            run.restore(state);
            Twin.assertIdentical(Twin.finish(run, 1), gpu);
        }
    }
}
