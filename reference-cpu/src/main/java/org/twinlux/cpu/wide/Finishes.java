package org.twinlux.cpu.wide;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.compile.Part;
import org.twinlux.core.math.Microfacets;
import org.twinlux.core.optics.Coat;
import org.twinlux.core.scene.Material;
import org.twinlux.core.scene.Texture;

/**
 * The materials that lanes can share formulas for: one isotropic lobe that is not specular, on one or both sides, in
 * which only the main colour may vary. Their parameters lie in one table, by part.
 */
public final class Finishes {
    public enum Kind {
        DIFFUSE,
        GGX_CONDUCTOR,
        BECKMANN_CONDUCTOR,
        GGX_PLASTIC,
        BECKMANN_PLASTIC
    }

    /** The kind of a part that only the scalar code can shade. */
    public static final int OTHER = Kind.values().length;

    static final int COLOR = 0;
    static final int TWO_SIDED = 3;
    static final int ALPHA = 4;

    /** Of a conductor: eta and k. Of a plastic: eta, its internal reflectance, whether it is nonlinear, and its tint. */
    static final int ETA = 5;

    static final int K = 8;
    static final int INTERNAL_REFLECTANCE = 6;
    static final int NONLINEAR = 7;
    static final int TINT = 8;
    static final int STRIDE = 11;

    /** By part: the ordinal of its kind, or {@link #OTHER}. */
    public final int[] kinds;

    final float[] table;

    /** By part: its main colour if that varies, and its coat. */
    final @Nullable Texture[] textures;

    final @Nullable Coat[] coats;

    public Finishes(CompiledScene scene) {
        int count = scene.parts().size();
        table = new float[STRIDE * count];
        textures = new Texture[count];
        coats = new Coat[count];
        kinds = IntStream.range(0, count).map(part -> enter(part, scene)).toArray();
    }

    private int enter(int index, CompiledScene scene) {
        Part part = scene.parts().get(index);
        Material leaf = part.material();
        if (leaf instanceof Material.TwoSided sides && sides.front().equals(sides.back())) {
            leaf = sides.front();
            table[STRIDE * index + TWO_SIDED] = 1;
        }
        if (part.light() >= 0 || part.oriented() || part.extras() > 0) {
            return OTHER;
        }
        if (leaf instanceof Material.Diffuse(var reflectance)) {
            paint(index, reflectance);
            return Kind.DIFFUSE.ordinal();
        }
        Material.Roughness roughness = leaf.roughness();
        if (roughness == null || !(roughness.alphaU() instanceof Texture.Constant(var alpha))) {
            return OTHER;
        }
        boolean ggx = roughness.distribution() == Material.Distribution.GGX;
        int at = STRIDE * index;
        table[at + ALPHA] = Math.max(alpha.luminance(), Microfacets.MIN_ALPHA);
        if (leaf instanceof Material.Conductor metal && enter(metal.eta(), at + ETA) && enter(metal.k(), at + K)) {
            paint(index, metal.specularReflectance());
            return (ggx ? Kind.GGX_CONDUCTOR : Kind.BECKMANN_CONDUCTOR).ordinal();
        }
        if (leaf instanceof Material.Plastic plastic && enter(plastic.specularReflectance(), at + TINT)) {
            paint(index, plastic.diffuseReflectance());
            coats[index] = scene.coat(plastic);
            table[at + ETA] = plastic.eta();
            table[at + INTERNAL_REFLECTANCE] = scene.coat(plastic).internalReflectance();
            table[at + NONLINEAR] = plastic.nonlinear() ? 1 : 0;
            return (ggx ? Kind.GGX_PLASTIC : Kind.BECKMANN_PLASTIC).ordinal();
        }
        return OTHER;
    }

    private void paint(int part, Texture color) {
        textures[part] = enter(color, STRIDE * part + COLOR) ? null : color;
    }

    /** False if the texture varies. */
    private boolean enter(Texture texture, int at) {
        if (texture instanceof Texture.Constant(var color)) {
            color.store(table, at);
            return true;
        }
        return false;
    }
}
