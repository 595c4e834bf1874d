package org.twinlux.core.scene;

import java.util.List;
import java.util.Map;

/**
 * How a scene was read, so that another program can render the same. It is no part of the scene's {@link ContentHash}.
 *
 * @param file an absolute path or a built-in name; empty for a scene that a program made
 * @param variables those that the user set
 * @param frame at which it was frozen
 * @param notes what its reader supplied, approximated or was told to drop, in words for the user
 */
public record Origin(String file, Map<String, String> variables, int frame, List<String> notes) {
    public static final Origin NONE = new Origin("", Map.of(), 0, List.of());

    public Origin {
        variables = Map.copyOf(variables);
        notes = List.copyOf(notes);
    }
}
