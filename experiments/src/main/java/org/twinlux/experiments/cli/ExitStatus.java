package org.twinlux.experiments.cli;

import java.util.ServiceConfigurationError;
import org.twinlux.core.InputException;
import org.twinlux.core.MachineException;
import org.twinlux.experiments.render.CheckFailedException;

/** What the process returns, and what it says when it fails. */
final class ExitStatus {
    static final int CHECK_FAILED = 1;
    static final int BAD_INPUT = 2;
    static final int MACHINE_LACKS = 3;
    static final int INCONCLUSIVE = 4;

    /** A fault in twinlux or a plug-in, which a script must not take for a verdict. */
    static final int DEFECT = 70;

    private ExitStatus() {}

    /** Looks through the wrappers that executors and parallel streams put around a failure. */
    static int explain(Throwable failure, Terminal terminal) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (isRethrownCopy(cause)) {
                continue;
            }
            if (cause instanceof InputException || cause instanceof MachineException) {
                terminal.note("twinlux: " + cause.getMessage());
                return cause instanceof InputException ? BAD_INPUT : MACHINE_LACKS;
            }
            if (cause instanceof CheckFailedException) {
                terminal.note("twinlux: " + cause.getMessage());
                return CHECK_FAILED;
            }
            if (cause instanceof ServiceConfigurationError || cause instanceof UnsupportedClassVersionError) {
                terminal.note("twinlux: cannot load a plug-in: " + cause.getMessage());
                return BAD_INPUT;
            }
            if (cause instanceof OutOfMemoryError) {
                terminal.note("twinlux: out of memory, with a heap of "
                        + (Runtime.getRuntime().maxMemory() >> 20)
                        + " MiB; TWINLUX_JAVA_OPTIONS=-Xmx32g, say, sets its size");
                return MACHINE_LACKS;
            }
        }
        terminal.note("twinlux: internal error");
        failure.printStackTrace(terminal.err());
        return DEFECT;
    }

    /** A fork-join pool rethrows a worker's failure as a new one with no message of its own. */
    private static boolean isRethrownCopy(Throwable failure) {
        return failure.getMessage() == null && failure.getClass().isInstance(failure.getCause());
    }
}
