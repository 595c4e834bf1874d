package org.twinlux.experiments.render;

import static org.twinlux.core.InputException.require;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector3dc;
import org.twinlux.core.AtomicFiles;
import org.twinlux.core.atlas.Baked;
import org.twinlux.core.export.BakedGltf;
import org.twinlux.core.image.Image;
import org.twinlux.core.image.ImageFiles;
import org.twinlux.core.image.Layers;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.method.Run;
import org.twinlux.experiments.text.Json;

/** The files that {@code twinlux bake} writes. The manifest comes last, and names the others. */
public final class BakeFolder {
    private static final int FORMAT = 1;
    private static final String MANIFEST = "bake.json";
    private static final String MODEL = "scene.glb";
    private static final String LIGHT_MAP = "lightmap.exr";
    private static final String LAYERS = "layers.exr";

    private record Manifest(
            int format,
            String twinlux,
            String model,
            String lightMap,
            String layers,
            int width,
            int height,
            List<Grid> volumes,
            String method,
            Map<String, String> settings,
            int steps,
            String device,
            List<String> notes) {}

    /** In the scene's own coordinates. */
    private record Grid(String file, double[] first, float[] spacing, int[] counts, int harmonics) {}

    private final Path folder;

    private BakeFolder(Path folder) {
        this.folder = folder;
    }

    /** Fails now if the files could not be written later, or would replace anything but an earlier bake. */
    public static BakeFolder at(Path folder, String scene) {
        boolean earlier = Files.isRegularFile(folder.resolve(MANIFEST));
        for (String name : List.of(MANIFEST, MODEL, LIGHT_MAP, LAYERS, volumeName(0))) {
            Path file = folder.resolve(name);
            Outputs.requireFile(file);
            require(earlier || !Files.exists(file), "%s is not from a bake: move it, or choose another folder", file);
            require(
                    !isSame(file, Path.of(scene)),
                    "the bake would replace its own scene, %s: choose another folder",
                    file);
        }
        return new BakeFolder(folder);
    }

    private static boolean isSame(Path file, Path other) {
        try {
            return Files.exists(file) && Files.exists(other) && Files.isSameFile(file, other);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String volumeName(int number) {
        return "volume-" + number + ".exr";
    }

    public void write(Baked baked, Renderer<?> renderer, Run run) {
        Layers maps = baked.maps();
        ImageFiles.write(folder.resolve(LIGHT_MAP), Layers.of(maps.color()));
        ImageFiles.write(folder.resolve(LAYERS), maps);
        List<Grid> grids = new ArrayList<>();
        for (Baked.Volume volume : baked.volumes()) {
            grids.add(write(
                    volume, volumeName(grids.size()), baked.shown().space().origin()));
        }
        BakedGltf.write(baked, folder.resolve(MODEL), LIGHT_MAP);
        Manifest manifest = new Manifest(
                FORMAT,
                Version.NUMBER,
                MODEL,
                LIGHT_MAP,
                LAYERS,
                maps.color().width(),
                maps.color().height(),
                grids,
                renderer.method().name(),
                renderer.settings(),
                run.steps(),
                run.device(),
                baked.atlas().notes());
        AtomicFiles.writeString(folder.resolve(MANIFEST), Json.indented(manifest));
    }

    /** The slices of constant z lie under each other. The first coefficient is the colour, and the others are layers. */
    private Grid write(Baked.Volume volume, String file, Vector3dc origin) {
        Map<String, Image> higher = new LinkedHashMap<>();
        for (int harmonic = 1; harmonic < volume.harmonics(); harmonic++) {
            higher.put("sh" + harmonic, coefficient(volume, harmonic));
        }
        ImageFiles.write(folder.resolve(file), new Layers(coefficient(volume, 0), higher));
        Vec3 first = volume.first();
        return new Grid(
                file,
                new double[] {origin.x() + first.x(), origin.y() + first.y(), origin.z() + first.z()},
                new float[] {
                    volume.spacing().x(), volume.spacing().y(), volume.spacing().z()
                },
                new int[] {volume.countX(), volume.countY(), volume.countZ()},
                volume.harmonics());
    }

    private static Image coefficient(Baked.Volume volume, int harmonic) {
        return Image.of(
                volume.countX(),
                volume.countY() * volume.countZ(),
                3,
                3 * volume.harmonics(),
                at -> volume.coefficients()[at + 3 * harmonic]);
    }
}
