package org.twinlux.core.svgf;

import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;
import org.twinlux.core.method.Preset;

/** The published settings, where they differ from the defaults. */
public enum SvgfPreset implements Preset {
    DEFAULT(""),
    /** Schied et al. 2017. */
    PAPER("split-specular=false fallback=moments depth-weight=gradient"),
    /** NVIDIA Falcor's SVGFPass. */
    FALCOR("split-direct=false split-specular=false alpha=0.05 passes=4 feedback=2 sigma-l=10 fallback=falcor"
            + " normal-test=slope id-test=false");

    private final String settings;

    SvgfPreset(String settings) {
        this.settings = settings;
    }

    @Override
    public Map<String, String> defaults() {
        return Arrays.stream(settings.split(" "))
                .filter(setting -> !setting.isEmpty())
                .map(setting -> setting.split("=", 2))
                .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1]));
    }
}
