package org.twinlux.core.atlas;

import static org.twinlux.core.atlas.AtlasMap.BURIED;
import static org.twinlux.core.atlas.AtlasMap.FULL;
import static org.twinlux.core.atlas.AtlasMap.HIDDEN;
import static org.twinlux.core.atlas.AtlasMap.NONE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.compile.Emitter;
import org.twinlux.core.compile.TriangleTable;
import org.twinlux.core.compile.View;
import org.twinlux.core.math.Cdf;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.math.Warps;
import org.twinlux.core.scene.Material;

/**
 * Decides which sides of surfaces can be seen or lit. Random walks from the camera and the lights leave
 * lookouts in the open space. A side is exposed if a short walk from it comes in sight of a lookout. Neither winding
 * nor watertightness matters, and shapes may run into each other.
 */
final class Sides {
    private static final int CAMERA_WALKS = 512;
    private static final int LIGHT_WALKS = 256;
    private static final int LOOKOUT_STEPS = 4;
    private static final int LOOKS_PER_SITE = 32;
    private static final int MAX_LOOKS = 1 << 17;

    /** Walks from a side: the least, and how many more it would get if it had all the scene's area. */
    private static final int MIN_WALKS = 8;

    private static final int SHARED_WALKS = 1 << 15;
    private static final int MAX_WALKS = 512;
    private static final int STEPS = 3;

    /** How far a point stays from its surface, relative to the size of its coordinates. */
    private static final double BACK_OFF = 2e-6;

    /** A point just off a surface, and the unit normal on its side; zero in mid-air. */
    private record Stand(Vector3dc point, Vector3dc normal) {}

    private final CompiledScene scene;
    private final List<Site> sites;

    /** The charts that rays from the camera meet. */
    private final BitSet inView = new BitSet();

    private final Sight sight;
    private final Vector3dc eye;
    private final List<Vector3dc> lookouts = new ArrayList<>();
    private final double viewDistance;

    Sides(CompiledScene scene, Sites found) {
        this.scene = scene;
        sites = found.all;
        sight = new Sight(scene);
        View view = scene.view(scene.source().film());
        eye = Sight.vector(view.frame().origin());
        SplittableRandom random = new SplittableRandom(0);
        List<Stand> looks = IntStream.range(0, CAMERA_WALKS)
                .mapToObj(_ -> look(view, random))
                .toList();
        List<Stand> seen = new ArrayList<>();
        for (Stand look : looks) {
            Stand stand =
                    step(look.point(), look.normal(), BACK_OFF * scene.bounds().radius());
            if (stand != null) {
                seen.add(stand);
            }
        }
        double[] distances = seen.stream()
                .mapToDouble(stand -> stand.point().distance(eye))
                .sorted()
                .toArray();
        viewDistance = distances.length == 0 ? scene.bounds().radius() : distances[distances.length / 2];
        seen.forEach(stand -> leaveLookouts(stand, random));
        List<Stand> lamps = lamps(random);
        for (int i = 0; i < Math.max(LIGHT_WALKS, lamps.size()); i++) {
            leaveLookouts(lamps.get(i % lamps.size()), random);
        }
        for (int i = 0; i < Math.min(LOOKS_PER_SITE * (long) sites.size(), MAX_LOOKS); i++) {
            markInView(look(view, random), found);
        }
    }

    /** Walks from a side can miss that a sliver of it shows. */
    private void markInView(Stand look, Sites found) {
        Sight.Meeting met = sight.cast(look.point(), look.normal());
        if (met != null && found.placements[2 * met.placement() + 3] < 0) {
            boolean clockwise = (scene.triangles().tag(met.triangle()) & TriangleTable.TAG_CLOCKWISE) != 0;
            boolean back = (met.normal().dot(look.normal()) > 0) != clockwise;
            inView.set(found.placements[2 * met.placement() + 2] + 2 * found.patches[met.triangle()] + (back ? 1 : 0));
        }
    }

    static boolean hasBack(Material material) {
        return material.contains(Material.TwoSided.class) || refracts(material);
    }

    static boolean letsLightThrough(Material material) {
        return material.contains(Material.Mask.class) || refracts(material);
    }

    private static boolean refracts(Material material) {
        return material.contains(Material.Translucent.class)
                || material.contains(Material.Dielectric.class)
                || material.contains(Material.ThinDielectric.class);
    }

    /** The median distance of what the camera sees. */
    double viewDistance() {
        return viewDistance;
    }

    /** By chart, as in {@link AtlasMap}. {@code areas} are by site. */
    int[] kinds(double[] areas, boolean bothSides) {
        double total = Arrays.stream(areas).sum();
        int[] kinds = new int[2 * sites.size()];
        IntStream.range(0, sites.size()).parallel().forEach(i -> {
            int walks = Math.min(MIN_WALKS + (int) (SHARED_WALKS * areas[i] / total), MAX_WALKS);
            System.arraycopy(judge(i, walks, bothSides), 0, kinds, 2 * i, 2);
        });
        return kinds;
    }

    /** The kinds of the front and the back. If neither is exposed, the more open one still gets its texels. */
    private int[] judge(int number, int walks, boolean bothSides) {
        Site site = sites.get(number);
        SplittableRandom random = new SplittableRandom(number);
        boolean twoSided = hasBack(site.part().material());
        if (twoSided && bothSides) {
            return new int[] {FULL, FULL};
        }
        Cdf triangles = byArea(site.patch());
        double back = inView.get(2 * number + 1) ? 1 : openness(site, triangles, true, walks, random);
        if (!twoSided) {
            return new int[] {FULL, back < 1 ? BURIED : NONE};
        }
        double front = inView.get(2 * number) ? 1 : openness(site, triangles, false, walks, random);
        return new int[] {front >= back ? FULL : HIDDEN, back > front || back == 1 ? FULL : HIDDEN};
    }

    /** 1 if the side is exposed. Otherwise less, and the more the farther its first steps go. */
    private double openness(Site site, Cdf triangles, boolean back, int walks, SplittableRandom random) {
        double room = 0;
        for (int walk = 0; walk < walks; walk++) {
            Stand stand = stand(site, triangles, back, random);
            for (int step = 0; step < STEPS && stand != null; step++) {
                if (sees(stand, eye) || sees(stand, lookouts.get(random.nextInt(lookouts.size())))) {
                    return 1;
                }
                Stand next = step + 1 < STEPS ? step(stand, random) : null;
                if (step == 0) {
                    room += next == null ? 1 : 1 - 1 / (1 + next.point().distance(stand.point()) / viewDistance);
                }
                stand = next;
            }
        }
        return room / (walks + 1);
    }

    private boolean sees(Stand stand, Vector3dc lookout) {
        return lookout.dot(stand.normal()) > stand.point().dot(stand.normal()) && sight.isClear(stand.point(), lookout);
    }

    /** A ray of the camera, as its origin and direction. */
    private static Stand look(View view, SplittableRandom random) {
        float x = view.left() - random.nextFloat() * view.width() * view.pitch();
        float y = view.top() - random.nextFloat() * view.height() * view.pitch();
        float span = view.spanAt(view.nearClip());
        Vec3 origin = view.frame().pointToWorld(new Vec3(x * span, y * span, view.nearClip()));
        Vec3 direction = view.frame().vectorToWorld(new Vec3(x * view.divergence(), y * view.divergence(), 1));
        return new Stand(Sight.vector(origin), Sight.vector(direction).normalize());
    }

    /** A point at each local light, and the camera, which may be turned. */
    private List<Stand> lamps(SplittableRandom random) {
        List<Stand> lamps = new ArrayList<>(List.of(new Stand(eye, new Vector3d())));
        for (Emitter emitter : scene.lights().emitters()) {
            if (emitter instanceof Emitter.Point point) {
                lamps.add(new Stand(Sight.vector(point.position()), new Vector3d()));
            } else if (emitter instanceof Emitter.Spot spot) {
                lamps.add(new Stand(Sight.vector(spot.frame().origin()), new Vector3d()));
            }
        }
        sites.stream()
                .filter(site -> site.part().light() >= 0)
                .forEach(site -> lamps.add(stand(site, byArea(site.patch()), false, random)));
        return lamps;
    }

    private void leaveLookouts(Stand start, SplittableRandom random) {
        Stand stand = start;
        for (int step = 0; step < LOOKOUT_STEPS && stand != null; step++) {
            lookouts.add(stand.point());
            stand = step(stand, random);
        }
    }

    private static Cdf byArea(Patch patch) {
        return Cdf.of(IntStream.range(0, patch.count())
                .mapToDouble(i -> patch.cross(i).length())
                .toArray());
    }

    private Stand stand(Site site, Cdf triangles, boolean back, SplittableRandom random) {
        int index = triangles.choose(random.nextInt());
        double root = Math.sqrt(random.nextDouble());
        double third = root * random.nextDouble();
        Vector3d point = site.toWorld().transformPosition(site.patch().point(index, root - third, third));
        Vector3d normal = site.normal(scene, index).mul(back ? -1 : 1);
        return new Stand(point.fma(clearance(point), normal), normal);
    }

    private @Nullable Stand step(Stand from, SplittableRandom random) {
        return step(from.point(), scatter(from, random), clearance(from.point()));
    }

    /** Backs off along the ray, which keeps the point in the space that the ray came through. */
    private @Nullable Stand step(Vector3dc origin, Vector3dc direction, double clearance) {
        Sight.Meeting meeting = sight.cast(origin, direction);
        if (meeting == null) {
            return null;
        }
        double t = Math.max(meeting.t() / 2, meeting.t() - clearance);
        return new Stand(
                origin.fma(t, direction, new Vector3d()),
                meeting.normal().mul(meeting.normal().dot(direction) > 0 ? -1 : 1));
    }

    private double clearance(Vector3dc point) {
        return BACK_OFF * (point.length() + viewDistance);
    }

    /** Cosine-distributed about the normal, or uniform in mid-air. */
    private static Vector3d scatter(Stand stand, SplittableRandom random) {
        return Sight.vector(Warps.sphere(random.nextFloat(), random.nextFloat()))
                .fma(1.001, stand.normal())
                .normalize();
    }
}
