package org.twinlux.core.atlas;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Matrix3x2d;
import org.joml.Matrix4d;
import org.joml.Vector2d;
import org.twinlux.core.compile.CompiledScene;

/** Makes an atlas: patches, their sides, their sizes, their places, their locations. Used once. */
final class Unwrapper {
    /** What all charts of the same patch and size share. */
    private record Stamp(Grid grid, Stencil stencil, Locations locations) {}

    private record Chart(int number, Stamp stamp) {}

    private final AtlasSettings settings;
    private final Sites sites;
    private final int[] kinds;
    private final List<Chart> charts;
    private final Packer packer;

    Unwrapper(CompiledScene scene, AtlasSettings settings) {
        this.settings = settings;
        sites = new Sites(scene);
        List<Patch.Size> sizes = sites.all.parallelStream()
                .map(site -> site.patch().size(site.part().shape().baking().scales() ? site.toWorld() : unscaled(site)))
                .toList();
        Sides sides = new Sides(scene, sites);
        kinds = sides.kinds(sizes.stream().mapToDouble(Patch.Size::area).toArray(), settings.bothSides());
        charts = charts(new Density(sites.all, sizes, kinds, sides.viewDistance(), settings.texels()));
        packer = Packer.tightest(
                charts.stream().map(chart -> chart.stamp().stencil()).toList());
    }

    /** A quadric's placement holds the shape's own transform too, which still counts. */
    private static Matrix4d unscaled(Site site) {
        return site.patch().quadric() == null
                ? new Matrix4d()
                : new Matrix4d(site.part().shape().toWorld().matrix());
    }

    private List<Chart> charts(Density density) {
        int[] numbers = IntStream.range(0, kinds.length)
                .filter(chart -> kinds[chart] == AtlasMap.FULL || kinds[chart] == AtlasMap.HIDDEN)
                .toArray();
        List<Grid> grids = Arrays.stream(numbers)
                .mapToObj(chart -> kinds[chart] == AtlasMap.HIDDEN
                        ? new Grid(sites.all.get(chart / 2).patch(), 1, 1)
                        : new Grid(
                                sites.all.get(chart / 2).patch(), density.width(chart / 2), density.height(chart / 2)))
                .toList();
        List<double[]> tries = Locations.halton(settings.tries());
        Map<Grid, Stamp> stamps = grids.stream().distinct().toList().parallelStream()
                .map(grid -> new Stamp(
                        grid, Stencil.of(grid, settings.padding()), new Locations(grid, tries, settings.locations())))
                .collect(Collectors.toMap(Stamp::grid, Function.identity()));
        return IntStream.range(0, numbers.length)
                .mapToObj(i -> new Chart(numbers[i], Objects.requireNonNull(stamps.get(grids.get(i)))))
                .toList();
    }

    Atlas atlas() {
        int[] owners = new int[packer.width() * packer.height()];
        Arrays.fill(owners, -1);
        int[] firsts = new int[owners.length + 1];
        float[] transforms = new float[6 * kinds.length];
        for (int i = 0; i < charts.size(); i++) {
            claim(i, owners, firsts);
            storeTransform(i, transforms);
        }
        long texels = Arrays.stream(firsts).filter(count -> count > 0).count();
        Arrays.parallelPrefix(firsts, Integer::sum);
        Atlas atlas = new Atlas(
                packer.width(),
                packer.height(),
                new AtlasMap(sites.placements, sites.patches, sites.corners, kinds, transforms),
                owners,
                IntStream.range(0, kinds.length)
                        .map(chart -> sites.all.get(chart / 2).placement())
                        .toArray(),
                firsts,
                new int[firsts[owners.length]],
                new float[3 * firsts[owners.length]],
                notes(texels));
        IntStream.range(0, charts.size()).forEach(i -> copyLocations(i, atlas));
        return atlas;
    }

    private List<String> notes(long texels) {
        List<String> notes = new ArrayList<>(sites.notes);
        if (charts.size() > settings.texels() / 2 && texels > settings.texels()) {
            notes.add(String.format(
                    Locale.ROOT,
                    "used %d texels, not %d, since each of %d charts needs one",
                    texels,
                    settings.texels(),
                    charts.size()));
        }
        return List.copyOf(notes);
    }

    /** Marks a chart's texels, and puts the number of each one's locations into the entry after its own. */
    private void claim(int index, int[] owners, int[] counts) {
        Chart chart = charts.get(index);
        Stencil stencil = chart.stamp().stencil();
        Matrix3x2d toAtlas = toAtlas(index);
        stencil.texels().stream().forEach(bit -> owners[texel(toAtlas, bit, stencil.width(), 0)] = chart.number());
        int[] firsts = chart.stamp().locations().firsts;
        for (int own = 0; own < firsts.length - 1; own++) {
            counts[texel(toAtlas, own, chart.stamp().grid().width(), settings.padding()) + 1] +=
                    firsts[own + 1] - firsts[own];
        }
    }

    private void copyLocations(int index, Atlas atlas) {
        Stamp stamp = charts.get(index).stamp();
        Locations locations = stamp.locations();
        Matrix3x2d toAtlas = toAtlas(index);
        for (int own = 0; own < locations.firsts.length - 1; own++) {
            int from = locations.firsts[own];
            int count = locations.firsts[own + 1] - from;
            int to = atlas.firstLocations()[texel(toAtlas, own, stamp.grid().width(), settings.padding())];
            System.arraycopy(locations.triangles, from, atlas.locationTriangles(), to, count);
            System.arraycopy(locations.points, 3 * from, atlas.locationPoints(), 3 * to, 3 * count);
        }
    }

    private void storeTransform(int index, float[] transforms) {
        Grid grid = charts.get(index).stamp().grid();
        Matrix3x2d m = toAtlas(index)
                .translate(
                        settings.padding() + Grid.start(grid.width()), settings.padding() + Grid.start(grid.height()))
                .scale(Grid.span(grid.width()), Grid.span(grid.height()));
        double[] rows = {m.m00, m.m10, m.m20, m.m01, m.m11, m.m21};
        for (int i = 0; i < 6; i++) {
            transforms[6 * charts.get(index).number() + i] = (float) rows[i];
        }
    }

    /** From the rectangle of a chart's stencil. */
    private Matrix3x2d toAtlas(int index) {
        Packer.Spot spot = packer.spot(index);
        return spot.turned()
                ? new Matrix3x2d(
                        0,
                        1,
                        -1,
                        0,
                        spot.x() + charts.get(index).stamp().stencil().height(),
                        spot.y())
                : new Matrix3x2d(1, 0, 0, 1, spot.x(), spot.y());
    }

    /** The atlas's number for a texel of a rectangle that lies {@code inset} within the stencil's. */
    private int texel(Matrix3x2d toAtlas, int own, int width, int inset) {
        int row = own / width;
        Vector2d center = toAtlas.transformPosition(new Vector2d(own % width + inset + 0.5, row + inset + 0.5));
        return ((int) center.y) * packer.width() + (int) center.x;
    }
}
