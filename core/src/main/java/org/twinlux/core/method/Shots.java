package org.twinlux.core.method;

import static org.twinlux.core.InputException.require;

import org.jspecify.annotations.Nullable;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.compile.Motion;
import org.twinlux.core.compile.View;
import org.twinlux.core.scene.Film;
import org.twinlux.core.scene.Scene;

/** Follows a job's animation from frame to frame. */
public final class Shots {
    private final Job job;
    private final Film film;
    private @Nullable Shot last;

    /**
     * The scene in one frame, and the way back to the frame before. While nothing moves, frames share one shot, which
     * tells a twin that it may keep its tables.
     */
    public record Shot(
            CompiledScene scene, View view, View oldView, Motion motion, boolean cameraMoves, boolean thingsChange) {
        public static Shot of(CompiledScene before, CompiledScene scene, Film film) {
            Scene then = before.source();
            Scene now = scene.source();
            boolean same = then.shapes().equals(now.shapes())
                    && then.instances().equals(now.instances())
                    && then.lights().equals(now.lights());
            return new Shot(
                    scene,
                    scene.view(film),
                    before.view(film),
                    Motion.between(before, scene),
                    !then.camera().equals(now.camera()),
                    !same);
        }
    }

    public Shots(Job job, Film film) {
        require(job.firstStep() == 0, "frames build on each other, so a run begins with the first");
        this.job = job;
        this.film = film;
    }

    /** Cheapest in order. */
    @SuppressWarnings("ReferenceEquality") // a scene that has not moved is the same object
    public Shot at(int frame) {
        CompiledScene before = (last == null ? job.scene() : last.scene()).at(Math.max(frame - 1, 0));
        CompiledScene scene = before.at(frame);
        if (last == null || last.scene() != scene || before != scene || last.cameraMoves() || last.thingsChange()) {
            last = Shot.of(before, scene, film);
        }
        return last;
    }

    /** Whether the frame must ignore all earlier ones. */
    public boolean cutAt(int frame) {
        return frame == 0 || job.scene().source().animation().cutAt(frame);
    }
}
