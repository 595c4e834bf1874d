package org.twinlux.core.lightmap;

import static org.twinlux.core.InputException.require;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.twinlux.core.atlas.Atlas;
import org.twinlux.core.atlas.AtlasMap;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.compile.Movers;
import org.twinlux.core.method.Job;
import org.twinlux.core.scene.Scene;
import org.twinlux.core.scene.Shape;
import org.twinlux.core.scene.Track;

/** Keeps the {@link Setting} up with a scene that changes, and says what was edited. The atlas stays that of frame 0. */
@SuppressWarnings("ReferenceEquality") // what has not changed is the same object
final class Editor {
    private final Job job;
    private final LightmapParameters parameters;
    private final int samplesAtOnce;
    private final Unwrapped first;
    private final Atlas atlas;
    private final AtlasMap shownMap;
    private final ProbeGrid grid;
    private final Movers shownMovers;
    private final Movers bakedMovers;
    private Atlas cacheAtlas;
    private Unwrapped scenes;
    private Setting setting;
    private double hashSeconds;

    Editor(Job job, LightmapParameters parameters, int samplesAtOnce) {
        this.job = job;
        this.parameters = parameters;
        this.samplesAtOnce = samplesAtOnce;
        first = Unwrapped.of(job.scene());
        scenes = first;
        atlas = first.atlas(parameters.maps().atlas(job.film(), 1));
        cacheAtlas = cacheAtlas(parameters.caches().cacheResolution());
        shownMap = atlas.lentTo(first.proxies, first.full);
        grid = ProbeGrid.around(first.proxies, parameters.maps().probes());
        List<Track> tracks = movingTracks(first.full.source());
        require(
                tracks.isEmpty() || grid.count() > 0,
                "without probes nothing lights the objects that move: set probes, or moving=edit");
        shownMovers = Movers.of(first.full, tracks);
        bakedMovers = Movers.of(first.proxies, tracks);
        setting = rebuilt(first.full, 0);
    }

    Setting setting() {
        return setting;
    }

    /** The time spent on light hashes since the last call. */
    double takeHashSeconds() {
        double seconds = hashSeconds;
        hashSeconds = 0;
        return seconds;
    }

    Set<Edit> goTo(int frame) {
        Scenery shown = setting.shown();
        CompiledScene now = shown.scene().at(frame);
        return now == shown.scene() ? Set.of() : show(now, frame);
    }

    Set<Edit> replace(Scene scene, int frame) {
        if (!cast(scene).equals(cast(job.scene().source()))) {
            throw new IllegalArgumentException("an edit must keep the scene's geometry, groups, lights and animation");
        }
        scenes = new Unwrapped(job.scene(), scene);
        return show(scenes.full.at(frame), frame);
    }

    Set<Edit> resizeCaches(double resolution, int frame) {
        Atlas before = cacheAtlas;
        cacheAtlas = cacheAtlas(resolution);
        setting = rebuilt(setting.shown().scene(), frame);
        return cacheAtlas == before ? Set.of() : Set.of(Edit.CACHE_RESOLUTION);
    }

    private Set<Edit> show(CompiledScene now, int frame) {
        Scenery shown = setting.shown();
        Set<Edit> edits = Edit.between(shown.scene().source(), now.source(), shownMovers);
        setting = edits.isEmpty() && now.triangles() == shown.scene().triangles()
                ? setting(setting.baked(), new Scenery(now, shownMap, shown.lights(), shown.grid(), shown.moving()))
                : rebuilt(now, frame);
        return edits;
    }

    private Setting rebuilt(CompiledScene full, int frame) {
        boolean ownProxies = scenes.proxies != scenes.full;
        CompiledScene proxies = ownProxies ? scenes.proxies.at(frame) : full;
        long began = System.nanoTime();
        LightHash lights = LightHash.of(proxies, parameters.lighting());
        hashSeconds += 1e-9 * (System.nanoTime() - began);
        return setting(
                new Scenery(
                        bakedMovers.hiddenIn(proxies),
                        cacheAtlas.map(),
                        lights,
                        grid.moved(first.proxies.space(), proxies.space()),
                        bakedMovers.placements()),
                new Scenery(
                        full,
                        shownMap,
                        ownProxies ? LightHash.of(full, parameters.lighting()) : lights,
                        grid.moved(first.proxies.space(), full.space()),
                        shownMovers.placements()));
    }

    private Setting setting(Scenery baked, Scenery shown) {
        return new Setting(
                parameters, atlas, cacheAtlas, baked, shown, shown.scene().view(job.film()), samplesAtOnce);
    }

    private Atlas cacheAtlas(double resolution) {
        return parameters.caches().caches() ? first.atlas(parameters.maps().atlas(job.film(), resolution)) : atlas;
    }

    /** An emitter stays in the bake, since its light does. */
    private List<Track> movingTracks(Scene scene) {
        return scene.animation().tracks().stream()
                .filter(track ->
                        parameters.maps().moving() == LightmapParameters.Moving.VOLUME && track.movesSurfaces())
                .filter(track -> track.kind() != Track.Kind.SHAPE
                        || scene.shapes().get(track.index()).radiance() == null)
                .toList();
    }

    /** What the atlas's numbering rests on. */
    private static List<?> cast(Scene scene) {
        return List.of(
                Stream.concat(
                                Stream.of(scene.shapes()),
                                scene.instances().stream().map(i -> i.group().shapes()))
                        .map(shapes -> shapes.stream().map(Shape::geometry).toList())
                        .toList(),
                scene.lights().size(),
                scene.animation());
    }
}
