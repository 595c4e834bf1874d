package org.twinlux.core.compile;

import java.util.List;
import java.util.stream.IntStream;
import org.twinlux.core.math.Cdf;

/**
 * The scene's lights.
 *
 * @param powers the luminous flux that each sends into the scene
 * @param sky the number of the light that escaping rays see, or -1
 */
public record LightTable(List<Emitter> emitters, double[] powers, int sky, LightTree tree) {
    /**
     * The flux of distant lights grows with the scene's bounds, whatever the camera sees of them, so neither they nor
     * the local lights get less than this share of the picks.
     */
    private static final double MIN_SHARE = 0.25;

    /** The chance of picking each light. A black one has none. */
    public Cdf picks(boolean byPower, boolean onlyDelta) {
        double[] weights = IntStream.range(0, powers.length)
                .mapToDouble(i -> onlyDelta && !emitters.get(i).isDelta() ? 0 : powers[i])
                .map(power -> byPower ? power : Math.signum(power))
                .toArray();
        double distant = sum(weights, true);
        double local = sum(weights, false);
        if (byPower && distant > 0 && local > 0) {
            double share = Math.clamp(distant / (distant + local), MIN_SHARE, 1 - MIN_SHARE);
            for (int i = 0; i < weights.length; i++) {
                weights[i] *= emitters.get(i).isDistant() ? share / distant : (1 - share) / local;
            }
        }
        return Cdf.of(weights);
    }

    private double sum(double[] weights, boolean distant) {
        return IntStream.range(0, weights.length)
                .filter(i -> emitters.get(i).isDistant() == distant)
                .mapToDouble(i -> weights[i])
                .sum();
    }
}
