package org.twinlux.core.export;

import de.javagl.jgltf.impl.v2.CameraOrthographic;
import de.javagl.jgltf.impl.v2.CameraPerspective;
import de.javagl.jgltf.impl.v2.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.scene.Camera;
import org.twinlux.core.scene.Light;
import org.twinlux.core.scene.Scene;

/** The camera, and the lights whose direct light an engine adds to the light map. A sky is all in the map. */
final class Optics {
    private static final String PUNCTUAL = "KHR_lights_punctual";
    private static final Vector3dc FORWARD = new Vector3d(0, 0, -1);

    private final Glb glb;
    private final List<Map<String, Object>> lights = new ArrayList<>();

    private Optics(Glb glb) {
        this.glb = glb;
    }

    static void add(Scene scene, Glb glb) {
        Optics optics = new Optics(glb);
        optics.addCamera(scene);
        scene.lights().forEach(optics::addLight);
        if (!optics.lights.isEmpty()) {
            glb.extend(glb.document, PUNCTUAL, Map.of("lights", optics.lights));
        }
    }

    /** A colour over its largest channel. */
    static float[] hue(Vec3 color) {
        float[] hue = new float[3];
        (color.max() > 0 ? color.over(Vec3.all(color.max())) : Vec3.ONE).store(hue, 0);
        return hue;
    }

    private void addCamera(Scene scene) {
        Camera own = scene.camera();
        float aspect = (float) scene.film().width() / scene.film().height();
        double halfHeight = own.halfWidth(scene.film()) / aspect;
        var camera = new de.javagl.jgltf.impl.v2.Camera();
        camera.setType(own.orthographic() ? "orthographic" : "perspective");
        if (own.orthographic()) {
            CameraOrthographic box = new CameraOrthographic();
            box.setXmag((float) (aspect * halfHeight * own.toWorld().column(0).length()));
            box.setYmag((float) (halfHeight * own.toWorld().column(1).length()));
            box.setZnear((float) own.nearClip());
            box.setZfar((float) Math.min(own.farClip(), 1e30));
            camera.setOrthographic(box);
        } else {
            CameraPerspective frustum = new CameraPerspective();
            frustum.setAspectRatio(aspect);
            frustum.setYfov((float) (2 * Math.atan(halfHeight)));
            frustum.setZnear((float) (own.nearClip() > 0 ? own.nearClip() : Camera.DEFAULT_NEAR_CLIP));
            camera.setPerspective(frustum);
        }
        glb.document.addCameras(camera);
        Quaterniond turn = new Quaterniond()
                .lookAlong(own.toWorld().column(2), own.toWorld().column(1))
                .conjugate();
        Node node = node(own.toWorld().column(3), turn);
        node.setCamera(0);
        glb.addNode(node);
    }

    private void addLight(Light light) {
        switch (light) {
            case Light.Point point -> addLight("point", point.intensity(), point.range(), point.position(), FORWARD);
            case Light.Directional sun ->
                addLight("directional", sun.irradiance(), Light.UNBOUNDED, new Vector3d(), sun.direction());
            case Light.Spot spot -> {
                Vec3 intensity = spot.intensity().times(spot.projection().mean());
                addLight(
                        "spot",
                        intensity,
                        spot.range(),
                        spot.toWorld().column(3),
                        spot.toWorld().column(2));
                double outer = Math.toRadians(Math.min(spot.cutoffAngle(), 90));
                double inner = Math.min(Math.toRadians(spot.beamWidth()), 0.999 * outer);
                lights.getLast().put("spot", new TreeMap<>(Map.of("innerConeAngle", inner, "outerConeAngle", outer)));
            }
            case Light.Sky _ -> {}
        }
    }

    private void addLight(String type, Vec3 color, float range, Vector3dc position, Vector3dc direction) {
        Map<String, Object> light = new TreeMap<>(Map.of("type", type, "color", hue(color), "intensity", color.max()));
        if (range < Light.UNBOUNDED) {
            light.put("range", range);
        }
        Node node = node(position, new Quaterniond().rotationTo(FORWARD, direction));
        glb.extend(node, PUNCTUAL, Map.of("light", lights.size()));
        glb.addNode(node);
        lights.add(light);
    }

    private static Node node(Vector3dc position, Quaterniond turn) {
        turn.normalize();
        Node node = new Node();
        node.setTranslation(new float[] {(float) position.x(), (float) position.y(), (float) position.z()});
        node.setRotation(new float[] {(float) turn.x, (float) turn.y, (float) turn.z, (float) turn.w});
        return node;
    }
}
