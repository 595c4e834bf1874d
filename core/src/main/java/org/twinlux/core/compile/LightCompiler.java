package org.twinlux.core.compile;

import static java.lang.Math.PI;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.image.Texels;
import org.twinlux.core.math.Cdf;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.scene.Light;
import org.twinlux.core.scene.Quadric;
import org.twinlux.core.scene.Scene;
import org.twinlux.core.scene.Shape;
import org.twinlux.core.scene.Texture;
import org.twinlux.core.scene.Transform;

/** Makes the {@link LightTable} of any frame of one scene: first its emitting shapes, then its other lights. */
final class LightCompiler {
    private final Space space;
    private final TriangleTable triangles;
    private final List<Lamp> lamps;
    private final Map<Lamp, Areas> stillAreas = new ConcurrentHashMap<>();
    private @Nullable SkyTables unscaledSky;
    private @Nullable SkyTables lastSky;
    private float lastScale;
    private int @Nullable [] treeLinks;

    /** An emitting shape, the range of its triangles if it is a mesh, and its placement or -1. */
    record Lamp(int shape, int start, int end, int placement) {}

    private record Areas(Cdf cdf, double sum) {
        static Areas of(Lamp lamp, IntToDoubleFunction area) {
            double[] areas =
                    IntStream.range(lamp.start(), lamp.end()).mapToDouble(area).toArray();
            return new Areas(Cdf.of(areas), Arrays.stream(areas).sum());
        }
    }

    /** The flux is {@code measure} times the colour's luminance. */
    private record Entry(Emitter emitter, double measure, Vec3 color) {}

    LightCompiler(Space space, TriangleTable triangles, List<Lamp> lamps) {
        this.space = space;
        this.triangles = triangles;
        this.lamps = lamps.stream().sorted(Comparator.comparingInt(Lamp::shape)).toList();
    }

    /** {@code crossSection} is the area of the disk that the scene's bounding sphere presents. */
    LightTable table(Scene scene, List<Placement> placements, double crossSection) {
        List<Entry> entries = new ArrayList<>();
        for (Lamp lamp : lamps) {
            Shape shape = scene.shapes().get(lamp.shape());
            Texture radiance = Objects.requireNonNull(shape.radiance());
            entries.add(
                    shape.geometry() instanceof Quadric quadric
                            ? quadric(radiance, shape, quadric, lamp.placement())
                            : mesh(radiance, lamp, placements));
        }
        int sky = -1;
        for (Light light : scene.lights()) {
            sky = light instanceof Light.Sky ? entries.size() : sky;
            entries.add(other(light, crossSection));
        }
        List<Emitter> emitters = entries.stream().map(Entry::emitter).toList();
        double[] powers = entries.stream()
                .mapToDouble(entry -> entry.measure() * entry.color().luminance())
                .toArray();
        return new LightTable(
                emitters, powers, sky, tree(new LightLeaves(triangles, placements, crossSection), emitters, powers));
    }

    /** The frame that was compiled first decides the links, and the others only fit the bounds. */
    private synchronized LightTree tree(LightLeaves bounder, List<Emitter> emitters, double[] powers) {
        int runLength = LightLeaves.runLength(emitters);
        List<LightLeaves.Leaf> leaves = bounder.of(emitters, powers, runLength);
        if (treeLinks == null) {
            treeLinks = LightClusters.links(leaves);
        }
        return LightTree.fitted(treeLinks, leaves, emitters.size(), runLength);
    }

    private Entry mesh(Texture radiance, Lamp lamp, List<Placement> placements) {
        Areas areas = lamp.placement() < 0
                ? stillAreas.computeIfAbsent(lamp, _ -> Areas.of(lamp, triangles::area))
                : Areas.of(
                        lamp,
                        i -> triangles.area(i, placements.get(lamp.placement()).frame()));
        return new Entry(
                new Emitter.MeshArea(radiance, lamp.start(), areas.cdf(), (float) areas.sum(), lamp.placement()),
                PI * areas.sum(),
                radiance.mean());
    }

    private static Entry quadric(Texture radiance, Shape shape, Quadric quadric, int placement) {
        Vector3d x = shape.toWorld().column(0);
        Vector3d y = shape.toWorld().column(1);
        Vector3d z = shape.toWorld().column(2);
        double xy = x.cross(y, new Vector3d()).length();
        double upright =
                x.cross(z, new Vector3d()).length() + y.cross(z, new Vector3d()).length();
        double determinant = Math.abs(shape.toWorld().determinant());
        double ownArea = switch (quadric) {
            case SPHERE -> 4 * PI;
            case DISK -> PI;
            case CYLINDER -> 2 * PI;
        };
        // Exact unless a sphere or a cylinder is squashed, and then it only guides the choice of light.
        double stretch = switch (quadric) {
            case SPHERE -> (xy + upright) / 3;
            case DISK -> xy;
            case CYLINDER -> upright / 2;
        };
        double radius = Math.cbrt(determinant);
        boolean round = quadric == Quadric.SPHERE
                && !shape.flipNormals()
                && shape.toWorld().keepsAngles(1e-5);
        float density = (float) (1 / (ownArea * determinant));
        return new Entry(
                new Emitter.QuadricArea(radiance, placement, round ? (float) radius : 0, density),
                PI * ownArea * stretch,
                radiance.mean());
    }

    private Entry other(Light light, double crossSection) {
        return switch (light) {
            case Light.Point(var position, var intensity, var range) ->
                new Entry(new Emitter.Point(space.point(position), intensity, range), 4 * PI, intensity);
            case Light.Spot spot -> spot(spot);
            case Light.Directional(var direction, var irradiance) -> {
                Vector3d d = direction.normalize(-1, new Vector3d());
                yield new Entry(new Emitter.Directional(Vec3.of(d.x, d.y, d.z), irradiance), crossSection, irradiance);
            }
            case Light.Constant(var radiance) ->
                new Entry(new Emitter.ConstantSky(radiance), 4 * PI * crossSection, radiance);
            case Light.Environment(var texels, var scale, var toWorld) -> skyMap(texels, scale, toWorld, crossSection);
        };
    }

    private Entry spot(Light.Spot spot) {
        double beam = Math.toRadians(spot.beamWidth());
        double cutoff = Math.toRadians(spot.cutoffAngle());
        Emitter emitter = new Emitter.Spot(
                space.frame(spot.toWorld()),
                spot.intensity(),
                (float) beam,
                (float) cutoff,
                (float) Math.tan(cutoff),
                spot.projection(),
                spot.range());
        return new Entry(
                emitter,
                2 * PI * (1 - Math.cos((beam + cutoff) / 2)),
                spot.intensity().times(spot.projection().mean()));
    }

    private synchronized Entry skyMap(Texels source, float scale, Transform toWorld, double crossSection) {
        if (unscaledSky == null) {
            unscaledSky = SkyTables.of(source);
        }
        if (lastSky == null || scale != lastScale) {
            lastSky = unscaledSky.scaled(scale);
            lastScale = scale;
        }
        return new Entry(
                new Emitter.SkyMap(space.frame(toWorld), lastSky), scale * lastSky.integral() * crossSection, Vec3.ONE);
    }
}
