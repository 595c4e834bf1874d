package org.twinlux.gpu.path;

import org.twinlux.core.method.Job;
import org.twinlux.core.path.PathEntry;
import org.twinlux.core.path.PathParameters;
import org.twinlux.gpu.vulkan.Buffer;
import org.twinlux.gpu.vulkan.Defines;
import org.twinlux.gpu.vulkan.Device;
import org.twinlux.gpu.vulkan.Words;

/** Submits {@code path/replay.comp} once for each ray of one path. */
final class PathReplay {
    /** No entry is logged more than three times a ray. */
    private static final int RECORDS_PER_RAY = 3 * PathEntry.values().length;

    private PathReplay() {}

    static int[] log(Device device, Job job, PathParameters parameters, long guide, int pixel, int sample) {
        Defines defines = new Defines().set("REPLAY", true).ordinals("ENTRY_", PathEntry.class);
        try (PathProgram program = new PathProgram(device, "path/replay.comp", job, parameters, defines);
                Buffer progress = Buffer.zeroed(device, Integer.BYTES * (1L + PathProgram.pathWords(job)));
                Buffer records = Buffer.zeroed(device, (long) Integer.BYTES * PathEntry.WORDS * RECORDS_PER_RAY)) {
            Words arguments = program.arguments(job.film(), guide).add(progress).add(records);
            arguments.add(job.seed().key()).add(pixel).add(sample);
            Words log = new Words();
            int[] countAndDepth;
            do {
                device.run(program.kernel.dispatch(arguments, 1));
                countAndDepth = progress.readInts(0, 2);
                if (countAndDepth[0] < 0) {
                    throw Pacing.rayTooLong(device.name());
                }
                log.add(records.readInts(0, PathEntry.WORDS * countAndDepth[0]));
            } while (countAndDepth[1] > 0);
            return log.toArray();
        }
    }
}
