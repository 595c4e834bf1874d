package org.twinlux.core.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.compile.Placement;
import org.twinlux.core.scene.Instance;
import org.twinlux.core.scene.Mesh;
import org.twinlux.core.scene.Shape;
import org.twinlux.core.scene.Transform;
import org.twinlux.core.testing.BruteForce.Candidate;
import org.twinlux.core.testing.Probes.Cast;
import org.twinlux.core.testing.Probes.Found;

/** The properties of a twin's ray casting. */
public record TraceChecks(Probes probes) {
    private static final int RAYS = 256;

    public void agreesWithBruteForce(Soup soup) {
        CompiledScene scene = soup.compile();
        BruteForce brute = new BruteForce(scene);
        SplittableRandom random = new SplittableRandom(soup.seed() + 1);
        List<Cast> rays = IntStream.range(0, RAYS)
                .mapToObj(i -> ray(i, soup, scene, brute, random))
                .toList();
        List<Found> hits = probes.trace(scene, rays);
        for (int i = 0; i < RAYS; i++) {
            Cast ray = rays.get(i);
            Found hit = hits.get(i);
            List<Candidate> candidates = brute.candidates(ray);
            String what = "%s on " + ray + " in " + soup + ", which gave " + hit;
            double reach = hit.exists() ? hit.t() : ray.tMax();
            assertThat(candidates)
                    .as(what, "a nearer hit")
                    .noneMatch(c -> c.certain() && c.t() - c.slack() > 0 && c.t() + c.slack() < reach);
            assertThat(hit.shadowed()).as(what, "the shadow").isEqualTo(hit.exists());
            if (hit.exists()) {
                assertThat(hit.t()).as(what, "the range").isPositive().isLessThanOrEqualTo(ray.tMax());
                assertThat(candidates)
                        .as(what, "the same hit")
                        .anyMatch(c -> c.placement() == hit.placement()
                                && c.triangle() == hit.triangle()
                                && Math.abs(c.t() - hit.t()) <= c.slack());
                assertThat(candidates).as(what, "an equal of lower ID").noneMatch(c -> winsTie(c, hit, scene, brute));
            }
        }
    }

    /** Each soup has a ray that grazes the plane of a triangle smaller than rounding. */
    public void distancesStayWithTheirTriangles() {
        agreesWithBruteForce(new Soup(Soup.Kind.SHRINKING, 48, 0, 1, 156678403));
        agreesWithBruteForce(new Soup(Soup.Kind.SHRINKING, 26, 0, 1, 353));
    }

    /** From inside a convex mesh towards every vertex, and points on every edge. */
    public void closedMeshesDoNotLeak(long seed, boolean instanced) {
        SplittableRandom random = new SplittableRandom(seed);
        double scale = Math.pow(10, random.nextInt(-3, 4));
        Mesh mesh = random.nextInt(4) == 0 ? Mesh.CUBE : Soup.globe(random.nextInt(2, 12), random.nextInt(4, 24));
        Transform place =
                (random.nextBoolean() ? Soup.anyPlace(random, 3) : Transform.IDENTITY).then(Stage.at(0, 0, 0, scale));
        Shape shape = Shape.of("closed", mesh, instanced ? Transform.IDENTITY : place, Palette.BLACK);
        CompiledScene scene = instanced
                ? new Stage()
                        .add(new Instance(new Instance.Group(List.of(shape)), place))
                        .compile()
                : new Stage().add(shape).compile();
        List<Cast> rays = new ArrayList<>();
        int[] indices = mesh.indices();
        for (int i = 0; i < indices.length; i++) {
            D3 a = D3.load(mesh.positions(), 3 * indices[i]);
            D3 b = D3.load(mesh.positions(), 3 * indices[i - i % 3 + (i + 1) % 3]);
            for (double along : new double[] {0, 0.5, random.nextDouble()}) {
                D3 from = Soup.point(random).times(i % 2 == 0 ? 0.2 : 0);
                D3 direction = a.plus(b.minus(a).times(along)).minus(from).directionUnder(place);
                rays.add(new Cast(scene.space().point(from.under(place).joml()), direction.rounded(), 2));
            }
        }
        List<Found> hits = probes.trace(scene, rays);
        for (int i = 0; i < rays.size(); i++) {
            Found hit = hits.get(i);
            assertThat(hit.exists() && hit.shadowed() && Math.abs(hit.t() - 1) < 1e-3)
                    .as("%s stops at the surface, and gave %s (seed %d)", rays.get(i), hit, seed)
                    .isTrue();
        }
    }

    /** Whether the candidate is an exact copy of what was hit, with a lower ID. */
    private static boolean winsTie(Candidate c, Found hit, CompiledScene scene, BruteForce brute) {
        if (!c.certain() || c.triangle() < 0 || hit.triangle() < 0) {
            return false;
        }
        if (c.placement() == hit.placement()) {
            return c.triangle() < hit.triangle()
                    && IntStream.range(0, 3)
                            .allMatch(i -> brute.corner(c.triangle(), i).equals(brute.corner(hit.triangle(), i)));
        }
        List<Placement> placements = scene.placements();
        return c.triangle() == hit.triangle()
                && c.placement() < hit.placement()
                && placements.get(c.placement()).equals(placements.get(hit.placement()));
    }

    /** At random or at a triangle's inside, edge or corner; oblique or along an axis; near or far; endless or not. */
    private static Cast ray(int index, Soup soup, CompiledScene scene, BruteForce brute, SplittableRandom random) {
        D3 target = Soup.point(random).times(soup.scale());
        if (index % 4 > 0 && scene.triangles().count() > 0) {
            int triangle = random.nextInt(scene.triangles().count());
            double u = index % 4 > 1 ? random.nextDouble() : 0;
            double v = index % 4 > 2 ? random.nextDouble() * (1 - u) : 0;
            target = brute.corner(triangle, 0)
                    .times(1 - u - v)
                    .plus(brute.corner(triangle, 1).times(u))
                    .plus(brute.corner(triangle, 2).times(v));
        }
        D3 direction = (index % 3 == 0 ? Soup.step(random.nextInt(3)) : D3.onSphere(random))
                .times(soup.scale() * Math.pow(10, random.nextDouble(-1, 2)) * (random.nextBoolean() ? 1 : -1));
        float tMax = random.nextBoolean() ? Float.POSITIVE_INFINITY : random.nextFloat(0.5f, 1.5f);
        return new Cast(target.minus(direction).rounded(), direction.rounded(), tMax);
    }
}
