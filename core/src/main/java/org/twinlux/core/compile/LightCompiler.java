package org.twinlux.core.compile;

import static java.lang.Math.PI;
import static org.twinlux.core.math.Floats.positive;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.twinlux.core.image.Texels;
import org.twinlux.core.math.Cdf;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.scene.Light;
import org.twinlux.core.scene.Quadric;
import org.twinlux.core.scene.Shape;
import org.twinlux.core.scene.Texture;
import org.twinlux.core.scene.Transform;

/** Collects a {@link LightTable}. Lights are numbered in the order in which they are added. */
final class LightCompiler {
    private final List<Emitter> emitters = new ArrayList<>();
    private final List<Double> powers = new ArrayList<>();
    private final Space space;
    private int sky = -1;

    LightCompiler(Space space) {
        this.space = space;
    }

    LightTable table() {
        return new LightTable(
                List.copyOf(emitters), powers.stream().mapToDouble(p -> p).toArray(), sky);
    }

    void addMesh(Texture radiance, TriangleTable triangles, int start, int end) {
        double[] areas =
                IntStream.range(start, end).mapToDouble(triangles::area).toArray();
        double area = Arrays.stream(areas).sum();
        add(new Emitter.MeshArea(radiance, start, Cdf.of(areas), (float) area), PI * area, radiance.mean());
    }

    void addQuadric(Texture radiance, Shape shape, Quadric quadric, int placement) {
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
        add(
                new Emitter.QuadricArea(radiance, placement, round ? (float) radius : 0, density),
                PI * ownArea * stretch,
                radiance.mean());
    }

    /** {@code crossSection} is the area of the disk that the scene's bounding sphere presents. */
    void add(Light light, double crossSection) {
        switch (light) {
            case Light.Point(var position, var intensity) ->
                add(new Emitter.Point(space.point(position), intensity), 4 * PI, intensity);
            case Light.Spot spot -> addSpot(spot);
            case Light.Directional(var direction, var irradiance) -> {
                Vector3d d = direction.normalize(-1, new Vector3d());
                add(new Emitter.Directional(Vec3.of(d.x, d.y, d.z), irradiance), crossSection, irradiance);
            }
            case Light.Constant(var radiance) -> {
                sky = emitters.size();
                add(new Emitter.ConstantSky(radiance), 4 * PI * crossSection, radiance);
            }
            case Light.Environment(var texels, var scale, var toWorld) -> {
                sky = emitters.size();
                addSkyMap(texels, scale, toWorld, crossSection);
            }
        }
    }

    private void addSpot(Light.Spot spot) {
        double beam = Math.toRadians(spot.beamWidth());
        double cutoff = Math.toRadians(spot.cutoffAngle());
        Emitter emitter = new Emitter.Spot(
                space.frame(spot.toWorld()),
                spot.intensity(),
                (float) beam,
                (float) cutoff,
                (float) Math.tan(cutoff),
                spot.projection());
        add(
                emitter,
                2 * PI * (1 - Math.cos((beam + cutoff) / 2)),
                spot.intensity().times(spot.projection().mean()));
    }

    private void addSkyMap(Texels source, float scale, Transform toWorld, double crossSection) {
        int width = source.width();
        int height = source.height();
        float[] texels = new float[3 * (width + 1) * height];
        for (int i = 0; i < (width + 1) * height; i++) {
            Vec3 color = source.color(i / (width + 1) * width + i % (width + 1) % width);
            new Vec3(positive(color.x()), positive(color.y()), positive(color.z()))
                    .times(scale)
                    .store(texels, 3 * i);
        }
        Cdf[] columns = new Cdf[height - 1];
        double[] rowWeights = new double[height - 1];
        for (int row = 0; row < height - 1; row++) {
            int top = row * (width + 1);
            double[] patches = new double[width];
            Arrays.setAll(
                    patches, x -> (pairLuminance(texels, top + x) + pairLuminance(texels, top + width + 1 + x)) / 4);
            columns[row] = Cdf.of(patches);
            rowWeights[row] = Arrays.stream(patches).sum() * middleSine(row, height);
        }
        double integral = Arrays.stream(rowWeights).sum() * 2 * PI * PI / (width * (height - 1.0));
        float[] rowDensities = new float[height - 1];
        for (int row = 0; row < height - 1 && integral > 0; row++) {
            rowDensities[row] = (float) (middleSine(row, height) / integral);
        }
        Emitter map = new Emitter.SkyMap(
                space.frame(toWorld), width, height, texels, Cdf.of(rowWeights), columns, rowDensities);
        add(map, integral * crossSection, Vec3.ONE);
    }

    private static double pairLuminance(float[] texels, int texel) {
        return (double) Vec3.load(texels, 3 * texel).luminance()
                + Vec3.load(texels, 3 * texel + 3).luminance();
    }

    private static double middleSine(int row, int height) {
        return Math.sin(PI * (row + 0.5) / (height - 1));
    }

    /** The flux is {@code measure} times the colour's luminance. */
    private void add(Emitter emitter, double measure, Vec3 color) {
        emitters.add(emitter);
        powers.add(measure * color.luminance());
    }
}
