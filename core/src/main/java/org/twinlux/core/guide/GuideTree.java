package org.twinlux.core.guide;

import static org.twinlux.core.guide.GuideField.CELL_STRIDE;
import static org.twinlux.core.guide.GuideField.MAX_CELLS;
import static org.twinlux.core.guide.GuideField.ROOTS;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.math.Vec3;

/** A guide between two rounds of training. {@code nodes} are those of its {@link GuideField}. */
record GuideTree(int[] nodes, List<Cell> cells) {
    /** Fewer samples cannot fit two cells' lobes. */
    private static final int LEAST_TO_SPLIT = 256;

    static GuideTree untrained(CompiledScene scene) {
        Vec3 center = scene.bounds().center();
        Cell whole = new Cell(
                new Vector3d(center.x(), center.y(), center.z()),
                new Vector3d(scene.bounds().radius() / 3),
                1,
                scene.typicalRadiance(),
                1,
                List.of(),
                LightUse.UNKNOWN);
        int[] nodes = new int[2 * ROOTS];
        for (int root = 0; root < ROOTS; root++) {
            nodes[2 * root] = ~root;
        }
        return new GuideTree(nodes, Collections.nCopies(ROOTS, whole));
    }

    /** After a round of this many paths. */
    GuideTree fitted(long[] tallies, int paths, GuideParameters parameters) {
        List<Cell> fitted = new ArrayList<>(IntStream.range(0, cells.size())
                .parallel()
                .mapToObj(cell ->
                        cells.get(cell).fitted(new Tally(tallies, Tally.STRIDE * cell), parameters.guidingPower()))
                .toList());
        double enough = Math.max(parameters.guidingSplit() * Math.sqrt(paths), LEAST_TO_SPLIT);
        int[] grown = Arrays.copyOf(nodes, 3 * nodes.length);
        int end = nodes.length;
        for (int at = 0; at < nodes.length && fitted.size() < MAX_CELLS; at += 2) {
            int index = ~nodes[at];
            if (index >= 0 && tallies[Tally.STRIDE * index + Tally.LIT] > enough) {
                Cell cell = fitted.get(index);
                int axis = cell.deviation().maxComponent();
                grown[at] = 4 * (end / 2) + axis;
                grown[at + 1] = Float.floatToIntBits((float) cell.center().get(axis));
                grown[end] = ~index;
                grown[end + 2] = ~fitted.size();
                end += 4;
                fitted.set(index, cell.half(axis, -1));
                fitted.add(cell.half(axis, 1));
            }
        }
        return new GuideTree(Arrays.copyOf(grown, end), fitted);
    }

    GuideField field(GuideParameters parameters) {
        float[] floats = new float[CELL_STRIDE * cells.size()];
        IntStream.range(0, cells.size())
                .parallel()
                .forEach(cell -> cells.get(cell).store(floats, CELL_STRIDE * cell, parameters));
        return new GuideField(nodes, floats);
    }

    int bytes() {
        return Integer.BYTES * (2 + nodes.length)
                + cells.stream().mapToInt(Cell::bytes).sum();
    }

    void save(ByteBuffer to) {
        to.putInt(nodes.length);
        Arrays.stream(nodes).forEach(to::putInt);
        to.putInt(cells.size());
        cells.forEach(cell -> cell.save(to));
    }

    static GuideTree read(ByteBuffer from) {
        return new GuideTree(
                IntStream.generate(from::getInt).limit(from.getInt()).toArray(),
                Stream.generate(() -> Cell.read(from)).limit(from.getInt()).toList());
    }
}
