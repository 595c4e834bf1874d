package org.twinlux.core.atlas;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Vector3d;

/** Cuts a shape at its creases, then halves each region until it lies flat with little stretch and no overlap. */
final class Charter {
    /** Light changes abruptly at a sharper edge than this, 50 degrees. */
    private static final double CREASE_COSINE = Math.cos(Math.toRadians(50));

    /** Of {@link Flat#distortion}: what any patch may have, and what is too little to be worth a linear solve. */
    private static final double MAX_DISTORTION = 0.16;

    private static final double SLIGHT_DISTORTION = 0.02;

    /** The length of the mean normal, below which a region is nearly closed. A hemisphere has 0.5. */
    private static final double MIN_OPENNESS = 0.4;

    /** Bounds the time and the memory of one factorisation. */
    private static final int MAX_SOLVED_FACES = 1 << 16;

    /** Nothing packs well around a frame that fills less of its rectangle than this, and is not small for its scene. */
    private static final double MIN_FILL = 0.2;

    private static final double SMALL = 0.1;

    private final Topology mesh;
    private final double sceneRadius;

    Charter(Topology mesh, double sceneRadius) {
        this.mesh = mesh;
        this.sceneRadius = sceneRadius;
    }

    List<Patch> unwrap() {
        return mesh.regions((a, b) -> mesh.normal(a).dot(mesh.normal(b)) > CREASE_COSINE).parallelStream()
                .flatMap(this::cut)
                .toList();
    }

    /** The islands of the UVs that came with the mesh, or nothing if one of them folds, overlaps itself or has no area. */
    static Optional<List<Patch>> islands(Topology mesh) {
        List<Flat> islands = mesh.regions((a, b) -> true).stream()
                .map(faces -> new Flat(mesh, faces, mesh.givenUvs(faces)))
                .toList();
        if (!islands.stream().allMatch(Flat::isOneSheet)) {
            return Optional.empty();
        }
        List<Patch> patches = islands.stream().map(Flat::patch).toList();
        return patches.stream().anyMatch(Overlaps::exist) ? Optional.empty() : Optional.of(patches);
    }

    private Stream<Patch> cut(int[] faces) {
        return flatten(faces)
                .map(Stream::of)
                .orElseGet(() -> new Bisection(mesh, faces).halves().stream().flatMap(this::cut));
    }

    private Optional<Patch> flatten(int[] faces) {
        Vector3d normal = new Vector3d();
        Arrays.stream(faces).forEach(face -> normal.fma(mesh.area(face), mesh.normal(face)));
        if (normal.length()
                < MIN_OPENNESS * Arrays.stream(faces).mapToDouble(mesh::area).sum()) {
            return Optional.empty();
        }
        Flat best = Flat.projected(mesh, faces, normal.normalize());
        if (faces.length == 1) {
            return Optional.of(best.patch());
        }
        double distortion = best.distortion();
        if (distortion > SLIGHT_DISTORTION && faces.length <= MAX_SOLVED_FACES) {
            Flat conformal = new ConformalMap(mesh, faces).solve();
            double solved = conformal.distortion();
            if (solved < distortion) {
                best = conformal;
                distortion = solved;
            }
        }
        return distortion <= MAX_DISTORTION
                ? Optional.of(best.patch()).filter(patch -> !isSparse(patch) && !Overlaps.exist(patch))
                : Optional.empty();
    }

    private boolean isSparse(Patch patch) {
        Patch.Size size = patch.size(new Matrix4d());
        return size.fill() < MIN_FILL && size.height() > SMALL * sceneRadius;
    }
}
