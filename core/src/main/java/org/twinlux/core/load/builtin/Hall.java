package org.twinlux.core.load.builtin;

import static java.lang.StrictMath.cos;
import static java.lang.StrictMath.sin;
import static org.twinlux.core.load.builtin.Kit.TAU;
import static org.twinlux.core.load.builtin.Kit.at;
import static org.twinlux.core.load.builtin.Kit.lathe;
import static org.twinlux.core.load.builtin.Kit.paint;

import org.joml.Vector3d;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.scene.Geometry;
import org.twinlux.core.scene.Material;
import org.twinlux.core.scene.Mesh;
import org.twinlux.core.scene.Quadric;
import org.twinlux.core.scene.Scene;
import org.twinlux.core.scene.Shape;
import org.twinlux.core.scene.Texture;
import org.twinlux.core.scene.Transform;

/**
 * A vaulted nave between two aisles, by night. It runs along +z in bays, each with a chandelier of five candles and two
 * wall lamps; the windows are its area lights. The camera looks at the first bays.
 */
final class Hall {
    private static final double BAY = 4;
    private static final double NAVE = 3.5;
    private static final double WALL = 7;
    private static final double SPRING = 3.2;
    private static final double EAVES = 5.4;

    /** Half the thickness of the arcades. */
    private static final double PIER = 0.3;

    private static final double VAULT = NAVE - PIER;
    private static final double ARCH = BAY / 2 - 0.35;
    private static final int CANDLES = 5;

    private static final Material STONE = paint(0.62, 0.56, 0.47);
    private static final Material PLASTER = paint(0.72, 0.69, 0.62);
    private static final Material OAK = paint(0.3, 0.16, 0.07);
    private static final Material IRON = paint(0.05, 0.05, 0.055);
    private static final Material[] CLOTHS = {paint(0.55, 0.06, 0.05), paint(0.07, 0.25, 0.3), paint(0.65, 0.42, 0.08)};

    private final Kit kit = new Kit();
    private final int bays;
    private final int detail;
    private final Mesh column;
    private final Mesh barrel;
    private final Mesh jug;
    private final Mesh banner;

    /** Triangles grow with the square of {@code detail}. */
    Hall(int bays, int detail) {
        this.bays = bays;
        this.detail = detail;
        column = lathe(
                12 * detail,
                detail,
                .44,
                0,
                .44,
                .2,
                .34,
                .3,
                .38,
                .38,
                .28,
                .48,
                .27,
                1.4,
                .23,
                2.55,
                .3,
                2.62,
                .24,
                2.7,
                .42,
                3.05);
        barrel = lathe(8 * detail, detail, .3, 0, .37, .25, .39, .5, .37, .75, .3, 1, .27, .97, .01, .97);
        jug = lathe(6 * detail, detail, .05, 0, .11, .1, .11, .18, .04, .28, .06, .36, .01, .33);
        banner = Surfaces.sheet(
                6 * detail,
                4 * detail,
                (u, v) ->
                        Vec3.of(u - .5, (2.3 - 0.7 * Math.abs(u - .5)) * (v - 1), .05 * (1 - v) * sin(2.5 * TAU * u)));
    }

    Scene scene() {
        shell();
        for (int bay = 0; bay <= bays; bay++) {
            frame(BAY * bay);
        }
        for (int bay = 0; bay < bays; bay++) {
            double z = BAY * (bay + 0.5);
            chandelier(z);
            aisle(at(0, 0, z, 0, 1), bay);
            aisle(at(0, 0, z, 180, 1), bay + 1);
            if (bay > 0) {
                table(at(bay % 2 == 0 ? 1.1 : -1.3, 0, z - 0.6, 0, 1), bay);
            }
        }
        kit.box("dais", Transform.IDENTITY, Vec3.of(0, -.1, 1.2), Vec3.of(4.4, .3, 2.6), STONE);
        kit.box("pedestal", Transform.IDENTITY, Vec3.of(0, .1, 1.2), Vec3.of(1, 1, .8), STONE);
        kit.add("knot", Surfaces.knot(48 * detail, 6 * detail), at(0, 1.9, 1.2, 0, .8), paint(0.75, 0.5, 0.12));
        return kit.scene(new Vector3d(-2.1, 1.8, 11.4), new Vector3d(1.4, 2.9, 0), 78);
    }

    /** The walls overlap a little, so that no light leaves at their joints. */
    private void shell() {
        double half = BAY * bays / 2;
        Texture tiles = new Texture.Checkerboard(
                Texture.of(Vec3.of(.55, .5, .42)), Texture.of(Vec3.of(.26, .13, .09)), Transform.scale(8, half + 1, 1));
        kit.add("floor", Mesh.RECTANGLE, level(0, 0, half, WALL + .05, half + .05, -90), new Material.Diffuse(tiles));
        Mesh vault = Surfaces.sheet(
                12 * detail,
                bays,
                (u, v) -> Vec3.of(
                        -VAULT * cos(Math.PI * u), EAVES + VAULT * sin(Math.PI * u), (2 * half + .1) * v - .05));
        kit.add("vault", vault, Transform.IDENTITY, paint(0.3, 0.38, 0.55));
        for (int turn = 0; turn < 2; turn++) {
            Transform side = at(0, 0, half, 180 * turn, 1);
            double aisle = (WALL - NAVE) / 2;
            kit.add(
                    "ceiling",
                    Mesh.RECTANGLE,
                    level(NAVE + aisle, EAVES, 0, aisle + .05, half + .05, 90).then(side),
                    PLASTER);
            kit.add(
                    "wall",
                    Mesh.RECTANGLE,
                    upright(half + .05, EAVES / 2 + .05)
                            .then(at(WALL, EAVES / 2, 0, -90, 1))
                            .then(side),
                    PLASTER);
            kit.add(
                    "end wall",
                    Mesh.RECTANGLE,
                    upright(WALL + .05, EAVES / 2 + .05)
                            .then(at(0, EAVES / 2, -half, 0, 1))
                            .then(side),
                    PLASTER);
            kit.add(
                    "gable",
                    Mesh.RECTANGLE,
                    upright(NAVE, VAULT / 2)
                            .then(at(0, EAVES + VAULT / 2 + .05, -half, 0, 1))
                            .then(side),
                    PLASTER);
            Transform rose = at(0, EAVES + .6, .02 - half, 0, 1.3).then(side);
            window(Quadric.DISK, rose);
            kit.add("tracery", Kit.ring(3 * detail, 12 * detail, .09, 1), rose, STONE);
            Mesh petal = Kit.ring(3 * detail, 8 * detail, .1, 1);
            for (int i = 0; i < 6; i++) {
                kit.add(
                        "tracery",
                        petal,
                        at(.64 * sin(TAU * i / 6), .64 * cos(TAU * i / 6), 0, 0, .32)
                                .then(rose),
                        STONE);
            }
        }
    }

    /** What stands between two bays. */
    private void frame(double z) {
        kit.add("rib", Kit.ring(3 * detail, 8 * detail, .05, .5), at(0, EAVES, z, 0, VAULT), STONE);
        for (int turn = 0; turn < 2; turn++) {
            Transform side = at(0, 0, z, 180 * turn, 1);
            kit.add("column", column, at(NAVE, 0, 0, 0, 1).then(side), STONE);
            kit.box("abacus", side, Vec3.of(NAVE, SPRING - .17, 0), Vec3.of(.9, .2, .9), STONE);
            kit.box("corbel", side, Vec3.of(VAULT, EAVES - .25, 0), Vec3.of(.45, .3, .45), STONE);
            kit.box("beam", side, Vec3.of((NAVE + WALL) / 2, EAVES - .3, 0), Vec3.of(WALL - NAVE + .1, .35, .3), OAK);
            kit.add(
                    "banner",
                    banner,
                    at(VAULT - .22, EAVES - .25, 0, -90, .8).then(side),
                    twoSided((int) (z / BAY) + turn));
        }
    }

    /** One bay of the aisle on the +x side of a frame. */
    private void aisle(Transform side, int variety) {
        Transform arcade = at(NAVE, 0, 0, -90, 1).then(side);
        Mesh spandrel = Surfaces.sheet(8 * detail + 2, 1, (u, v) -> {
                    Vec3 below = intrados(u);
                    return Vec3.of(below.x(), below.y() + v * (EAVES + .02 - below.y()), PIER);
                })
                .faceted();
        kit.add("spandrel", spandrel, arcade, STONE);
        kit.add("spandrel", spandrel, Transform.rotate(0, 1, 0, 180).then(arcade), STONE);
        Mesh soffit = Surfaces.sheet(8 * detail + 2, 1, (u, v) -> intrados(u).plus(Vec3.of(0, 0, PIER * (2 * v - 1))));
        kit.add("soffit", soffit.faceted(), arcade, STONE);

        kit.add("sconce", jug, at(WALL - .12, 2.2, 1.3, 0, 1.2).then(side), IRON);
        kit.lamp(point(side, WALL - .45, 2.9, 1.3), Vec3.of(2.6, 1.4, 0.55), 7);
        if (variety % 3 == 0) {
            Transform pane = at(WALL - .02, 3.3, -.4, -90, 1).then(side);
            window(Mesh.RECTANGLE, upright(.6, 1.1).then(pane));
            kit.box("mullion", pane, Vec3.of(0, -1.15, 0), Vec3.of(.08, 2.3, .12), STONE);
            kit.box("transom", pane, Vec3.of(0, .3, 0), Vec3.of(1.3, .08, .1), STONE);
            kit.box("sill", pane, Vec3.of(0, -1.22, 0), Vec3.of(1.5, .12, .4), STONE);
        }
        if (variety % 2 == 0) {
            for (int i = 0; i < 3; i++) {
                kit.add(
                        "barrel",
                        barrel,
                        at(WALL - .5 - .7 * (i % 2), 0, .45 * i - .9, 0, 1).then(side),
                        OAK);
            }
        } else {
            Material pine = paint(0.5, 0.34, 0.17);
            kit.box("crate", at(WALL - .8, 0, -.5, 12, 1).then(side), Vec3.ZERO, Vec3.all(1), pine);
            kit.box("crate", at(WALL - .75, .99, -.45, 40, .65).then(side), Vec3.ZERO, Vec3.all(1), pine);
            kit.add("amphora", jug, at(WALL - 1, 0, .8, 0, 3.2).then(side), paint(0.55, 0.22, 0.1));
        }
    }

    /** The lower edge of an arcade from one column's axis to the next: a level step, a half circle and a step. */
    private Vec3 intrados(double u) {
        double along = (u * (8 * detail + 2) - 1) / (8 * detail);
        return along < -1e-9 || along > 1 + 1e-9
                ? Vec3.of(Math.signum(along) * BAY / 2, SPRING, 0)
                : Vec3.of(-ARCH * cos(Math.PI * along), SPRING + ARCH * sin(Math.PI * along), 0);
    }

    private void chandelier(double z) {
        Transform hub = at(0, 4.3, z, 0, 1);
        kit.add(
                "chandelier",
                Kit.ring(2 * detail + 2, 10 * detail, .035, 1),
                Transform.rotate(1, 0, 0, 90).then(hub),
                IRON);
        kit.box("chain", hub, Vec3.ZERO, Vec3.of(.03, EAVES + VAULT - 4.28, .03), IRON);
        Mesh candle = lathe(4 * detail, 1, .01, 0, .07, .05, .025, .06, .025, .25, .002, .26);
        for (int i = 0; i < CANDLES; i++) {
            Transform arm =
                    Transform.rotate(0, 1, 0, 360.0 * i / CANDLES + 9 * z).then(hub);
            kit.box("spoke", arm, Vec3.of(.5, -.01, 0), Vec3.of(1, .02, .02), IRON);
            kit.add("candle", candle, at(1, 0, 0, 0, 1).then(arm), PLASTER);
            kit.lamp(point(arm, 1, .5, 0), Vec3.of(2.2, 1.6, 0.95), 9);
        }
    }

    private void table(Transform place, int variety) {
        kit.box("table", place, Vec3.of(0, .72, 0), Vec3.of(1, .07, 2.4), OAK);
        kit.box("runner", place, Vec3.of(0, .78, 0), Vec3.of(.4, .015, 2.42), CLOTHS[variety % CLOTHS.length]);
        for (int end = -1; end <= 1; end += 2) {
            kit.box("trestle", place, Vec3.of(0, -.01, .9 * end), Vec3.of(.7, .74, .1), OAK);
            kit.box("bench", place, Vec3.of(.85 * end, .4, 0), Vec3.of(.3, .06, 2.2), OAK);
            kit.box("leg", place, Vec3.of(.85 * end, -.01, .85), Vec3.of(.24, .42, .08), OAK);
            kit.box("leg", place, Vec3.of(.85 * end, -.01, -.85), Vec3.of(.24, .42, .08), OAK);
            kit.add("jug", jug, at(.05 * end, .79, .6 * end, 0, 1 + .2 * end).then(place), PLASTER);
        }
    }

    private void window(Geometry pane, Transform toWorld) {
        kit.shapes.add(Shape.of("window", pane, toWorld, IRON).emitting(Texture.of(Vec3.of(.45, .8, 1.7))));
    }

    private static Material twoSided(int cloth) {
        return new Material.TwoSided(CLOTHS[cloth % CLOTHS.length], CLOTHS[cloth % CLOTHS.length]);
    }

    private static Transform upright(double halfWidth, double halfHeight) {
        return Transform.scale(halfWidth, halfHeight, 1);
    }

    /** Faces up if {@code tilt} is -90, and down if it is 90. */
    private static Transform level(double x, double y, double z, double halfX, double halfZ, double tilt) {
        return upright(halfX, halfZ).then(Transform.rotate(1, 0, 0, tilt)).then(Transform.translate(x, y, z));
    }

    private static Vector3d point(Transform frame, double x, double y, double z) {
        return frame.matrix().transformPosition(new Vector3d(x, y, z));
    }
}
