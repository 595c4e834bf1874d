package org.twinlux.cpu.wide;

import static org.twinlux.core.math.Floats.EPSILON;
import static org.twinlux.cpu.rows.Functions.circle;

import java.util.List;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.compile.Emitter;
import org.twinlux.core.math.Cdf;
import org.twinlux.core.math.Floats;
import org.twinlux.core.scene.Texture;
import org.twinlux.cpu.light.AreaLights;
import org.twinlux.cpu.random.SampleStream;
import org.twinlux.cpu.rows.Row;
import org.twinlux.cpu.rows.Row3;
import org.twinlux.cpu.rows.RowFrame;
import org.twinlux.cpu.rows.Rows;

/** {@link AreaLights} for each lane, where every light has one colour and all are still meshes, or all are spheres. */
final class WideLamps implements WideEmitters {
    /** A lamp's entry: its radiance, its chance, and a mesh's density by area or a sphere's radius and centre. */
    private static final int CHANCE = 3;

    private static final int SIZE = 4;
    private static final int CENTER = 5;
    private static final int STRIDE = 8;

    private final Rows rows;
    private final Cdf picks;
    private final Emitter[] emitters;
    private final float[] table;
    private final int[] entries = new int[Rows.LANES];
    private final WideSurface points;
    private final RowFrame cone;
    private final Row size;
    private final Row inside;

    static boolean suit(List<Emitter> all) {
        return all.stream()
                        .allMatch(light ->
                                light instanceof Emitter.Area area && area.radiance() instanceof Texture.Constant)
                && (all.stream().allMatch(light -> light instanceof Emitter.MeshArea mesh && mesh.placement() < 0)
                        || all.stream()
                                .allMatch(light ->
                                        light instanceof Emitter.QuadricArea round && round.sphereRadius() > 0));
    }

    WideLamps(Rows rows, CompiledScene scene, Cdf picks) {
        this.rows = rows;
        this.picks = picks;
        emitters = scene.lights().emitters().toArray(Emitter[]::new);
        table = new float[STRIDE * emitters.length];
        for (int light = 0; light < emitters.length; light++) {
            int at = STRIDE * light;
            ((Texture.Constant) ((Emitter.Area) emitters[light]).radiance())
                    .color()
                    .store(table, at);
            table[at + CHANCE] = picks.probability(light);
            if (emitters[light] instanceof Emitter.QuadricArea sphere) {
                table[at + SIZE] = sphere.sphereRadius();
                scene.placements().get(sphere.placement()).frame().origin().store(table, at + CENTER);
            } else {
                table[at + SIZE] = 1 / ((Emitter.MeshArea) emitters[light]).area();
            }
        }
        points = new WideSurface(rows, scene.triangles());
        cone = new RowFrame(rows);
        size = new Row(rows);
        inside = new Row(rows);
    }

    /** It cannot from in or on a sphere. */
    @Override
    public Row aim(Row3 from, int[] pickBits, int[] bitsU, int[] bitsV, WideLights sample) {
        boolean meshes = emitters[0] instanceof Emitter.MeshArea;
        choose(pickBits, bitsU, bitsV);
        size.gather(table, entries, SIZE);
        sample.radiance.gather(table, entries, 0, 1);
        rows.clear();
        if (meshes) {
            Row root = points.b1.sqrt();
            points.b1.set(root.times(points.b2.from(1)));
            points.b2.set(root.times(points.b2));
            points.move();
        } else {
            sampleCones(from, sample.pdf);
        }
        rows.clear();
        Row3 span = points.position.minus(from);
        Row distance = span.lengthSquared().sqrt();
        sample.direction.set(span.times(distance.inverse()));
        sample.target.set(points.position.plus(points.offset.plus(distance.times(8 * EPSILON)), points.normal));
        Row cos = points.normal.dot(sample.direction).times(-1);
        Row density = meshes ? size.times(distance).times(distance).over(cos) : sample.pdf;
        Row chance = rows.next();
        chance.gather(table, entries, CHANCE);
        sample.pdf.set(density.times(chance).where(cos));
        return inside;
    }

    /** Leaves the two numbers that place each point in the points' coordinates. */
    private void choose(int[] pickBits, int[] bitsU, int[] bitsV) {
        for (int lane = 0; lane < rows.count; lane++) {
            int light = picks.choose(pickBits[lane]);
            entries[lane] = STRIDE * light;
            points.b2.lanes[lane] = SampleStream.unit(bitsV[lane]);
            if (emitters[light] instanceof Emitter.MeshArea mesh) {
                int choice = mesh.triangles().choose(bitsU[lane]);
                points.triangles[lane] = mesh.firstTriangle() + choice;
                points.b1.lanes[lane] = mesh.triangles().remainder(bitsU[lane], choice);
            } else {
                points.b1.lanes[lane] = SampleStream.unit(bitsU[lane]);
            }
        }
    }

    private void sampleCones(Row3 from, Row density) {
        Row3 center = points.position;
        center.gather(table, entries, CENTER, 1);
        cone.set(from.minus(center).normalized());
        rows.clear();
        Row sin2Max = size.squared().over(center.minus(from).lengthSquared());
        inside.set(sin2Max.from(AreaLights.WIDEST_CONE).where(sin2Max).ifAbove(0, rows.all(0), rows.all(1)));
        Row widestDrop = sin2Max.over(sin2Max.from(1).sqrt().plus(1));
        density.set(widestDrop.times(2 * Floats.PI).inverse());
        Row drop = points.b1.times(widestDrop);
        Row sin2 = drop.times(drop.from(2));
        Row inverseSinMax = sin2Max.sqrt().inverse();
        Row chord = sin2.over(sin2Max).from(1).positive().sqrt();
        Row cosAlpha = sin2.times(inverseSinMax).plus(drop.from(1).times(chord));
        Row sinAlpha = sin2.sqrt().times(drop.from(1).times(inverseSinMax).minus(chord));
        points.normal.set(cone.toWorld(circle(points.b2, sinAlpha, cosAlpha)));
        points.position.set(center.plus(size, points.normal));
        points.offset.set(size.times(AreaLights.ROUNDNESS)
                .plus(points.normal.abs().dot(points.position.abs()).times(8 * EPSILON)));
    }
}
