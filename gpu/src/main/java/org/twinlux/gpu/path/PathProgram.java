package org.twinlux.gpu.path;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.twinlux.core.compile.View;
import org.twinlux.core.guide.GuideField;
import org.twinlux.core.method.Job;
import org.twinlux.core.path.PathParameters;
import org.twinlux.core.path.PixelSums;
import org.twinlux.core.scene.Film;
import org.twinlux.gpu.scene.GpuScene;
import org.twinlux.gpu.scene.Layouts;
import org.twinlux.gpu.vulkan.Defines;
import org.twinlux.gpu.vulkan.Device;
import org.twinlux.gpu.vulkan.Kernel;
import org.twinlux.gpu.vulkan.Words;

/** A kernel that includes {@code path/path_tracer.glsl}, specialised to a scene and the switches, with that scene. */
public final class PathProgram implements AutoCloseable {
    public final Kernel kernel;

    private final Map<String, String> defines;
    private final Job job;

    private final GpuScene scene;
    private final View view;
    private final PathParameters parameters;

    /** {@code defines} holds the kernel's own, and gets the rest. */
    public PathProgram(Device device, String shader, Job job, PathParameters parameters, Defines defines) {
        this.job = job;
        this.parameters = parameters;
        view = job.scene().view(job.film());
        scene = new GpuScene(
                device,
                job.scene(),
                List.of(view.filter(), parameters.lightPicks(job.scene().lights())),
                defines);
        define(defines.set("LOOPS_MAY_BE_CUT", device.isSoftware()), parameters, job.allLayers());
        this.defines = defines.toMap();
        try {
            kernel = Kernel.compile(device, shader, this.defines);
        } catch (RuntimeException e) {
            scene.close();
            throw e;
        }
    }

    /** Those of the same kernel, if it were guided. */
    Map<String, String> guidedDefines() {
        Map<String, String> guided = new HashMap<>(defines);
        guided.put("GUIDING", "1");
        return guided;
    }

    /** Room for a {@code Path}, in a scene with masks. */
    static int pathWords(Job job) {
        return job.allLayers() ? 44 : 34;
    }

    /** Adds what the path tracer needs beyond the scene's defines. */
    public static void define(Defines defines, PathParameters parameters, boolean allLayers) {
        defines.constants("", PixelSums.class)
                .constants("GUIDE_", GuideField.class)
                .set("SUM_STRIDE", PixelSums.stride(allLayers))
                .set("BAND", SlotSums.BAND)
                .set("ALL_LAYERS", allLayers)
                .ordinals("DIRECT_", PathParameters.Direct.class)
                .set("DIRECT", parameters.direct())
                .setAll(Samplers.defines(parameters.sampler()))
                .set("PATIENCE", (float) parameters.roulettePatience())
                .set(
                        "SKY_BY_IMPORTANCE",
                        parameters.environmentSampling() == PathParameters.EnvironmentSampling.IMPORTANCE);
        if (parameters.picksByTree()) {
            defines.set("LIGHT_TREE", true);
        }
        if (parameters.guide().always()) {
            defines.set("GUIDING", true);
        }
    }

    /** The words of {@code PATH_ARGUMENTS}. */
    public Words arguments() {
        return arguments(scene, view, parameters);
    }

    /** The same for a film with the job's filter, and with the address of a guide's tables. */
    Words arguments(Film film, long guide) {
        return arguments(scene, film.equals(job.film()) ? view : job.scene().view(film), parameters, guide, 0);
    }

    /** The same, for a scene that was uploaded with the view's filter and the light picks. */
    public static Words arguments(GpuScene scene, View view, PathParameters parameters) {
        return arguments(scene, view, parameters, 0, 0);
    }

    /** The same, with the addresses of a guide's and a cache's tables. */
    public static Words arguments(GpuScene scene, View view, PathParameters parameters, long guide, long cache) {
        Words words = scene.arguments();
        Layouts.add(words, view);
        return words.add(parameters.maxDepth())
                .add(parameters.roulette() ? parameters.rouletteFrom() : Integer.MAX_VALUE)
                .add(guide)
                .add(cache);
    }

    @Override
    public void close() {
        kernel.close();
        scene.close();
    }
}
