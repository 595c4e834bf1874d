package org.twinlux.core.method;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import org.twinlux.core.scene.Scene;

/**
 * One twin of a rendering method. Implementations are found through {@link java.util.ServiceLoader}; the two twins of a
 * method share their name and their parameter record. Creating one must be cheap and load no native code.
 *
 * @param <P> a record whose components each carry a {@link Parameter}
 */
public interface Method<P extends Record> {
    String name();

    /** One line for {@code twinlux list}. */
    String summary();

    Backend backend();

    Class<P> parameters();

    Convergence convergence(P parameters);

    /**
     * A consistent method's bias after so many steps, up to a constant factor. With it a study can estimate the bias
     * that remains, so without it a consistent method cannot be a reference.
     */
    default OptionalDouble relativeBias(P parameters, int steps) {
        return OptionalDouble.empty();
    }

    /**
     * The scene as this method sees it, such as through pixel centres or with simpler materials. A reference for the
     * method must show that scene. A run needs no such preparation: it renders the same from either.
     */
    default Scene framing(Scene scene) {
        return scene;
    }

    /**
     * The defaults that differ where runs are compared: in a study's variants, {@code verify} and the goldens. They turn
     * off what the method would decide for itself, which could differ between the runs and pass for another's effect.
     */
    default Map<String, String> controls() {
        return Map.of();
    }

    /** Whether step n renders frame n of the scene's animation. Otherwise every step refines the job's one image. */
    default boolean stepsAreFrames() {
        return false;
    }

    /** The word after a number of steps, such as "spp", "passes" or "frames". */
    default String stepUnit() {
        return stepsAreFrames() ? "frames" : "spp";
    }

    /**
     * What a study can score beside the picture, by name, each with the settings that make this method its reference.
     * Those are laid over the defaults, so variants that give the same ones share a reference.
     *
     * @see Run#gauge
     */
    default Map<String, Map<String, String>> gauges(P parameters) {
        return Map.of();
    }

    /** Whether runs over separate ranges of steps average to the run over all of them. */
    boolean mergeable();

    /** Whether it can run with its defaults. If not, {@code verify} and the goldens cover it only on request. */
    default boolean hasDefaults() {
        return true;
    }

    /** The files that a run reads, beyond the scene's own and those that its parameters name. */
    default List<Path> inputs(P parameters, Scene scene) {
        return List.of();
    }

    /** The devices that this twin can run on, with the one that it will use first. */
    List<String> devices();

    /**
     * Prepares a run: uploads, compiles shaders and so on. None of that counts as the method's time.
     *
     * @throws org.twinlux.core.MachineException if there is no device for it
     */
    Run start(Job job, P parameters);

    enum Convergence {
        UNBIASED,
        CONSISTENT,
        BIASED
    }
}
