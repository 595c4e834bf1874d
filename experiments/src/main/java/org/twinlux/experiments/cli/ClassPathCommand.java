package org.twinlux.experiments.cli;

import picocli.CommandLine.Command;

@Command(
        name = "class-path",
        description = "Prints the jars that a plug-in is compiled against.",
        footer = "  javac -cp \"$(twinlux class-path)\" -d classes MyKernel.java")
record ClassPathCommand(Terminal terminal) implements Runnable {
    @Override
    public void run() {
        terminal.out().println(System.getProperty("java.class.path"));
    }
}
