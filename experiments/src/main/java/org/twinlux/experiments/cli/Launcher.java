package org.twinlux.experiments.cli;

/**
 * Starts {@link Main} on a JVM that was not given the Vector API. With {@code --add-modules}, an incubating module makes
 * the JVM print a warning that no option turns off, and forgo its archived module graph. This loads the module as the
 * JDK does for agents, which needs {@code --add-exports=java.base/jdk.internal.module=ALL-UNNAMED}.
 */
public final class Launcher {
    private Launcher() {}

    public static void main(String[] arguments) throws ReflectiveOperationException {
        Class.forName("jdk.internal.module.Modules")
                .getMethod("loadModule", String.class)
                .invoke(null, "jdk.incubator.vector");
        Main.main(arguments);
    }
}
