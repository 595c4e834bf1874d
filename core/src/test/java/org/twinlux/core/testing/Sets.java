package org.twinlux.core.testing;

import static org.twinlux.core.testing.Palette.WHITE;
import static org.twinlux.core.testing.Palette.beckmann;
import static org.twinlux.core.testing.Palette.diffuse;
import static org.twinlux.core.testing.Palette.ggx;
import static org.twinlux.core.testing.Palette.glass;
import static org.twinlux.core.testing.Palette.gold;
import static org.twinlux.core.testing.Palette.plastic;
import static org.twinlux.core.testing.Palette.rgb;
import static org.twinlux.core.testing.Stage.at;
import static org.twinlux.core.testing.Stage.facingDown;

import java.util.List;
import org.joml.Vector3d;
import org.twinlux.core.image.Texels;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.scene.Camera;
import org.twinlux.core.scene.Film;
import org.twinlux.core.scene.Filter;
import org.twinlux.core.scene.Geometry;
import org.twinlux.core.scene.Instance;
import org.twinlux.core.scene.Light;
import org.twinlux.core.scene.Material;
import org.twinlux.core.scene.Mesh;
import org.twinlux.core.scene.Quadric;
import org.twinlux.core.scene.Shape;
import org.twinlux.core.scene.Texture;
import org.twinlux.core.scene.Transform;

/** Scenes that several tests share. */
public final class Sets {
    private Sets() {}

    /** The camera is inside a closed shape that emits 1. */
    public static Stage furnace(Geometry walls, double albedo) {
        return new Stage()
                .add(Shape.of("walls", walls, Transform.IDENTITY, diffuse(albedo))
                        .emitting(WHITE)
                        .flipped());
    }

    /** Every kind of material, texture, shape and light, through a thin lens and a Gaussian filter. */
    public static Stage everything() {
        Texture.Bitmap floats = Palette.tiled(Palette.noise(8, 8, 1), 2);
        Texture.Bitmap bytes = new Texture.Bitmap(
                Texels.ofBytes(2, 2, new int[] {0xff8040, 0x40ff80, 0x8040ff, 0xc0c0c0}, true),
                Texture.Interpolation.NEAREST,
                Texture.Wrap.MIRROR,
                Transform.scale(3, 3, 1));
        List<Material> materials = List.of(
                new Material.Diffuse(floats),
                gold(null),
                gold(ggx(0.2)),
                gold(Palette.brushed(Material.Distribution.BECKMANN, 0.1, 0.4)),
                glass(1.5, null),
                glass(1.5, ggx(0.2)),
                glass(1.3, beckmann(0.3)),
                Palette.pane(1.5),
                plastic(bytes, false, null),
                plastic(rgb(0.2, 0.5, 0.8), true, ggx(0.2)),
                Palette.twoSided(diffuse(0.7)),
                new Material.Mask(floats, Palette.twoSided(gold(ggx(0.3)))),
                Palette.mask(0.5, diffuse(0.5)),
                new Material.Blend(floats, diffuse(0.8), gold(null)),
                new Material.Perturbed(new Material.Relief.Bump(floats, 0.05f), true, true, diffuse(0.8)),
                new Material.Perturbed(new Material.Relief.Normals(rgb(0.6, 0.5, 0.9)), true, true, gold(ggx(0.2))));
        List<Geometry> forms = List.of(Quadric.SPHERE, Mesh.CUBE, Soup.globe(5, 8), Quadric.CYLINDER, Quadric.DISK);
        Stage stage = new Stage()
                .camera(new Camera(
                        Stage.looking(new D3(0, -2, 4), D3.ZERO), 60, Camera.FovAxis.X, 0.05, 4, 0.01, 100, 0, 0))
                .film(new Film(67, 41, Filter.named("gaussian")))
                .add(
                        Mesh.RECTANGLE,
                        at(0, 0, 0, 3),
                        new Material.Diffuse(new Texture.Checkerboard(bytes, rgb(0.6, 0.6, 0.6), at(0, 0, 0, 4))));
        for (int i = 0; i < materials.size(); i++) {
            Transform place = at(i % 4 - 1.5, Math.floor(i / 4.0) - 1.5, 0.45, 0.4);
            Shape shape =
                    Shape.of("sample", forms.get(i % 5), i % 3 == 0 ? Transform.IDENTITY : place, materials.get(i));
            if (i % 3 == 0) {
                stage.add(new Instance(new Instance.Group(List.of(shape)), place));
            } else {
                stage.add(shape);
            }
        }
        return stage.add(Shape.of("screen", Mesh.RECTANGLE, facingDown(2, 2, 3, 1), Palette.BLACK)
                        .emitting(floats))
                .lamp(Quadric.SPHERE, at(-2, 2, 2, 0.4), 4)
                .lamp(Quadric.DISK, facingDown(-2, -2, 3, 0.7), 4)
                .lamp(Quadric.CYLINDER, at(2.5, 0, 0.5, 0.4), 4)
                .add(new Light.Point(new Vector3d(0, 0, 3), Vec3.all(2)))
                .add(new Light.Spot(facingDown(1, 0, 3, 1), Vec3.all(20), 20, 40, floats))
                .add(new Light.Directional(new Vector3d(1, 1, -2), Vec3.all(0.5f)))
                .add(new Light.Environment(Palette.noise(9, 6, 4), 1, Transform.rotate(1, 0, 0, 70)));
    }
}
