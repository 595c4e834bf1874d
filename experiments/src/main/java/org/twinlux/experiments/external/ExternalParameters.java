package org.twinlux.experiments.external;

import org.twinlux.core.method.Method;
import org.twinlux.core.method.Parameter;

/** How to run another renderer, and how to learn what it spent. */
public record ExternalParameters(
        @Parameter(
                value = "",
                text = Parameter.Text.COMMAND,
                help = "With {output}, {seed}, {spp} and other placeholders")
        String command,

        @Parameter(value = "-1", min = -1, help = "What {max-depth} stands for; {bounces} is one less")
        int maxDepth,

        @Parameter(value = "", help = "A pattern in its output or exr:ATTRIBUTE; if empty, the whole command is timed")
        String timeFrom,

        @Parameter(value = "", help = "A pattern in its output or exr:ATTRIBUTE; if empty, {spp} is trusted")
        String samplesFrom,

        @Parameter(value = "biased", help = "What the renderer claims to be")
        Method.Convergence convergence) {

    public ExternalParameters {
        var _ = Reading.of("time-from", timeFrom);
        var _ = Reading.of("samples-from", samplesFrom);
    }
}
