package org.twinlux.core.guide;

import static org.twinlux.core.guide.Tally.DRAWN;
import static org.twinlux.core.guide.Tally.LIT;
import static org.twinlux.core.guide.Tally.SQUARED_WEIGHTS;
import static org.twinlux.core.guide.Tally.WEIGHTS;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.twinlux.core.math.Vec3;

/**
 * A region's mixture of the BSDF and some lobes.
 *
 * @param center the mean position of its samples
 * @param deviation their standard deviation along each axis
 * @param scale brings their weights to a mean of about 1
 * @param radiance {@link GuideField#CELL_RADIANCE}
 */
record Cell(
        Vector3dc center,
        Vector3dc deviation,
        double scale,
        double radiance,
        double bsdfWeight,
        List<Lobe> lobes,
        LightUse lights) {
    /** The old weights count as this many samples. */
    private static final double INERTIA = 30;

    /** A lobe that explains less gives way to one around the round's heaviest sample. */
    private static final double LEAST_SHARE = 0.02;

    private static final double LEAST_WEIGHT = 1e-3;

    /** The scale changes by at most this factor in a round. */
    private static final double SCALE_STEP = 1024;

    /** The old radiance counts as this many pixels' worth of light. */
    private static final double RADIANCE_INERTIA = 4;

    double size() {
        return deviation.length();
    }

    /** After a round. */
    Cell fitted(Tally tally, double power) {
        return relit(tally).refitted(tally, power);
    }

    /** A cell that found nothing stays hopeful, so that roulette lets paths go on looking there. */
    private Cell relit(Tally tally) {
        double ratio = (tally.sum(Tally.FOUND) + RADIANCE_INERTIA) / (tally.sum(Tally.FORETOLD) + RADIANCE_INERTIA);
        double found = tally.count(Tally.FOUND) > 0 ? radiance * ratio : radiance;
        return new Cell(center, deviation, scale, found, bsdfWeight, lobes, lights.fitted(tally));
    }

    private Cell refitted(Tally tally, double power) {
        long lit = tally.count(LIT);
        if (lit == 0) {
            return this;
        }
        double total = 0;
        double squares = 0;
        for (int k = 0; k <= lobes.size(); k++) {
            total += tally.component(k).sum(WEIGHTS);
            squares += tally.component(k).sum(SQUARED_WEIGHTS);
        }
        Cell placed = placed(tally, scale * StrictMath.pow(Math.min(lit / total, SCALE_STEP), 1 / power));
        return squares > 0
                ? placed.mixed(tally, total, total * total / squares, power).seeded(tally)
                : placed;
    }

    /** The old place counts as one sample, so that the size never vanishes. */
    private Cell placed(Tally tally, double newScale) {
        double samples = tally.count(LIT) + 1;
        Vector3d shift = tally.vector(Tally.POSITIONS).mul(size() / samples);
        Vector3d variance = tally.vector(Tally.SQUARES)
                .mul(size() * size())
                .fma(deviation, deviation)
                .div(samples)
                .sub(shift.mul(shift, new Vector3d()))
                .max(new Vector3d(1e-6 * size() * size()));
        Vector3d newDeviation = new Vector3d(Math.sqrt(variance.x), Math.sqrt(variance.y), Math.sqrt(variance.z));
        return new Cell(shift.add(center), newDeviation, newScale, radiance, bsdfWeight, lobes, lights);
    }

    /** Each weight moves towards the one at which its component is drawn as often as it explains the light. */
    private Cell mixed(Tally tally, double total, double samples, double power) {
        double step = samples / (samples + INERTIA);
        double drawn = 0;
        for (int k = 0; k <= lobes.size(); k++) {
            drawn += tally.count(DRAWN + k) + 1;
        }
        double[] weights = new double[lobes.size() + 1];
        double sum = 0;
        for (int k = 0; k < weights.length; k++) {
            double ratio = tally.component(k).sum(WEIGHTS) / total * drawn / (tally.count(DRAWN + k) + 1);
            weights[k] = (k == 0 ? bsdfWeight : lobes.get(k - 1).weight())
                    * StrictMath.pow(1 + step * (ratio - 1), 1 / power);
            sum += weights[k];
        }
        List<Lobe> fitted = new ArrayList<>();
        for (Lobe lobe : lobes) {
            int k = fitted.size() + 1;
            double share = lobe.share() + 0.5 * step * (tally.component(k).sum(WEIGHTS) / total - lobe.share());
            fitted.add(lobe.fitted(tally.component(k), distanceTo(lobe.mean()))
                    .weighted(Math.max(weights[k] / sum, LEAST_WEIGHT), share));
        }
        return new Cell(center, deviation, scale, radiance, Math.max(weights[0] / sum, LEAST_SHARE), fitted, lights);
    }

    /** The heaviest sample shows where the mixture falls shortest. */
    private Cell seeded(Tally tally) {
        List<Lobe> kept = new ArrayList<>(lobes);
        if (kept.size() == GuideField.MAX_LOBES) {
            Lobe weakest = Collections.min(kept, Comparator.comparingDouble(Lobe::share));
            if (weakest.share() >= LEAST_SHARE) {
                return this;
            }
            kept.remove(weakest);
        }
        kept.add(Lobe.around(tally.heaviestPoint(), distanceTo(tally.heaviestPoint())));
        return new Cell(center, deviation, scale, radiance, bsdfWeight, kept, lights);
    }

    private double distanceTo(Vector3dc point) {
        return Math.max(point.distance(center), size());
    }

    /** The part below (-1) or above (1) the centre along an axis. Lobes lie in the world, so they serve it as they are. */
    Cell half(int axis, int side) {
        Vector3d step = new Vector3d().setComponent(axis, deviation.get(axis));
        return new Cell(
                center.fma(0.85 * side, step, new Vector3d()),
                deviation.fma(-0.5, step, new Vector3d()),
                scale,
                radiance,
                bsdfWeight,
                lobes,
                lights);
    }

    void store(float[] cells, int at, GuideParameters parameters) {
        Vec3.of(center.x(), center.y(), center.z()).store(cells, at + GuideField.CELL_CENTER);
        cells[at + GuideField.CELL_INVERSE_SIZE] = (float) (1 / size());
        cells[at + GuideField.CELL_BSDF_WEIGHT] = (float) bsdfWeight;
        cells[at + GuideField.CELL_SCALE] = (float) scale;
        cells[at + GuideField.CELL_RADIANCE] = (float) radiance;
        cells[at + GuideField.CELL_LOBE_COUNT] = lobes.size();
        cells[at + GuideField.CELL_POWER] = (float) parameters.guidingPower();
        cells[at + GuideField.CELL_LEAST_BSDF_SHARE] = (float) parameters.guidingBsdfShare();
        for (int group = 0; group < GuideField.LIGHT_GROUPS; group++) {
            cells[at + GuideField.CELL_BOOSTS + group] = (float) lights.boost(group);
        }
        for (int k = 0; k < lobes.size(); k++) {
            lobes.get(k).store(cells, at + GuideField.CELL_LOBES + k * GuideField.LOBE_STRIDE);
        }
    }

    int bytes() {
        return 9 * Double.BYTES + Integer.BYTES + lobes.size() * Lobe.BYTES + LightUse.BYTES;
    }

    void save(ByteBuffer to) {
        Stream.of(center, deviation)
                .forEach(v -> to.putDouble(v.x()).putDouble(v.y()).putDouble(v.z()));
        to.putDouble(scale).putDouble(radiance).putDouble(bsdfWeight).putInt(lobes.size());
        lobes.forEach(lobe -> lobe.save(to));
        lights.save(to);
    }

    static Cell read(ByteBuffer from) {
        return new Cell(
                new Vector3d(from.getDouble(), from.getDouble(), from.getDouble()),
                new Vector3d(from.getDouble(), from.getDouble(), from.getDouble()),
                from.getDouble(),
                from.getDouble(),
                from.getDouble(),
                Stream.generate(() -> Lobe.read(from)).limit(from.getInt()).toList(),
                LightUse.read(from));
    }
}
