package org.twinlux.core.atlas;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.data.DMatrixSparseCSC;
import org.ejml.data.DMatrixSparseTriplet;
import org.ejml.ops.DConvertMatrixStruct;
import org.ejml.sparse.FillReducing;
import org.ejml.sparse.csc.CommonOps_DSCC;
import org.ejml.sparse.csc.factory.LinearSolverFactory_DSCC;
import org.joml.Vector3dc;

/** The least-squares conformal map of a connected region (Levy et al. 2002), by sparse Cholesky factorisation. */
final class ConformalMap {
    private final Topology mesh;
    private final int[] faces;

    /** By corner: its vertex, counted within the region. */
    private final int[] vertices;

    private final Vector3dc[] points;

    /** By vertex: its place among the unknowns. */
    private final int[] ranks;

    ConformalMap(Topology mesh, int[] faces) {
        this.mesh = mesh;
        this.faces = faces;
        int[] shared = IntStream.range(0, 3 * faces.length)
                .map(i -> mesh.vertex(faces[i / 3], i % 3))
                .toArray();
        int[] distinct = Arrays.stream(shared).sorted().distinct().toArray();
        vertices =
                Arrays.stream(shared).map(v -> Arrays.binarySearch(distinct, v)).toArray();
        points = new Vector3dc[distinct.length];
        for (int i = 0; i < vertices.length; i++) {
            points[vertices[i]] = mesh.point(faces[i / 3], i % 3);
        }
        int[] neighbours = new int[vertices.length];
        Arrays.setAll(neighbours, i -> Arrays.binarySearch(faces, mesh.neighbour(faces[i / 3], i % 3)));
        ranks = new Dissection(vertices, neighbours, points.length).ranks;
    }

    /** If the system is singular, every corner lies at the origin, which no test of a {@link Flat} accepts. */
    Flat solve() {
        int from = farthest(points[0]);
        int to = farthest(points[from]);
        DMatrixSparseCSC rows = DConvertMatrixStruct.convert(equations(from, to), (DMatrixSparseCSC) null);
        DMatrixSparseCSC normal = CommonOps_DSCC.mult(CommonOps_DSCC.transpose(rows, null, null), rows, null);
        DMatrixRMaj pull = new DMatrixRMaj(normal.numRows, 1);
        pull.set(2 * ranks[to], 1);
        DMatrixRMaj solution = new DMatrixRMaj(normal.numRows, 1);
        var solver = LinearSolverFactory_DSCC.cholesky(FillReducing.NONE);
        if (solver.setA(normal)) {
            solver.solve(pull, solution);
        }
        double[] uvs = new double[2 * vertices.length];
        Arrays.setAll(uvs, i -> solution.get(2 * ranks[vertices[i / 2]] + i % 2));
        return new Flat(mesh, faces, uvs);
    }

    /** The Cauchy-Riemann equations of each face, and two vertices drawn towards 0 and 1 to fix place and scale. */
    private DMatrixSparseTriplet equations(int from, int to) {
        int pins = 2 * faces.length;
        DMatrixSparseTriplet rows = new DMatrixSparseTriplet(pins + 4, 2 * points.length, 12 * faces.length + 4);
        for (int i = 0; i < faces.length; i++) {
            double[] own = mesh.laidFlat(faces[i]);
            double weight = 1 / Math.sqrt(Flat.thickenedArea(own));
            double[] oppositeX = {own[1] - own[0], -own[1], own[0]};
            double[] oppositeY = {own[2], -own[2], 0};
            for (int corner = 0; corner < 3; corner++) {
                int u = 2 * ranks[vertices[3 * i + corner]];
                rows.addItem(2 * i, u, weight * oppositeX[corner]);
                rows.addItem(2 * i, u + 1, -weight * oppositeY[corner]);
                rows.addItem(2 * i + 1, u, weight * oppositeY[corner]);
                rows.addItem(2 * i + 1, u + 1, weight * oppositeX[corner]);
            }
        }
        for (int i = 0; i < 4; i++) {
            rows.addItem(pins + i, 2 * ranks[i < 2 ? from : to] + i % 2, 1);
        }
        return rows;
    }

    private int farthest(Vector3dc point) {
        return IntStream.range(0, points.length)
                .boxed()
                .max(Comparator.comparingDouble(v -> points[v].distanceSquared(point)))
                .orElseThrow();
    }
}
