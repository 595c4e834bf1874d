package org.twinlux.core.photon;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import org.junit.jupiter.api.Test;
import org.twinlux.core.method.Job;
import org.twinlux.core.scene.Mesh;
import org.twinlux.core.testing.Sets;
import org.twinlux.core.testing.Twin;

class PhotonPassTest {
    private final Job job = Twin.job(Sets.furnace(Mesh.CUBE, 0.5).film(100, 50).compile());

    private PhotonPass pass(int index, String... settings) {
        return PhotonPass.of(
                job, job.scene().view(job.film()), Twin.parameters(PhotonParameters.class, settings), index);
    }

    @Test
    void radiiFollowTheRecurrence() {
        double area = 0.01;
        for (int i = 1; i <= 1000; i++) {
            assertThat((double) pass(i - 1, "radius=0.1", "alpha=0.6").radiusAt(7))
                    .isCloseTo(Math.sqrt(area), withinPercentage(1e-4));
            area *= (i + 0.6) / (i + 1);
        }
        assertThat(pass(999, "radius=0.1", "alpha=1").radiusAt(7)).isCloseTo(0.1f, withinPercentage(1e-4));
    }

    @Test
    void byDefaultThereIsAPhotonForEachPixelAndTheRadiusFollowsTheirFootprint() {
        double pixelAtThree = 3 * 2 * Math.tan(Math.toRadians(30)) / 100;
        assertThat((double) pass(0).radiusAt(3)).isCloseTo(2 * pixelAtThree, withinPercentage(0.01));
        assertThat(pass(3).photons()).isEqualTo(5000);
        assertThat(pass(3).firstPhoton()).isEqualTo(15_000);
    }

    @Test
    void equalBlurWidensAKernelToTheBoxsSecondMoment() {
        assertThat((double) pass(0, "radius=1", "kernel=epanechnikov", "equal-blur=true")
                        .radiusAt(0))
                .isCloseTo(Math.sqrt(1.5), withinPercentage(1e-4));
    }
}
