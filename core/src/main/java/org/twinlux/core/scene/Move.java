package org.twinlux.core.scene;

import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** One step of a transform, as a function of the frame. */
public sealed interface Move {
    Transform at(double frame);

    record Fixed(Transform transform) implements Move {
        @Override
        public Transform at(double frame) {
            return transform;
        }
    }

    record Translation(Curve offset) implements Move {
        @Override
        public Transform at(double frame) {
            double[] v = offset.at(frame);
            return Transform.translate(v[0], v[1], v[2]);
        }
    }

    record Scale(Curve factors) implements Move {
        @Override
        public Transform at(double frame) {
            double[] v = factors.at(frame);
            return Transform.scale(v[0], v[1], v[2]);
        }
    }

    /** A turn about a fixed axis, by any number of degrees. */
    record Spin(Vector3dc axis, Curve degrees) implements Move {
        @Override
        public Transform at(double frame) {
            return Transform.rotate(axis.x(), axis.y(), axis.z(), degrees.at(frame)[0]);
        }
    }

    /** Quaternions (x, y, z, w). Linear keys are joined by the shortest arc, at an even pace. */
    record Rotation(Curve quaternion) implements Move {
        @Override
        public Transform at(double frame) {
            int key = quaternion.keyBefore(frame);
            double t = quaternion.progress(key, frame);
            Quaterniond q = t > 0 && quaternion.keys().get(key).onwards() == Curve.Interpolation.LINEAR
                    ? atKey(key).slerp(atKey(key + 1), t)
                    : unit(frame);
            return Transform.ofRows(
                    new Matrix4d().rotation(q.normalize()).transpose().get(new double[16]));
        }

        private Quaterniond atKey(int key) {
            return unit(quaternion.keys().get(key).frame());
        }

        private Quaterniond unit(double frame) {
            double[] q = quaternion.at(frame);
            return new Quaterniond(q[0], q[1], q[2], q[3]).normalize();
        }
    }

    record LookAt(Curve origin, Curve target, Curve up) implements Move {
        @Override
        public Transform at(double frame) {
            return Transform.lookAt(
                    new Vector3d(origin.at(frame)), new Vector3d(target.at(frame)), new Vector3d(up.at(frame)));
        }
    }
}
