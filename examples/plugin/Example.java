import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.twinlux.core.image.Image;
import org.twinlux.core.photon.PhotonKernel;
import org.twinlux.experiments.metric.Metric;

/** A photon kernel and a metric. The files in META-INF/services name them to twinlux. */
public final class Example {
    /** Silverman's kernel, which meets zero smoothly. */
    public static final class Biweight implements PhotonKernel {
        @Override
        public String name() {
            return "biweight";
        }

        @Override
        public double weight(double distance) {
            return Math.pow(1 - distance * distance, 2);
        }
    }

    /** Shows fireflies, which a mean hides. */
    public static final class WorstPixel implements Metric {
        @Override
        public String name() {
            return "worst-pixel";
        }

        @Override
        public String formula() {
            return "the greatest |t - r|";
        }

        @Override
        public ToDoubleFunction<Image> against(Image reference) {
            float[] r = reference.values();
            return test -> IntStream.range(0, r.length)
                    .mapToDouble(i -> Math.abs(test.values()[i] - r[i]))
                    .max()
                    .orElseThrow();
        }
    }
}
