package org.twinlux.golden;

import org.twinlux.core.method.Backend;
import org.twinlux.core.scene.Material;
import org.twinlux.core.scene.Shape;
import org.twinlux.core.scene.Texture;

/** Mistakes that renderers really make, each planted in the GPU twin. */
enum Fault {
    NO_PICK_PROBABILITY,
    NO_SQUARED_DISTANCE,
    NO_LIGHT_COSINE,
    UNCOMPENSATED_ROULETTE,
    MISMATCHED_MIS_WEIGHTS,
    LIGHT_HALF_A_PERCENT_BRIGHT,
    LIGHT_A_TENTH_OF_A_PERCENT_BRIGHT,
    SMALL_OBJECT_TWO_PERCENT_BRIGHT;

    /** The room has one light, which is picked with probability 1, and its paths end where roulette begins. */
    String scene() {
        return switch (this) {
            case NO_PICK_PROBABILITY -> "plates";
            case UNCOMPENSATED_ROULETTE -> "room-mirror";
            default -> "room";
        };
    }

    Mutant plant() {
        String density = "densityByArea(light, at) * distance2 / cosine";
        String tracer = "path/path_tracer.glsl";
        return switch (this) {
            case NO_PICK_PROBABILITY -> Mutant.ofShader("light/lights.glsl", "s.pdf *= chance;", "");
            case NO_SQUARED_DISTANCE ->
                Mutant.ofShader("light/area_lights.glsl", density, density.replace(" * distance2", ""));
            case NO_LIGHT_COSINE ->
                Mutant.ofShader("light/area_lights.glsl", density, density.replace(" / cosine", ""));
            case UNCOMPENSATED_ROULETTE -> Mutant.ofShader(tracer, "path.throughput /= survival;", "");
            // The balance heuristic for light samples, but the power heuristic for BSDF samples.
            case MISMATCHED_MIS_WEIGHTS ->
                Mutant.ofShader(tracer, "heuristic(lightPdf, bsdfPdf)", "lightPdf / (lightPdf + bsdfPdf)");
            case LIGHT_HALF_A_PERCENT_BRIGHT -> brightLight(Backend.GPU, 1.005f);
            case LIGHT_A_TENTH_OF_A_PERCENT_BRIGHT -> brightLight(Backend.GPU, 1.001f);
            case SMALL_OBJECT_TWO_PERCENT_BRIGHT -> Mutant.ofShape(Backend.GPU, "low box", Fault::brighterPaint);
        };
    }

    static Mutant brightLight(Backend backend, float factor) {
        return Mutant.ofShape(backend, "light", light -> light.emitting(times(light.radiance(), factor)));
    }

    private static Shape brighterPaint(Shape box) {
        Texture paint = ((Material.Diffuse) box.material()).reflectance();
        return Shape.of(box.name(), box.geometry(), box.toWorld(), new Material.Diffuse(times(paint, 1.02f)));
    }

    private static Texture times(Texture texture, float factor) {
        return new Texture.Constant(((Texture.Constant) texture).color().times(factor));
    }
}
