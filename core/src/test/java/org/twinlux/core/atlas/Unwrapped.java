package org.twinlux.core.atlas;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.compile.Placement;
import org.twinlux.core.math.Var3;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.math.Warps;
import org.twinlux.core.scene.Quadric;
import org.twinlux.core.testing.D3;
import org.twinlux.core.testing.Stage;

/** A scene and its atlas, with the checks that every atlas must pass. */
record Unwrapped(CompiledScene scene, Atlas atlas) {
    /** A point of a surface, as a tracer reports it. */
    record Spot(int placement, int triangle, Vec3 local) {}

    /** With the camera 6 units up the z axis, looking down. */
    static Stage stage() {
        return new Stage().camera(new D3(0, 0, 6), new D3(0, 0, 0), 50).film(8, 8);
    }

    static Unwrapped of(Stage stage, int texels) {
        return of(stage.compile(), AtlasSettings.of(texels));
    }

    static Unwrapped of(CompiledScene scene, AtlasSettings settings) {
        Unwrapped unwrapped = new Unwrapped(scene, Atlas.of(scene, settings));
        unwrapped.checkLookups();
        unwrapped.checkLocations(settings.locations());
        return unwrapped;
    }

    /** The position, with the chart in z. */
    static Vec3 locate(AtlasMap map, Spot spot, boolean back) {
        Var3 local = new Var3();
        local.set(spot.local());
        Var3 position = new Var3();
        int chart = map.locate(spot.placement(), spot.triangle(), local, back, position);
        return new Vec3(position.x, position.y, chart);
    }

    /** Of a triangle in the world. */
    int chart(int triangle, boolean back) {
        return (int) locate(atlas.map(), new Spot(-1, triangle, new Vec3(0.3f, 0.3f, 0)), back)
                .z();
    }

    Vec3 corner(int triangle, int corner) {
        return locate(atlas.map(), new Spot(-1, triangle, new Vec3(corner % 2, corner >> 1, 0)), false);
    }

    long texelsOfChart(int chart) {
        return located().filter(texel -> atlas.charts()[texel] == chart).count();
    }

    long texelsOfPlacement(int placement) {
        return located()
                .filter(texel -> atlas.chartPlacements()[atlas.charts()[texel]] == placement)
                .count();
    }

    long fullCharts() {
        return Arrays.stream(atlas.map().kinds())
                .filter(kind -> kind == AtlasMap.FULL)
                .count();
    }

    private IntStream located() {
        return IntStream.range(0, atlas.charts().length).filter(texel -> atlas.locationCount(texel) > 0);
    }

    /** Every corner and a random point of each triangle, and many points of each quadric. */
    private List<Spot> spots() {
        Random random = new Random(1);
        List<Spot> spots = new ArrayList<>();
        for (int i = -1; i < scene.placements().size(); i++) {
            Placement placement = i < 0 ? null : scene.placements().get(i);
            if (placement instanceof Placement.Exact exact) {
                for (int n = 0; n < 500; n++) {
                    spots.add(new Spot(
                            i, -1, onQuadric(exact.quadric(), n < 50 ? 1 : random.nextFloat(), random.nextFloat())));
                }
                continue;
            }
            for (int triangle :
                    Sites.triangles(scene.trees().get(placement instanceof Placement.Copy c ? c.tree() : 0))) {
                float second = random.nextFloat();
                Vec3 inside = new Vec3(second, (1 - second) * random.nextFloat(), 0);
                for (Vec3 local : List.of(Vec3.ZERO, new Vec3(1, 0, 0), new Vec3(0, 1, 0), inside)) {
                    spots.add(new Spot(i, triangle, local));
                }
            }
        }
        return spots;
    }

    private static Vec3 onQuadric(Quadric quadric, float u, float v) {
        return switch (quadric) {
            case SPHERE -> Warps.sphere(u, v);
            case DISK -> Warps.disk(u, v);
            case CYLINDER -> Warps.circle(v, 1, u);
        };
    }

    /** Every tap that has weight is the chart's own, and has locations or a neighbour of the chart that has. */
    private void checkLookups() {
        List<Spot> strays = new ArrayList<>();
        for (Spot spot : spots()) {
            for (boolean back : new boolean[] {false, true}) {
                Vec3 at = locate(atlas.map(), spot, back);
                if (at.z() < 0 ? !back : !tapsAreSound(at)) {
                    strays.add(spot);
                }
            }
        }
        assertThat(strays).as("lookups that leave their chart").isEmpty();
    }

    private boolean tapsAreSound(Vec3 at) {
        int left = (int) Math.floor(at.x() - 0.5f);
        int top = (int) Math.floor(at.y() - 0.5f);
        return left >= 0
                && top >= 0
                && left + 1 < atlas.width()
                && top + 1 < atlas.height()
                && IntStream.range(0, 4).allMatch(tap -> {
                    int x = left + tap % 2;
                    int y = top + tap / 2;
                    boolean weightless = Math.max(Math.abs(x + 0.5f - at.x()), Math.abs(y + 0.5f - at.y())) >= 1;
                    return weightless || (owner(x, y) == (int) at.z() && canBeFilled(x, y));
                });
    }

    private boolean canBeFilled(int x, int y) {
        return IntStream.range(0, 9)
                .anyMatch(n -> owner(x + n % 3 - 1, y + n / 3 - 1) == owner(x, y)
                        && atlas.locationCount((y + n / 3 - 1) * atlas.width() + x + n % 3 - 1) > 0);
    }

    int owner(int x, int y) {
        return x < 0 || y < 0 || x >= atlas.width() || y >= atlas.height() ? -1 : atlas.charts()[y * atlas.width() + x];
    }

    /** Every location is looked up in its own texel; the few that are drawn in from around a disk, close by. */
    private void checkLocations(int most) {
        assertThat(located().filter(texel -> atlas.locationCount(texel) > most || !returnsTo(texel)))
                .as("texels whose locations lie elsewhere")
                .isEmpty();
    }

    private boolean returnsTo(int texel) {
        int chart = atlas.charts()[texel];
        int row = texel / atlas.width();
        Vec3 center = new Vec3(texel % atlas.width() + 0.5f, row + 0.5f, chart);
        return IntStream.range(atlas.firstLocations()[texel], atlas.firstLocations()[texel + 1])
                .mapToObj(i -> new Spot(
                        atlas.chartPlacements()[chart],
                        atlas.locationTriangles()[i],
                        Vec3.load(atlas.locationPoints(), 3 * i)))
                .allMatch(spot -> locate(atlas.map(), spot, chart % 2 == 1)
                                .minus(center)
                                .abs()
                                .max()
                        < (spot.triangle() < 0 ? 0.6 : 0.501));
    }
}
