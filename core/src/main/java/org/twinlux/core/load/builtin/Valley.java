package org.twinlux.core.load.builtin;

import static java.lang.StrictMath.cos;
import static java.lang.StrictMath.exp;
import static java.lang.StrictMath.hypot;
import static java.lang.StrictMath.sin;
import static org.twinlux.core.load.builtin.Kit.at;
import static org.twinlux.core.load.builtin.Kit.lathe;
import static org.twinlux.core.load.builtin.Kit.paint;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.joml.Vector3d;
import org.twinlux.core.image.Texels;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.scene.Instance;
import org.twinlux.core.scene.Light;
import org.twinlux.core.scene.Material;
import org.twinlux.core.scene.Mesh;
import org.twinlux.core.scene.Scene;
import org.twinlux.core.scene.Texture;
import org.twinlux.core.scene.Transform;

/**
 * A village among wooded hills, under a low sun. A road winds along z, past a pagoda, between two rows of stone lanterns
 * of short range. Lanterns, houses and trees are instances.
 */
final class Valley {
    private static final double HALF_WIDTH = 45;
    private static final double LANTERN_STEP = 2.4;
    private static final Vector3d PAGODA = new Vector3d(-9, 0, -22);

    private static final Material STONE = paint(0.5, 0.48, 0.44);
    private static final Material PLASTER = paint(0.78, 0.73, 0.62);
    private static final Material TIMBER = paint(0.2, 0.1, 0.05);
    private static final Material LACQUER = paint(0.58, 0.08, 0.04);
    private static final Material TILES = paint(0.13, 0.17, 0.21);

    private final Kit kit = new Kit();
    private final Random random = new Random(1);
    private final List<Vector3d> buildings = new ArrayList<>(List.of(PAGODA));
    private final int lanterns;
    private final int detail;

    /** The far and the near end, in z. The camera looks at the far part. */
    private final double far = -62;

    private final double near;

    Valley(int lanterns, int detail) {
        this.lanterns = lanterns;
        this.detail = detail;
        near = far + 22 + LANTERN_STEP * lanterns / 2;
    }

    Scene scene() {
        ground();
        pagoda();
        lanterns();
        houses();
        trees();
        kit.lights.add(new Light.Directional(new Vector3d(-0.8, -0.36, -0.3), Vec3.of(2.3, 1.35, 0.7)));
        kit.lights.add(new Light.Environment(Generated.dusk(), 1, Transform.IDENTITY));
        return kit.scene(new Vector3d(7, 9, 24), new Vector3d(-2, 4.5, -20), 62);
    }

    private static double road(double z) {
        return 5 * sin(z / 11) + 2 * sin(z / 29 + 1);
    }

    private double height(double x, double z) {
        double slope = Math.max(Math.abs(x) - 17, 0) / (HALF_WIDTH - 17);
        double head = exp(-(z - far) * (z - far) / 220);
        double hills =
                1 + .3 * sin(x / 7 + 2 * sin(z / 17)) + .2 * sin(z / 6 + x / 9) + .06 * sin(x / 2) * cos(z / 2.6);
        return (11 * slope * slope * (3 - 2 * slope) + 13 * head) * hills + .25 * sin(x / 5) * sin(z / 7);
    }

    private Transform standing(double x, double z, double degrees, double size) {
        return at(x, height(x, z), z, degrees, size);
    }

    private void ground() {
        double length = near - far;
        Mesh terrain = Surfaces.sheet(24 * detail, (int) (length * detail / 4), (u, v) -> {
            double x = HALF_WIDTH * (2 * u - 1);
            double z = near - length * v;
            return Vec3.of(x, height(x, z), z);
        });
        Texels colors = Generated.paint(512, true, (u, v) -> {
            double x = HALF_WIDTH * (2 * u - 1);
            double z = near - length * v;
            float dry = (float) (.5 + .3 * sin(x / 3 + 2 * sin(z / 4)) + .2 * sin(z / 2.3 + x));
            return Vec3.of(.12, .22, .05)
                    .mix(Vec3.of(.25, .28, .08), dry)
                    .mix(Vec3.of(.3, .27, .22), Generated.step(8, 15, height(x, z)))
                    .mix(
                            Vec3.of(.52, .43, .31),
                            Generated.step(1.7, 1.3, Math.abs(x - road(z))) * Generated.step(far + 12, far + 18, z));
        });
        Texture map =
                new Texture.Bitmap(colors, Texture.Interpolation.BILINEAR, Texture.Wrap.CLAMP, Transform.IDENTITY);
        kit.add("ground", terrain, Transform.IDENTITY, new Material.Diffuse(map));
    }

    /** Square, with eaves at (+-1, 0, +-1) and its tip at height 1. */
    private static void roof(Kit into, Transform toWorld) {
        Mesh pyramid = lathe(4, 1, .01, 0, 1.414, 0, 1.414, .05, .9, .25, .45, .58, .01, 1);
        into.add("roof", pyramid.faceted(), Transform.rotate(0, 1, 0, 45).then(toWorld), TILES);
    }

    private void pagoda() {
        Transform site = standing(PAGODA.x, PAGODA.z, 20, 1);
        kit.box("terrace", site, Vec3.of(0, -1, 0), Vec3.of(9, 1.8, 9), STONE);
        for (int storey = 0; storey < 5; storey++) {
            double half = 2.6 - .35 * storey;
            double y = .79 + 2.6 * storey;
            kit.box("storey", site, Vec3.of(0, y, 0), Vec3.of(2 * half, 2.1, 2 * half), PLASTER);
            roof(
                    kit,
                    Transform.scale(half + 1.6, 2, half + 1.6)
                            .then(Transform.translate(0, y + 2, 0))
                            .then(site));
            for (int post = 0; post < 12; post++) {
                Transform side = Transform.rotate(0, 1, 0, 90 * (post % 4)).then(site);
                kit.box(
                        "post",
                        side,
                        Vec3.of(half, y - .01, half * (post % 3 * 2 / 3.0 - 1)),
                        Vec3.of(.3, 2.05, .3),
                        LACQUER);
            }
        }
        kit.add(
                "finial",
                lathe(6 * detail, 1, .2, 0, .1, 1, .3, 1.2, .08, 1.4, .01, 3),
                at(0, 14.6, 0, 0, 1).then(site),
                paint(.7, .5, .12));
    }

    private void lanterns() {
        Kit lantern = new Kit();
        Mesh post = lathe(4 * detail + 2, 1, .24, -.3, .22, .12, .1, .2, .08, .6, .17, .72, .17, .8, .01, .9);
        lantern.add("lantern", post, Transform.IDENTITY, STONE);
        Instance.Group group = lantern.group();
        for (int i = 0; i < lanterns; i++) {
            double z = far + 20 + LANTERN_STEP * i / 2;
            double x = road(z) + (i % 2 == 0 ? 2.1 : -2.1);
            kit.instances.add(new Instance(group, standing(x, z, 360 * random.nextDouble(), 1)));
            kit.lamp(new Vector3d(x, height(x, z) + 1.5, z), Vec3.of(4, 2, 0.6), 3.5);
        }
    }

    private void houses() {
        Kit house = new Kit();
        Transform here = Transform.IDENTITY;
        house.box("plinth", here, Vec3.of(0, -1, 0), Vec3.of(5.4, 1.4, 4.2), STONE);
        house.box("walls", here, Vec3.of(0, .39, 0), Vec3.of(5, 2.3, 3.8), PLASTER);
        house.box("doors", here, Vec3.of(0, .38, 0), Vec3.of(1, 1.8, 3.9), LACQUER);
        house.box("shutters", here, Vec3.of(0, 1.3, 0), Vec3.of(5.1, .8, 1.4), TIMBER);
        for (int post = 0; post < 8; post++) {
            Vec3 base = Vec3.of(2.5 * (post % 4 * 2 / 3.0 - 1), .37, post < 4 ? 1.9 : -1.9);
            house.box("post", here, base, Vec3.of(.18, 2.3, .18), TIMBER);
        }
        roof(house, Transform.scale(3.5, 2.1, 2.9).then(Transform.translate(0, 2.6, 0)));
        Instance.Group group = house.group();
        for (int i = 0; far + 28 + 5.5 * i < near - 5; i++) {
            double z = far + 28 + 5.5 * i;
            double x = road(z) + (i % 2 == 0 ? 1 : -1) * (7.5 + 2 * random.nextDouble());
            if (isFree(x, z, 9)) {
                buildings.add(new Vector3d(x, 0, z));
                kit.instances.add(new Instance(
                        group, standing(x, z, 70 + 40 * random.nextDouble(), .85 + .3 * random.nextDouble())));
            }
        }
    }

    private void trees() {
        List<Instance.Group> kinds = List.of(pine(paint(.05, .15, .06)), pine(paint(.09, .19, .05)), cherry());
        for (int planted = 0; planted < 2 * lanterns; ) {
            double x = (HALF_WIDTH - 2) * (2 * random.nextDouble() - 1);
            double z = far + 2 + (near - far - 4) * random.nextDouble();
            if (Math.abs(x - road(z)) > 4.5 && isFree(x, z, 5.5) && hypot(x - 7, z - 24) > 14) {
                Instance.Group kind = kinds.get(Math.abs(x) < 19 && z > far + 22 ? 2 : planted % 2);
                kit.instances.add(
                        new Instance(kind, standing(x, z, 360 * random.nextDouble(), .7 + .6 * random.nextDouble())));
                planted++;
            }
        }
    }

    private boolean isFree(double x, double z, double distance) {
        return buildings.stream().allMatch(building -> building.distance(x, 0, z) > distance);
    }

    private Instance.Group pine(Material needles) {
        Kit tree = trunk();
        for (int tier = 0; tier < 3; tier++) {
            Mesh cone = lathe(4 * detail + 4, 1, .01, .3, 1.6, 0, .6, 1.3, .01, 2.8);
            tree.add("needles", cone.faceted(), at(0, 1.1 + 1.4 * tier, 0, 40 * tier, 1 - .22 * tier), needles);
        }
        return tree.group();
    }

    private Instance.Group cherry() {
        Kit tree = trunk();
        Mesh crown = lathe(2 * detail + 5, 1, .01, -.7, .7, -.55, 1, -.1, .9, .4, .5, .75, .01, .85)
                .faceted();
        for (int i = 0; i < 3; i++) {
            tree.add(
                    "blossom",
                    crown,
                    at(.7 * sin(2.1 * i), 2.1 + .35 * i, .7 * cos(2.1 * i), 25 * i, 1.15 - .1 * i),
                    paint(.8, .42, .48));
        }
        return tree.group();
    }

    private static Kit trunk() {
        Kit tree = new Kit();
        tree.add("trunk", lathe(6, 1, .24, -.6, .13, 2.2), Transform.IDENTITY, TIMBER);
        return tree;
    }
}
