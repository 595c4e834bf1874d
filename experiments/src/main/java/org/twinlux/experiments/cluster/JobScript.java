package org.twinlux.experiments.cluster;

import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** The shell script of a job: this very JVM, with its options, class path and folder, on the same command line. */
final class JobScript {
    private JobScript() {}

    /** The script's own arguments go between the first of the {@code arguments} and the rest. */
    static String text(List<String> arguments, Path cacheHome) {
        // The launcher chooses the main class to suit its options.
        String mainClass = System.getProperty("sun.java.command").split(" ", 2)[0];
        List<String> java = new ArrayList<>();
        java.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        // A job has no terminal, and the launcher's cache of classes fits only the launcher's class path.
        ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                .filter(option -> !option.matches("-Dtwinlux\\.terminal=.*|-XX:AOTCache=.*"))
                .forEach(java::add);
        java.addAll(List.of("-cp", System.getProperty("java.class.path"), mainClass, arguments.getFirst()));
        return """
                #!/bin/sh
                cd %s || exit 3
                export TWINLUX_CACHE=%s
                exec %s "$1=$2:${SLURM_ARRAY_TASK_ID:-0}" %s
                """.formatted(
                        quoted(Path.of("").toAbsolutePath().toString()),
                        quoted(cacheHome.toAbsolutePath().toString()),
                        line(java),
                        line(arguments.subList(1, arguments.size())));
    }

    private static String line(List<String> words) {
        return words.stream().map(JobScript::quoted).collect(Collectors.joining(" "));
    }

    private static String quoted(String word) {
        return "'" + word.replace("'", "'\\''") + "'";
    }
}
