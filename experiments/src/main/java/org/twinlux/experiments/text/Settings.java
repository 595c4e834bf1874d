package org.twinlux.experiments.text;

import java.util.Map;
import java.util.stream.Collectors;

/** Parameters as {@code --set} takes them. */
public final class Settings {
    private Settings() {}

    public static String text(Map<String, String> settings) {
        return settings.entrySet().stream()
                .map(setting -> setting.getKey() + "=" + setting.getValue())
                .collect(Collectors.joining(" "));
    }
}
