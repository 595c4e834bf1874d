package org.twinlux.core.scene;

import java.util.Map;

/**
 * What another program needs to render the same scene. It is no part of the scene's {@link ContentHash}.
 *
 * @param file an absolute path or a built-in name; empty for a scene that a program made
 * @param variables those that the user set
 * @param frame at which it was frozen
 */
public record Origin(String file, Map<String, String> variables, int frame) {
    public static final Origin NONE = new Origin("", Map.of(), 0);

    public Origin {
        variables = Map.copyOf(variables);
    }
}
