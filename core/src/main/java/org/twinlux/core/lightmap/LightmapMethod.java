package org.twinlux.core.lightmap;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.twinlux.core.method.Method;
import org.twinlux.core.method.Parameters;
import org.twinlux.core.scene.Scene;

/** Progressive light maps (Apers et al. 2019), as the harness sees either twin. One step is one iteration. */
public abstract class LightmapMethod implements Method<LightmapParameters> {
    /** The gauge of the visible texels. */
    static final String TEXELS = "texels";

    /** What decides the atlas, its visible texels and their true values. */
    private static final List<String> SUBJECT = List.of(
            "texels",
            "locations",
            "tries",
            "padding",
            "both-sides",
            "drop-buried",
            "moving",
            "bake-emitters",
            "max-depth",
            "view-stride");

    @Override
    public String name() {
        return "lightmap";
    }

    @Override
    public String summary() {
        return "progressive light-map baker, seen through the camera";
    }

    @Override
    public Class<LightmapParameters> parameters() {
        return LightmapParameters.class;
    }

    @Override
    public Convergence convergence(LightmapParameters parameters) {
        return Convergence.BIASED;
    }

    @Override
    public boolean stepsAreFrames() {
        return true;
    }

    @Override
    public String stepUnit() {
        return "iterations";
    }

    @Override
    public boolean mergeable() {
        return false;
    }

    @Override
    public Scene framing(Scene scene) {
        return Reduction.of(scene);
    }

    /** The truth of the visible texels is the solver with nothing that biases it. */
    @Override
    public Map<String, Map<String, String>> gauges(LightmapParameters parameters) {
        Map<String, String> truth = new LinkedHashMap<>(Parameters.settings(parameters));
        truth.keySet().retainAll(SUBJECT);
        truth.put("scored-only", "true");
        truth.put("culling", "false");
        truth.put("caches", "false");
        truth.put("denoise", "0");
        return Map.of(TEXELS, truth);
    }
}
