package org.twinlux.gpu.vulkan;

import java.util.ArrayList;
import java.util.List;
import org.twinlux.core.Names;
import org.twinlux.core.method.Cost;
import org.twinlux.core.scene.Film;

/**
 * Cuts launches up and bundles them, so that there are few submissions and none nears a driver's watchdog. The kernels
 * include {@code vulkan/launch.glsl}.
 */
public final class Submissions {
    public static final int GROUP_SIDE = 8;
    public static final int GROUP_SIZE = GROUP_SIDE * GROUP_SIDE;

    private final Device device;
    private final Words arguments;
    private final List<Dispatch> dispatches = new ArrayList<>();
    private final List<Enum<?>> passes = new ArrayList<>();

    /** How full the next submission is, from 0 to 1. */
    private double load;

    private Cost cost = Cost.NONE;

    public Submissions(Device device, Words arguments) {
        this.device = device;
        this.arguments = arguments;
    }

    /** The invocations that cover a film, in squares of a group each. */
    public static int covering(Film film) {
        return Math.ceilDiv(film.width(), GROUP_SIDE) * Math.ceilDiv(film.height(), GROUP_SIDE) * GROUP_SIZE;
    }

    /** {@code atOnce} invocations fill a submission. The constants follow those of {@code LAUNCH}. */
    public void add(Enum<?> pass, Kernel kernel, int invocations, int atOnce, Words constants) {
        int part = GROUP_SIZE * Math.ceilDiv(atOnce, GROUP_SIZE);
        for (int first = 0; first < invocations; first += part) {
            int size = Math.min(part, invocations - first);
            if (load + (double) size / part > 1) {
                submit();
            }
            load += (double) size / part;
            passes.add(pass);
            dispatches.add(kernel.dispatch(arguments, Math.ceilDiv(size, GROUP_SIZE))
                    .push(new Words().add(first).add(first + size).add(constants.toArray())));
        }
    }

    /** Returns once all that was added has run. */
    public void submit() {
        double[] seconds = device.run(dispatches);
        for (int i = 0; i < seconds.length; i++) {
            cost = cost.plus(Cost.ofSeconds(Names.of(passes.get(i)), seconds[i]));
        }
        dispatches.clear();
        passes.clear();
        load = 0;
    }

    /** The time of all that has run, by pass. */
    public Cost cost() {
        return cost;
    }
}
