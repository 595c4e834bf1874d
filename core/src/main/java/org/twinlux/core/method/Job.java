package org.twinlux.core.method;

import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.scene.Film;

/**
 * What a run renders.
 *
 * @param scene at frame 0, which is what a method renders unless {@link Method#stepsAreFrames}
 * @param firstStep where in the random stream to begin; only a mergeable method accepts one above 0
 * @param threads how many CPU threads it may use, which never changes the image
 * @param allLayers whether to keep the layers that cost time, beyond colour and variance
 */
public record Job(CompiledScene scene, Film film, Seed seed, int firstStep, int threads, boolean allLayers) {
    /** Colour and variance from step 0, on all cores. */
    public static Job of(CompiledScene scene, Film film, Seed seed) {
        return new Job(scene, film, seed, 0, Runtime.getRuntime().availableProcessors(), false);
    }

    public Job withSeed(Seed seed) {
        return new Job(scene, film, seed, firstStep, threads, allLayers);
    }

    public Job withFirstStep(int firstStep) {
        return new Job(scene, film, seed, firstStep, threads, allLayers);
    }

    public Job withThreads(int threads) {
        return new Job(scene, film, seed, firstStep, threads, allLayers);
    }

    public Job withAllLayers() {
        return new Job(scene, film, seed, firstStep, threads, true);
    }

    /** The scene as it stands in a frame. */
    public CompiledScene sceneAt(int frame) {
        return scene.at(frame);
    }

    /** The job of rendering one frame as a scene that stands still. Its trees are not built again. */
    public Job frozenAt(int frame) {
        return new Job(scene.frozenAt(frame), film, seed, firstStep, threads, allLayers);
    }
}
