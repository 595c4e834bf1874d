package org.twinlux.experiments.cli;

import java.io.File;

/**
 * Starts {@link Main} on a JVM that was not given the Vector API. With {@code --add-modules}, an incubating module makes
 * the JVM print a warning that no option turns off, and forgo its archived module graph. This loads the module as the
 * JDK does for agents, which needs {@code --add-exports=java.base/jdk.internal.module=ALL-UNNAMED}.
 */
public final class Launcher {
    private static final String CLASS_PATH = "java.class.path";
    private static final String OVERLAY = "overlay.jar" + File.pathSeparator;

    private Launcher() {}

    public static void main(String[] arguments) throws ReflectiveOperationException {
        prepare();
        Main.main(arguments);
    }

    static void prepare() throws ReflectiveOperationException {
        Class.forName("jdk.internal.module.Modules")
                .getMethod("loadModule", String.class)
                .invoke(null, "jdk.incubator.vector");
        // The overlay changes no result, so it is no part of the code's hash, nor of a cluster job's class path.
        String path = System.getProperty(CLASS_PATH);
        if (path.contains(OVERLAY)) {
            System.setProperty(CLASS_PATH, path.substring(path.indexOf(OVERLAY) + OVERLAY.length()));
        }
    }
}
