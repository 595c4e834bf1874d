package org.twinlux.core.photon;

import static org.twinlux.core.InputException.require;

import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;
import java.util.stream.IntStream;
import org.twinlux.core.Names;
import org.twinlux.core.math.Floats;

/**
 * How a photon's weight falls off over the unit disc.
 *
 * @param table of a user's kernel: its weights at even steps of the distance, which are joined by straight lines
 * @param secondMoment the weighted mean of the squared distance, to which the bias on smooth light is proportional
 */
public record KernelProfile(Form form, float[] table, double secondMoment) {
    /** No weight is more than 2 to this power. */
    public static final int PEAK_BITS = 6;

    public static final String NAMES = "box, cone, epanechnikov, gaussian or a plug-in's";

    private static final int TABLE_STEPS = 256;
    private static final int RINGS = 16 * TABLE_STEPS;
    private static final float DECAY = 4.5f;
    private static final float GAUSSIAN_PEAK = (float) (DECAY / (1 - Math.exp(-DECAY)));

    public enum Form {
        BOX,
        CONE,
        EPANECHNIKOV,
        /** Cut off at three standard deviations. */
        GAUSSIAN,
        TABLE
    }

    public static KernelProfile named(String name) {
        return switch (name) {
            case "box" -> new KernelProfile(Form.BOX, new float[0], 1 / 2.0);
            case "cone" -> new KernelProfile(Form.CONE, new float[0], 3 / 10.0);
            case "epanechnikov" -> new KernelProfile(Form.EPANECHNIKOV, new float[0], 1 / 3.0);
            case "gaussian" -> new KernelProfile(Form.GAUSSIAN, new float[0], 1.0 / DECAY - 1 / Math.expm1(DECAY));
            default -> pluggedIn(name);
        };
    }

    /** At the squared distance {@code t2}, from 0 to 1. Its mean over the disc is 1. */
    public float weight(float t2) {
        return switch (form) {
            case BOX -> 1;
            case CONE -> 3 * (1 - Floats.sqrt(t2));
            case EPANECHNIKOV -> 2 * (1 - t2);
            case GAUSSIAN -> GAUSSIAN_PEAK * (float) Math.exp(-DECAY * t2);
            case TABLE -> {
                float position = Floats.sqrt(t2) * TABLE_STEPS;
                int step = Math.min((int) position, TABLE_STEPS - 1);
                yield table[step] + (position - step) * (table[step + 1] - table[step]);
            }
        };
    }

    private static KernelProfile pluggedIn(String name) {
        List<String> known = new ArrayList<>(List.of("box", "cone", "epanechnikov", "gaussian"));
        for (PhotonKernel kernel : ServiceLoader.load(PhotonKernel.class)) {
            if (kernel.name().equals(name)) {
                return of(kernel);
            }
            known.add(kernel.name());
        }
        throw Names.unknown("value of kernel", name, known);
    }

    static KernelProfile of(PhotonKernel kernel) {
        float[] table = new float[TABLE_STEPS + 1];
        for (int i = 0; i < table.length; i++) {
            double distance = (double) i / TABLE_STEPS;
            table[i] = (float) kernel.weight(distance);
            require(
                    table[i] >= 0 && Float.isFinite(table[i]),
                    "kernel '%s' weighs %s at %s",
                    kernel.name(),
                    table[i],
                    distance);
        }
        KernelProfile raw = new KernelProfile(Form.TABLE, table.clone(), 0);
        double mean = raw.moment(0);
        for (int i = 0; i < table.length; i++) {
            table[i] = (float) (table[i] / mean);
            require(
                    table[i] <= 1 << PEAK_BITS,
                    "kernel '%s' is 0 nearly everywhere: it may peak at %d times its mean",
                    kernel.name(),
                    1 << PEAK_BITS);
        }
        return new KernelProfile(Form.TABLE, table, raw.moment(2) / mean);
    }

    /** The mean over the disc of the weight times this power of the distance. */
    private double moment(int power) {
        return IntStream.range(0, RINGS)
                        .mapToDouble(ring -> (ring + 0.5) / RINGS)
                        .map(t -> 2 * Math.pow(t, power + 1) * weight((float) (t * t)))
                        .sum()
                / RINGS;
    }
}
