package org.twinlux.core.testing;

import static org.twinlux.core.scene.Material.Distribution.BECKMANN;
import static org.twinlux.core.scene.Material.Distribution.GGX;

import java.util.Random;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.image.Image;
import org.twinlux.core.image.Texels;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.scene.Material;
import org.twinlux.core.scene.Material.Roughness;
import org.twinlux.core.scene.Texture;
import org.twinlux.core.scene.Transform;

/** The materials and textures of tests. A null roughness is smooth. */
public final class Palette {
    public static final Texture WHITE = Texture.of(1);
    public static final Material BLACK = diffuse(0);

    private Palette() {}

    public static Texture rgb(double r, double g, double b) {
        return Texture.of(Vec3.of(r, g, b));
    }

    public static Roughness ggx(double alpha) {
        return Roughness.of(GGX, alpha);
    }

    public static Roughness beckmann(double alpha) {
        return Roughness.of(BECKMANN, alpha);
    }

    public static Roughness brushed(Material.Distribution distribution, double alphaU, double alphaV) {
        return new Roughness(distribution, Texture.of(alphaU), Texture.of(alphaV));
    }

    public static Material diffuse(double albedo) {
        return new Material.Diffuse(Texture.of(albedo));
    }

    public static Material mirror(@Nullable Roughness roughness) {
        return new Material.Conductor(Texture.of(0), WHITE, WHITE, roughness);
    }

    public static Material gold(@Nullable Roughness roughness) {
        return new Material.Conductor(rgb(0.14, 0.37, 1.44), rgb(3.98, 2.39, 1.6), rgb(1, 0.9, 0.95), roughness);
    }

    public static Material glass(double eta, @Nullable Roughness roughness) {
        return new Material.Dielectric((float) eta, WHITE, WHITE, roughness);
    }

    public static Material pane(double eta) {
        return new Material.ThinDielectric((float) eta, WHITE, WHITE);
    }

    public static Material plastic(Texture base, boolean nonlinear, @Nullable Roughness roughness) {
        return new Material.Plastic(1.5f, base, WHITE, nonlinear, roughness);
    }

    public static Material gltf(Texture color, double metallic, double roughness, double transmission, boolean thin) {
        return new Material.MetallicRoughness(
                color,
                Texture.of(metallic),
                Texture.of(roughness),
                Texture.of(transmission),
                WHITE,
                rgb(1, 2, 1),
                1.5f,
                thin);
    }

    /** With some of everything. */
    public static Material principled(double transmission, double clearcoat) {
        Texture some = Texture.of(0.3);
        return new Material.Principled(
                rgb(0.6, 0.4, 0.2),
                Texture.of(0.1),
                Texture.of(0.65),
                Texture.of(transmission),
                some,
                some,
                some,
                some,
                some,
                Texture.of(clearcoat),
                Texture.of(0),
                1.4f);
    }

    public static Material twoSided(Material side) {
        return new Material.TwoSided(side, side);
    }

    public static Material mask(double opacity, Material base) {
        return new Material.Mask(Texture.of(opacity), base);
    }

    /** Each channel of each texel is a uniform number to this power. */
    public static Texels noise(int width, int height, double power) {
        Random random = new Random(width);
        Image image = Image.black(width, height, 3);
        for (int i = 0; i < image.values().length; i++) {
            image.values()[i] = (float) Math.pow(random.nextDouble(), power);
        }
        return Texels.of(image);
    }

    public static Texture.Bitmap tiled(Texels texels, double times) {
        return new Texture.Bitmap(
                texels, Texture.Interpolation.BILINEAR, Texture.Wrap.REPEAT, Transform.scale(times, times, 1));
    }
}
