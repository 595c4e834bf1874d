package org.twinlux.core.load.gltf;

import static org.twinlux.core.InputException.require;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.twinlux.core.load.gltf.Clips.Property;
import org.twinlux.core.load.tree.Fields;
import org.twinlux.core.scene.Curve;
import org.twinlux.core.scene.Move;
import org.twinlux.core.scene.Track;
import org.twinlux.core.scene.Transform;

/**
 * Where a node is: a chain of moves in the order in which they act, with neighbours that stand still joined.
 *
 * @param start the whole chain in frame 0
 */
record Pose(List<Move> moves, Transform start) {
    static final Pose WORLD = new Pose(List.of(), Transform.IDENTITY);

    boolean isAnimated() {
        return !moves.stream().allMatch(Move.Fixed.class::isInstance);
    }

    /** That of a child node. */
    Pose of(Fields node, int index, Clips clips) {
        if (node.has("matrix")) {
            require(
                    Stream.of(Property.values())
                            .allMatch(property -> clips.curve(index, property).isEmpty()),
                    "a node with a matrix cannot be animated");
            double[] columns = Document.numbers(node, "matrix", new double[16]);
            require(
                    Math.abs(columns[3]) + Math.abs(columns[7]) + Math.abs(columns[11]) + Math.abs(columns[15] - 1)
                            < 1e-4,
                    "the matrix is no affine map, written column by column");
            return after(Transform.ofRows(
                    Arrays.copyOf(new Matrix4d().set(columns).transpose().get(new double[16]), 12)));
        }
        return after(move(
                        Move.Translation::new,
                        clips.curve(index, Property.TRANSLATION),
                        Document.numbers(node, "translation", 0, 0, 0)))
                .after(move(
                        Move.Rotation::new,
                        clips.curve(index, Property.ROTATION),
                        Document.numbers(node, "rotation", 0, 0, 0, 1)))
                .after(move(
                        Move.Scale::new, clips.curve(index, Property.SCALE), Document.numbers(node, "scale", 1, 1, 1)));
    }

    /** That of one copy of the node's mesh. */
    Pose ofCopy(double[] translation, double[] rotation, double[] scale) {
        return after(move(Move.Translation::new, Optional.empty(), translation))
                .after(move(Move.Rotation::new, Optional.empty(), rotation))
                .after(move(Move.Scale::new, Optional.empty(), scale));
    }

    /** That of the node's camera or light, which looks along -z and is neither scaled nor mirrored. */
    Pose ofGaze() {
        require(start.determinant() != 0, "the node's transform flattens space");
        return after(Transform.scale(
                -Math.signum(start.determinant()) / start.column(0).length(),
                1 / start.column(1).length(),
                -1 / start.column(2).length()));
    }

    Optional<Track> track(Track.Kind kind, int index) {
        return isAnimated() ? Optional.of(new Track(kind, index, moves, null, null)) : Optional.empty();
    }

    private Pose after(Transform first) {
        return after(new Move.Fixed(first));
    }

    private Pose after(Move first) {
        List<Move> chain = new ArrayList<>(moves);
        if (first instanceof Move.Fixed(var fixed)
                && !chain.isEmpty()
                && chain.getFirst() instanceof Move.Fixed(var next)) {
            chain.set(0, new Move.Fixed(fixed.then(next)));
        } else {
            chain.addFirst(first);
        }
        return new Pose(chain, first.at(0).then(start));
    }

    private static Move move(Function<Curve, Move> kind, Optional<Curve> curve, double[] value) {
        return curve.map(kind)
                .orElseGet(
                        () -> new Move.Fixed(kind.apply(Curve.constant(value)).at(0)));
    }
}
