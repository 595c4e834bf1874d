package org.twinlux.gpu.splat;

import static org.twinlux.gpu.splat.SplatProgram.GROUP_SIZE;

import java.util.ArrayList;
import java.util.List;
import org.twinlux.core.method.Cost;
import org.twinlux.core.splat.Pass;
import org.twinlux.gpu.vulkan.Device;
import org.twinlux.gpu.vulkan.Dispatch;
import org.twinlux.gpu.vulkan.Kernel;
import org.twinlux.gpu.vulkan.Words;

/** Cuts a frame's launches up and bundles them, so that there are few submissions and none nears a driver's watchdog. */
final class Submissions {
    private final Device device;
    private final Words arguments;
    private final List<Dispatch> dispatches = new ArrayList<>();
    private final List<Pass> passes = new ArrayList<>();

    /** How full the next submission is, from 0 to 1. */
    private double load;

    private Cost cost = Cost.NONE;

    Submissions(Device device, Words arguments) {
        this.device = device;
        this.arguments = arguments;
        // A pass that launches nothing is listed all the same.
        for (Pass pass : Pass.values()) {
            cost = cost.plus(pass.took(0));
        }
    }

    /** {@code atOnce} invocations fill a submission. The constants follow those of {@code LAUNCH}. */
    void add(Pass pass, Kernel kernel, int invocations, int atOnce, Words constants) {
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
    void submit() {
        double[] seconds = device.run(dispatches);
        for (int i = 0; i < seconds.length; i++) {
            cost = cost.plus(passes.get(i).took(seconds[i]));
        }
        dispatches.clear();
        passes.clear();
        load = 0;
    }

    Cost cost() {
        return cost;
    }
}
