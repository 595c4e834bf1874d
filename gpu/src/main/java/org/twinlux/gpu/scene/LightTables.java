package org.twinlux.gpu.scene;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.compile.Emitter;
import org.twinlux.core.compile.LightTable;
import org.twinlux.core.compile.SkyTables;
import org.twinlux.core.math.Cdf;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.scene.Texture;
import org.twinlux.gpu.vulkan.Defines;
import org.twinlux.gpu.vulkan.Words;

/** The lights, with the running sums by which their triangles and texels are chosen. */
final class LightTables {
    private static final int LIGHT_WORDS = 16;
    private static final int SPOT_WORDS = 28;
    private static final int SKY_MAP_WORDS = 29;

    final Words lights = new Words();
    final Words spots = new Words();
    final Sums sums = new Sums();
    final Words skyMap = new Words();

    private final TextureTables textures;
    private final int firstNumber;
    private int kinds;
    private @Nullable SkyTables sky;

    private enum Kind {
        MESH_AREA,
        QUADRIC_AREA,
        POINT,
        SPOT,
        DIRECTIONAL,
        CONSTANT_SKY,
        SKY_MAP
    }

    /** The sky's numbers will begin at {@code firstNumber} in the scene's numbers. */
    LightTables(LightTable table, TextureTables textures, int firstNumber, Defines defines) {
        this.textures = textures;
        this.firstNumber = firstNumber;
        table.emitters().forEach(this::add);
        skyMap.add(new int[SKY_MAP_WORDS - skyMap.size()]);
        boolean textured = table.emitters().stream()
                .anyMatch(
                        light -> light instanceof Emitter.Area area && !(area.radiance() instanceof Texture.Constant));
        defines.ordinals("LIGHT_", Kind.class)
                .set("LIGHT_KINDS", kinds)
                .guards("LIGHT_", Kind.class, kinds)
                .set("HAS_TEXTURED_LIGHTS", textured);
    }

    private void add(Emitter emitter) {
        switch (emitter) {
            case Emitter.MeshArea mesh -> {
                begin(Kind.MESH_AREA, mesh.radiance(), Vec3.ZERO).add(mesh.firstTriangle());
                lights.add(sums.add(mesh.triangles()))
                        .add(mesh.triangles().size())
                        .add(1 / mesh.area());
                lights.add(0).add(mesh.placement());
            }
            case Emitter.QuadricArea quadric -> {
                begin(Kind.QUADRIC_AREA, quadric.radiance(), Vec3.ZERO).add(quadric.placement());
                lights.add(0).add(0).add(quadric.localDensity()).add(quadric.sphereRadius());
            }
            case Emitter.Point point ->
                addRange(
                        begin(Kind.POINT, Texture.of(point.intensity()), point.position())
                                .add(0),
                        point.range());

            case Emitter.Spot spot -> {
                addRange(
                        begin(
                                        Kind.SPOT,
                                        Texture.of(spot.intensity()),
                                        spot.frame().origin())
                                .add(spots.size() / SPOT_WORDS),
                        spot.range());
                Layouts.add(spots, spot.frame());
                spots.add(spot.beamWidth()).add(spot.cutoffAngle()).add(spot.tanCutoff());
                textures.addPaint(spots, spot.projection());
            }
            case Emitter.Directional sun -> begin(Kind.DIRECTIONAL, Texture.of(sun.irradiance()), sun.towardsLight());
            case Emitter.ConstantSky sky -> begin(Kind.CONSTANT_SKY, Texture.of(sky.radiance()), Vec3.ZERO);
            case Emitter.SkyMap map -> {
                begin(Kind.SKY_MAP, Texture.of(0), Vec3.ZERO);
                addSkyMap(map);
            }
        }
        lights.align(LIGHT_WORDS);
    }

    @CanIgnoreReturnValue
    private Words begin(Kind kind, Texture color, Vec3 vector) {
        kinds |= 1 << kind.ordinal();
        textures.addPaint(lights, color);
        return lights.add(vector).add(kind.ordinal());
    }

    /** After the light's index, and the five words that only area lights use. */
    private static void addRange(Words light, float range) {
        light.add(new int[5]).add(1 / (range * range));
    }

    private void addSkyMap(Emitter.SkyMap map) {
        SkyTables tables = map.tables();
        Layouts.add(skyMap, map.frame());
        skyMap.add(tables.radiance().width()).add(tables.radiance().height());
        skyMap.add(tables.coarse().width()).add(tables.coarse().height());
        skyMap.add(sums.add(tables.rows())).add(tables.rows().size());
        skyMap.add(sums.size()).add(firstNumber);
        for (Cdf columns : tables.columns()) {
            sums.add(columns);
        }
        sky = tables;
    }

    float[] skyTexels() {
        return sky == null ? new float[0] : sky.radiance().texels();
    }

    /** The sky's row densities, then its coarse grid's luminances. They are the same in every frame. */
    float[] skyNumbers() {
        if (sky == null) {
            return new float[0];
        }
        int rows = sky.rowDensities().length;
        float[] texels = sky.coarse().texels();
        float[] numbers = Arrays.copyOf(sky.rowDensities(), rows + texels.length / 3);
        for (int i = 0; i < texels.length / 3; i++) {
            numbers[rows + i] = Vec3.load(texels, 3 * i).luminance();
        }
        return numbers;
    }
}
