package org.twinlux.gpu.path;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.twinlux.core.testing.Palette.BLACK;
import static org.twinlux.core.testing.Stage.at;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.twinlux.core.MachineException;
import org.twinlux.core.image.Layers;
import org.twinlux.core.method.Job;
import org.twinlux.core.method.Run;
import org.twinlux.core.path.PathParameters;
import org.twinlux.core.scene.Mesh;
import org.twinlux.core.scene.Transform;
import org.twinlux.core.testing.D3;
import org.twinlux.core.testing.Sets;
import org.twinlux.core.testing.Soup;
import org.twinlux.core.testing.Stage;
import org.twinlux.core.testing.Twin;
import org.twinlux.gpu.testing.DeviceLoss;
import org.twinlux.gpu.testing.GpuTest;
import org.twinlux.gpu.testing.LongOnSoftware;
import org.twinlux.gpu.vulkan.Device;

@GpuTest
class GpuPathRunTest {
    private final Device device = Device.shared();
    private final Twin twin = new Twin(new GpuPath());

    @Test
    @LongOnSoftware
    void oneTurnASubmissionGivesTheSameBits() {
        Job job = Twin.job(Sets.everything().compile()).withAllLayers();
        Twin.assertIdentical(render(job, new Pacing(1), 3), render(job, new Pacing(), 3));
    }

    @Test
    void submissionsThatMeetTheLoopLimitAreDoneAgain() {
        Job job = Twin.job(
                Sets.furnace(Soup.globe(12, 24).faceted(), 0.999).film(4, 2).compile());
        String[] settings = {"max-depth=3000", "roulette=false"};
        Pacing eager = new Pacing(1 << 14);
        Twin.assertIdentical(render(job, eager, 2, settings), render(job, new Pacing(32), 2, settings));
        if (cutsLoops()) {
            // After instant submissions, only a cut still holds the turns down.
            IntStream.range(0, 16).forEach(_ -> eager.observe(1L << 30, 1e-9));
            assertThat(eager.turns(1)).as("the limit was met").isLessThan(1 << 14);
        }
    }

    /** The ray enters the box of each copy of a triangle, and misses it. */
    @ParameterizedTest
    @ValueSource(ints = {20_000, 70_000})
    void aRayOfVeryManyTurnsIsRightOrRefused(int copies) {
        Mesh pile = Soup.meshOf(
                List.of(new D3(-1, -1, 0.1), new D3(1, -1, 0.3), new D3(-1, 1, 0.2)),
                IntStream.range(0, 3 * copies).map(i -> i % 3).toArray());
        Stage stage = new Stage()
                .camera(new D3(0.5, 0.5, 1), new D3(0.5, 0.5, 0), 1)
                .add(pile, Transform.IDENTITY, BLACK)
                .lamp(Mesh.RECTANGLE, at(0, 0, -1, 1), 2);
        if (cutsLoops() && copies > 65_535) {
            assertThatThrownBy(() -> twin.render(stage, 16, "max-depth=1"))
                    .isInstanceOf(MachineException.class)
                    .hasMessageContaining("65,535");
        } else {
            assertThat(twin.render(stage, 16, "max-depth=1").values()).containsOnly(2);
        }
    }

    @Test
    void aLostDeviceIsAFailureAndTheLastCheckpointResumes() throws ReflectiveOperationException {
        Job job = Twin.job(Sets.furnace(Mesh.CUBE, 0.5).film(9, 7).compile());
        byte[] checkpoint;
        try (Run run = twin.start(job)) {
            run.advance(40);
            checkpoint = run.save();
            try (var _ = new DeviceLoss()) {
                assertThatThrownBy(() -> run.advance(60))
                        .isInstanceOf(MachineException.class)
                        .hasMessageContaining("the device was lost");
            }
            assertThat(run.steps()).isEqualTo(40);
        }
        try (Run resumed = twin.start(job)) {
            resumed.restore(checkpoint);
            Twin.assertIdentical(Twin.finish(resumed, 60), twin.render(job, 100));
        }
    }

    private Layers render(Job job, Pacing pacing, int samples, String... settings) {
        try (Run run = new GpuPathRun(device, job, Twin.parameters(PathParameters.class, settings), pacing)) {
            return Twin.finish(run, samples);
        }
    }

    private boolean cutsLoops() {
        return device.isSoftware() && device.name().contains("Mesa 22.3");
    }
}
