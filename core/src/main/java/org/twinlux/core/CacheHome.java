package org.twinlux.core;

import java.nio.file.Path;
import java.util.Map;

/** The folder for work that can be done again, such as references and compiled shaders. */
public final class CacheHome {
    private CacheHome() {}

    public static Path of(Map<String, String> environment) {
        String own = environment.getOrDefault("TWINLUX_CACHE", "");
        String shared = environment.getOrDefault("XDG_CACHE_HOME", "");
        if (!own.isEmpty()) {
            return Path.of(own);
        }
        String user = environment.getOrDefault("HOME", System.getProperty("user.home"));
        return (shared.isEmpty() ? Path.of(user, ".cache") : Path.of(shared)).resolve("twinlux");
    }
}
