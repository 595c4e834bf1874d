package org.twinlux.core.method;

import java.util.Map;

/** An enum parameter whose value changes the defaults of others. What the user sets still wins. */
public interface Preset {
    /** Names and values as a user would type them. Of two presets that give one name, the first declared wins. */
    Map<String, String> defaults();
}
