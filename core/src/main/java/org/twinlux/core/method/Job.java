package org.twinlux.core.method;

import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.scene.Animation;
import org.twinlux.core.scene.Film;

/**
 * What a run renders.
 *
 * @param scene at rest, which is what a method renders if its steps are not frames
 * @param firstStep where in the random stream to begin; only a mergeable method accepts one above 0
 * @param threads how many CPU threads it may use, which never changes the image
 * @param allLayers whether to keep the layers that cost time, beyond colour and variance
 * @param animation how the scene changes from frame to frame
 */
public record Job(
        CompiledScene scene, Film film, Seed seed, int firstStep, int threads, boolean allLayers, Animation animation) {
    /** Colour and variance from step 0, on all cores. */
    public static Job of(CompiledScene scene, Film film, Seed seed) {
        return new Job(scene, film, seed, 0, Runtime.getRuntime().availableProcessors(), false, Animation.STILL);
    }

    public Job withSeed(Seed seed) {
        return new Job(scene, film, seed, firstStep, threads, allLayers, animation);
    }

    public Job withFirstStep(int firstStep) {
        return new Job(scene, film, seed, firstStep, threads, allLayers, animation);
    }

    public Job withThreads(int threads) {
        return new Job(scene, film, seed, firstStep, threads, allLayers, animation);
    }

    public Job withAllLayers() {
        return new Job(scene, film, seed, firstStep, threads, true, animation);
    }

    public Job withAnimation(Animation animation) {
        return new Job(scene, film, seed, firstStep, threads, allLayers, animation);
    }

    public CompiledScene sceneAt(int frame) {
        return scene.moved(animation.at(scene.source(), frame));
    }
}
