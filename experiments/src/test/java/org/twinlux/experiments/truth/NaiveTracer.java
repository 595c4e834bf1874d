package org.twinlux.experiments.truth;

import static java.lang.Math.PI;

import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.twinlux.core.image.Image;
import org.twinlux.core.image.Texels;
import org.twinlux.core.scene.Light;
import org.twinlux.core.scene.Material;
import org.twinlux.core.scene.Scene;
import org.twinlux.core.scene.Texture;
import org.twinlux.core.scene.Transform;
import org.twinlux.core.testing.D3;
import org.twinlux.core.testing.Textbook;

/**
 * The rendering equation as a recursion, from the scene's records alone: no trees, light sampling, importance sampling
 * of lobes, MIS or roulette. It knows a pinhole, a box filter, a sky map, and isotropic, untextured materials.
 */
final class NaiveTracer {
    private final Scene scene;
    private final NaiveShapes shapes;
    private final Light.Environment sky;
    private final Transform toSky;

    /** A direction about the normal +z, and f |cos| over its density. */
    private record Bounce(D3 wi, D3 weight, boolean free) {}

    NaiveTracer(Scene scene) {
        this.scene = scene;
        shapes = new NaiveShapes(scene);
        sky = (Light.Environment) scene.lights().getFirst();
        toSky = sky.toWorld().inverse();
    }

    Image render(long seed, int samples, int maxDepth) {
        RandomGenerator random = new SplittableRandom(seed);
        int width = scene.film().width();
        int height = scene.film().height();
        double pitch = 2 * Math.tan(Math.toRadians(scene.camera().fov() / 2)) / width;
        Transform camera = scene.camera().toWorld();
        Image image = Image.black(width, height, 3);
        for (int pixel = 0; pixel < width * height; pixel++) {
            int row = pixel / width;
            D3 sum = D3.ZERO;
            for (int i = 0; i < samples; i++) {
                D3 look = new D3(
                        (width / 2.0 - pixel % width - random.nextDouble()) * pitch,
                        (height / 2.0 - row - random.nextDouble()) * pitch,
                        1);
                sum = sum.plus(radiance(
                        D3.ZERO.under(camera), look.directionUnder(camera).unit(), maxDepth, random));
            }
            sum.times(1.0 / samples).rounded().store(image.values(), 3 * pixel);
        }
        return image;
    }

    private D3 radiance(D3 origin, D3 direction, int depth, RandomGenerator random) {
        NaiveShapes.Hit hit = shapes.nearest(origin, direction);
        if (hit == null) {
            return sky(direction.directionUnder(toSky).unit());
        }
        D3 n = hit.normal();
        D3 s = n.across();
        D3 t = n.cross(s);
        D3 wo = new D3(-direction.dot(s), -direction.dot(t), -direction.dot(n));
        Texture glow = hit.shape().radiance();
        D3 emitted = glow != null && wo.z() > 0 ? Textbook.color(glow) : D3.ZERO;
        Bounce bounce = scatter(hit.shape().material(), wo, random);
        int remaining = bounce.free() ? depth : depth - 1;
        if (remaining == 0 || bounce.weight().length() == 0) {
            return emitted;
        }
        D3 next = s.times(bounce.wi().x())
                .plus(t.times(bounce.wi().y()))
                .plus(n.times(bounce.wi().z()))
                .unit();
        return emitted.plus(
                bounce.weight().times(radiance(origin.plus(direction.times(hit.t())), next, remaining, random)));
    }

    private static Bounce scatter(Material material, D3 wo, RandomGenerator random) {
        D3 normal = D3.UP.times(Math.signum(wo.z()));
        D3 mirrored = Textbook.mirrored(wo, normal);
        double cos = Math.abs(wo.z());
        double u = random.nextDouble();
        return switch (material) {
            case Material.Mask m ->
                u < Textbook.color(m.opacity()).x()
                        ? scatter(m.base(), wo, random)
                        : new Bounce(wo.times(-1), D3.all(1), true);
            case Material.Blend m -> scatter(u < Textbook.color(m.weight()).x() ? m.second() : m.first(), wo, random);
            case Material.TwoSided m -> {
                D3 flip = new D3(1, 1, normal.z());
                Bounce front = scatter(wo.z() > 0 ? m.front() : m.back(), wo.times(flip), random);
                yield new Bounce(front.wi().times(flip), front.weight(), front.free());
            }
            case Material.ThinDielectric m -> {
                double f = Textbook.fresnel(cos, m.eta());
                yield u < (1 - f) * (1 - f) / (1 - f * f)
                        ? new Bounce(wo.times(-1), Textbook.color(m.specularTransmittance()), false)
                        : new Bounce(mirrored, Textbook.color(m.specularReflectance()), false);
            }
            case Material.Dielectric m
            when m.roughness() == null -> {
                double eta = Math.pow(m.eta(), normal.z());
                yield u < Textbook.fresnel(cos, eta)
                        ? new Bounce(mirrored, Textbook.color(m.specularReflectance()), false)
                        : new Bounce(
                                Textbook.refracted(wo, normal, eta),
                                Textbook.color(m.specularTransmittance()).times(1 / (eta * eta)),
                                false);
            }
            case Material.Dielectric m -> {
                D3 wi = D3.onSphere(random);
                yield new Bounce(wi, Textbook.value(m, wo, wi).times(4 * PI), false);
            }
            case Material _ when wo.z() <= 0 -> new Bounce(wo, D3.ZERO, false);
            case Material.Conductor m
            when m.roughness() == null -> new Bounce(mirrored, Textbook.fresnel(m, cos), false);
            case Material.Plastic m
            when m.roughness() == null -> {
                double f = Textbook.fresnel(cos, m.eta());
                yield u < f
                        ? new Bounce(mirrored, Textbook.color(m.specularReflectance()), false)
                        : spread(m, wo, 1 - f, random);
            }
            default -> spread(material, wo, 1, random);
        };
    }

    /** A point of the unit sphere that rests on the surface lies in a cosine-distributed direction. */
    private static Bounce spread(Material material, D3 wo, double chance, RandomGenerator random) {
        D3 wi = D3.onSphere(random).plus(D3.UP).unit();
        return new Bounce(wi, Textbook.value(material, wo, wi).times(PI / (wi.z() * chance)), false);
    }

    private D3 sky(D3 d) {
        Texels map = sky.texels();
        double x = Math.atan2(d.x(), -d.z()) / (2 * PI) * map.width() - 0.5;
        double y = Math.acos(d.y()) / PI * (map.height() - 1);
        D3 sum = D3.ZERO;
        for (int corner = 0; corner < 4; corner++) {
            int column = (int) Math.floor(x) + corner % 2;
            int row = Math.min((int) y, map.height() - 2) + corner / 2;
            D3 texel = D3.of(map.color(row * map.width() + Math.floorMod(column, map.width())));
            sum = sum.plus(texel.times((1 - Math.abs(x - column)) * (1 - Math.abs(y - row))));
        }
        return sum.times(sky.scale());
    }
}
