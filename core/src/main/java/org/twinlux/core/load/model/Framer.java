package org.twinlux.core.load.model;

import java.util.IdentityHashMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.twinlux.core.scene.Camera;
import org.twinlux.core.scene.Geometry;
import org.twinlux.core.scene.Scene;
import org.twinlux.core.scene.Shape;
import org.twinlux.core.scene.Transform;

/** Places a camera so that a film of any proportions shows a whole model, throughout its animation. */
final class Framer {
    private static final double FOV = 40;
    private static final double MARGIN = 1.05;
    private static final int MOST_FRAMES = 16;

    /** A model that is thinner than this share of its length is seen from the side that shows it. */
    private static final double FLAT = 0.05;

    private final Scene model;
    private final IdentityHashMap<Geometry, Box> boxes = new IdentityHashMap<>();
    private double distance;

    private record Box(Vector3d low, Vector3d high) {
        Box() {
            this(new Vector3d(Double.POSITIVE_INFINITY), new Vector3d(Double.NEGATIVE_INFINITY));
        }
    }

    private Framer(Scene model) {
        this.model = model;
    }

    static Camera around(Scene model) {
        return new Framer(model).camera();
    }

    private Camera camera() {
        Box all = new Box();
        forEachCorner(corner -> {
            all.low().min(corner);
            all.high().max(corner);
        });
        Vector3d size = all.high().sub(all.low(), new Vector3d());
        Vector3d center = all.low().fma(0.5, size, new Vector3d());
        double length = size.length() > 0 ? size.length() : 1;
        Vector3d back = towardsCamera(size);
        Vector3d up = new Vector3d(0, 1, 0);
        Transform toView =
                Transform.lookAt(center, center.sub(back, new Vector3d()), up).inverse();
        double slope = Math.tan(Math.toRadians(FOV / 2)) / MARGIN;
        distance = length / 2;
        forEachCorner(corner -> {
            Vector3d p = toView.matrix().transformPosition(corner, new Vector3d());
            distance = Math.max(distance, Math.max(Math.abs(p.x), Math.abs(p.y)) / slope - p.z + 1e-2 * length);
        });
        Transform pose = Transform.lookAt(center.fma(distance, back, new Vector3d()), center, up);
        return new Camera(pose, FOV, Camera.FovAxis.SMALLER, 0, distance, 1e-3 * length, 1e4 * length, 0, 0);
    }

    /** From the front, which is +z: a little to the right and above, but straight into what may be a room with a lamp. */
    private Vector3d towardsCamera(Vector3d size) {
        int thinnest = size.minComponent();
        boolean flat = size.get(thinnest) < FLAT * size.length();
        if (flat && thinnest != 2) {
            return (thinnest == 0 ? new Vector3d(1, 0.2, 0.25) : new Vector3d(0.1, 1, 0.6)).normalize();
        }
        boolean lamp = model.shapes().stream().anyMatch(shape -> shape.radiance() != null);
        return lamp ? new Vector3d(0, 0, 1) : new Vector3d(0.25, 0.2, 1).normalize();
    }

    private void forEachCorner(Consumer<Vector3dc> action) {
        int last = model.animation().frames() - 1;
        IntStream.rangeClosed(0, MOST_FRAMES)
                .map(i -> i * last / MOST_FRAMES)
                .distinct()
                .forEach(frame -> {
                    Scene posed = model.at(frame);
                    posed.shapes().forEach(shape -> corners(shape, shape.toWorld(), action));
                    posed.instances()
                            .forEach(instance -> instance.group()
                                    .shapes()
                                    .forEach(shape ->
                                            corners(shape, shape.toWorld().then(instance.toWorld()), action)));
                });
    }

    private void corners(Shape shape, Transform toWorld, Consumer<Vector3dc> action) {
        Box box = boxes.computeIfAbsent(shape.geometry(), _ -> {
            Box own = new Box();
            shape.placed(Transform.IDENTITY).enclose(own.low(), own.high());
            return own;
        });
        for (int corner = 0; corner < 8; corner++) {
            action.accept(toWorld.matrix()
                    .transformPosition(new Vector3d(
                            ((corner & 1) == 0 ? box.low() : box.high()).x,
                            ((corner & 2) == 0 ? box.low() : box.high()).y,
                            ((corner & 4) == 0 ? box.low() : box.high()).z)));
        }
    }
}
