package org.twinlux.core.lightmap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.scene.Material;
import org.twinlux.core.scene.Scene;
import org.twinlux.core.scene.Texture;
import org.twinlux.core.testing.Palette;
import org.twinlux.core.testing.Sets;

class ReductionTest {
    @Test
    void onlyDiffuseMaterialsAreLeftAndMasksAreOutermost() {
        Scene reduced = Reduction.of(Sets.everything().compile().source());
        assertThat(Reduction.of(reduced)).isEqualTo(reduced);
        assertThat(reduced.shapes().stream()
                        .map(shape -> shape.material() instanceof Material.Mask mask ? mask.base() : shape.material())
                        .flatMap(Material::flattened))
                .hasOnlyElementsOfTypes(
                        Material.Diffuse.class,
                        Material.Translucent.class,
                        Material.TwoSided.class,
                        Material.Blend.class);
    }

    @Test
    void aMetalKeepsItsReflectanceAtNormalIncidence() {
        Material metal = new Material.Conductor(Texture.of(0.2), Texture.of(3), Texture.of(0.5), Palette.ggx(0.3));
        Vec3 albedo = ((Material.Diffuse) Reduction.of(metal)).reflectance().mean();
        assertThat((double) albedo.x()).isCloseTo(0.5 * (0.64 + 9) / (1.44 + 9), within(1e-6));
    }

    /** A pane of index 1.5 reflects 2 F / (1 + F), with F = 0.04. */
    @Test
    void glassBecomesAMaskWhereverItLies() {
        Material blend = new Material.Blend(Texture.of(0.5), Palette.pane(1.5), Palette.diffuse(0.3));
        Material.Mask mask = (Material.Mask) Reduction.of(Palette.mask(0.8, blend));
        double pane = 0.08 / 1.04;
        assertThat((double) mask.opacity().mean().x()).isCloseTo(0.8 * (pane + 1) / 2, within(1e-6));
        assertThat((double) ((Material.Blend) mask.base()).weight().mean().x()).isCloseTo(1 / (pane + 1), within(1e-6));
    }
}
