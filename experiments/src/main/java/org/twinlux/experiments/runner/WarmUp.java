package org.twinlux.experiments.runner;

import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import javax.management.JMException;
import javax.management.ObjectName;
import org.twinlux.core.method.Backend;
import org.twinlux.core.method.Method;
import org.twinlux.core.method.Run;
import org.twinlux.experiments.render.Budget;
import org.twinlux.experiments.render.Stepper;

/** Runs a method untimed until it is up to speed. One serves a whole process. Times are in seconds. */
final class WarmUp {
    private static final double FIRST = 3;
    private static final double BRIEF = 0.25;
    private static final double BRIEF_ON_GPU = 0.01;
    private static final double LONGEST = 20;

    /** The JIT is at rest once it works for less than this share of the time. */
    private static final double QUIET_SHARE = 0.1;

    /** How many times as long as a slice of work it waits for the JIT. */
    private static final int PATIENCE = 4;

    private static final long POLL_NANOS = 50_000_000;

    private final Set<Method<?>> seen = new HashSet<>();
    private final boolean wanted;

    WarmUp(boolean wanted) {
        this.wanted = wanted;
    }

    void run(Method<?> method, Run run, Stepper stepper) {
        if (!wanted || run.startsOver()) {
            return;
        }
        if (method.backend() == Backend.CPU) {
            awaitCompiler(seen.add(method), run, stepper);
        } else {
            raiseClocks(seen.add(method), run);
        }
    }

    /** This goes by the wall clock, since a small step keeps a GPU busy for a small part of its time. */
    private static void raiseClocks(boolean first, Run run) {
        long start = System.nanoTime();
        do {
            run.advance(1);
        } while (1e-9 * (System.nanoTime() - start) < (first ? BRIEF : BRIEF_ON_GPU));
    }

    /** A busy or small machine compiles slowly, so this goes on for as long as the JIT does. */
    private static void awaitCompiler(boolean first, Run run, Stepper stepper) {
        double slice = BRIEF;
        if (first) {
            slice = FIRST / 3;
            stepper.spend(new Budget.Time(FIRST - slice), _ -> {});
        }
        boolean compiling;
        do {
            double before = compilerSeconds();
            long start = System.nanoTime();
            stepper.spend(new Budget.Time(run.cost().seconds() + slice), _ -> {});
            compiling = compilerSeconds() - before > QUIET_SHARE * slice || isOptimising();
            if (compiling) {
                yieldToOptimiser(PATIENCE * (System.nanoTime() - start));
            }
        } while (compiling && run.cost().seconds() < LONGEST);
    }

    /** On a small machine, running slow code meanwhile would only take the cores from it. */
    private static void yieldToOptimiser(long mostNanos) {
        long start = System.nanoTime();
        while (System.nanoTime() - start < mostNanos && isOptimising()) {
            LockSupport.parkNanos(Math.min(POLL_NANOS, mostNanos));
        }
    }

    /** A compilation adds to the compiler's time only when it ends, and a large one takes seconds. */
    private static boolean isOptimising() {
        try {
            Object queue = ManagementFactory.getPlatformMBeanServer()
                    .invoke(new ObjectName("com.sun.management:type=DiagnosticCommand"), "compilerQueue", null, null);
            return queue.toString().contains("C2 CompilerThread");
        } catch (JMException e) {
            throw new IllegalStateException("the JVM does not show its compiler's queue", e);
        }
    }

    private static double compilerSeconds() {
        CompilationMXBean jit = ManagementFactory.getCompilationMXBean();
        return jit == null ? 0 : 1e-3 * jit.getTotalCompilationTime();
    }
}
