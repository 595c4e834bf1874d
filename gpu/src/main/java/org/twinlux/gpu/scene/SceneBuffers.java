package org.twinlux.gpu.scene;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.compile.TriangleTable;
import org.twinlux.core.image.Texels;
import org.twinlux.core.math.Cdf;
import org.twinlux.core.path.Dimensions;
import org.twinlux.gpu.vulkan.Buffer;
import org.twinlux.gpu.vulkan.Defines;
import org.twinlux.gpu.vulkan.Device;
import org.twinlux.gpu.vulkan.Feature;
import org.twinlux.gpu.vulkan.Words;

/** A scene's tables in buffers, at one of its frames. */
final class SceneBuffers implements AutoCloseable {
    /** The buffers, in the order of the shaders' {@code Scene}. */
    private enum Table {
        NODES,
        LEAVES,
        VERTICES,
        TRIANGLES,
        PLACEMENTS,
        PARTS,
        MATERIALS,
        TEXTURES,
        TEXELS,
        NUMBERS,
        SUMS,
        LIGHTS,
        SPOTS,
        SKY_TEXELS,
        LIGHT_NODES,
        LIGHT_LEAVES
    }

    /** What may differ between frames. {@code end} is the struct after its buffers. */
    private record Pose(CompiledScene scene, Words nodes, Words placements, LightTables lights, Words end) {}

    /** All that its shaders need, in any frame. */
    final Defines defines = new Defines();

    private final List<Integer> sizes;
    private final List<Buffer> buffers = new ArrayList<>();
    final boolean mips;
    private final TextureTables textures;
    private final int[] roots;
    private final int stillNodeWords;
    private final int stillNumbers;
    private Pose pose;
    private @Nullable QueryTrees queries;

    SceneBuffers(Device device, CompiledScene scene, List<Cdf> distributions, boolean mips) {
        this.mips = mips;
        textures = new TextureTables(mips);
        sizes = sizes(distributions);
        Words numbers = new Words()
                .add(Texels.decodingTable(Texels.Encoding.LINEAR_BYTES))
                .add(Texels.decodingTable(Texels.Encoding.SRGB_BYTES));
        TreeTables trees = new TreeTables(scene.triangles(), 0);
        try {
            queries = device.has(Feature.RAY_QUERIES) ? new QueryTrees(device, scene, trees) : null;
            roots = queries != null
                    ? queries.roots
                    : scene.trees().stream().mapToInt(trees::addTriangles).toArray();
            TreeTables.define(scene, defines);
            MaterialTables materials = new MaterialTables(scene, textures, numbers, defines);
            stillNodeWords = trees.nodes.size();
            stillNumbers = numbers.size();
            pose = pose(scene, distributions, defines);
            textures.define(defines);
            defines.constants("", TriangleTable.class)
                    .constants("DIM_", Dimensions.class)
                    .constants("CDF_", Cdf.class)
                    .set("RAY_QUERIES", queries != null);
            LightTables lights = pose.lights();
            upload(device, trees.nodes.add(pose.nodes().toArray()), trees.leaves);
            buffers.add(Buffer.of(device, scene.triangles().vertices()));
            buffers.add(Buffer.of(device, scene.triangles().triangles()));
            upload(device, pose.placements(), materials.parts, materials.materials, textures.textures);
            buffers.add(textures.uploadTexels(device));
            upload(device, numbers.add(lights.skyNumbers()), lights.sums.words(), lights.lights, lights.spots);
            buffers.add(Buffer.of(device, lights.skyTexels()));
            buffers.add(Buffer.of(device, scene.lights().tree().nodes()));
            buffers.add(Buffer.of(device, scene.lights().tree().leaves()));
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    @SuppressWarnings("ReferenceEquality") // frames share their triangles
    boolean canShow(CompiledScene frame, List<Cdf> distributions) {
        return frame.triangles() == pose.scene().triangles() && sizes.equals(sizes(distributions));
    }

    private static List<Integer> sizes(List<Cdf> distributions) {
        return distributions.stream().map(Cdf::size).toList();
    }

    /** Writes only what differs, and returns the number of its bytes. */
    @CanIgnoreReturnValue
    long update(CompiledScene frame, List<Cdf> distributions) {
        if (!canShow(frame, distributions)) {
            throw new IllegalArgumentException("this is no frame of the scene that was uploaded");
        }
        Pose old = pose;
        pose = pose(frame, distributions, new Defines());
        LightTables lights = pose.lights();
        long bytes = write(Table.NODES, stillNodeWords, old.nodes(), pose.nodes())
                + write(Table.PLACEMENTS, 0, old.placements(), pose.placements())
                + write(Table.LIGHTS, 0, old.lights().lights, lights.lights)
                + write(Table.SPOTS, 0, old.lights().spots, lights.spots)
                + lights.sums.update(buffer(Table.SUMS), old.lights().sums);
        if (!Arrays.equals(lights.skyTexels(), old.lights().skyTexels())) {
            buffer(Table.SKY_TEXELS).write(0, lights.skyTexels());
            bytes += buffer(Table.SKY_TEXELS).size();
        }
        float[] lightNodes = frame.lights().tree().nodes();
        if (!Arrays.equals(lightNodes, old.scene().lights().tree().nodes())) {
            buffer(Table.LIGHT_NODES).write(0, lightNodes);
            bytes += buffer(Table.LIGHT_NODES).size();
        }
        return bytes;
    }

    Words arguments() {
        Words struct = new Words();
        buffers.forEach(struct::add);
        return struct.add(pose.end().toArray());
    }

    private Pose pose(CompiledScene scene, List<Cdf> distributions, Defines defines) {
        TreeTables tree = new TreeTables(scene.triangles(), stillNodeWords);
        LightTables lights = new LightTables(scene.lights(), textures, stillNumbers, defines);
        Words end = new Words().add(roots[0]).add(tree.addPlacements(scene.placementTree()));
        end.add(scene.lights().sky()).add(scene.lights().tree().runLength());
        end.add(scene.bounds().center()).add(scene.bounds().radius());
        end.add(lights.skyMap.toArray());
        for (Cdf cdf : distributions) {
            end.add(lights.sums.add(cdf)).add(cdf.isEmpty() ? 0 : cdf.size());
        }
        return new Pose(scene, tree.nodes, TreeTables.placements(scene, roots), lights, end);
    }

    private long write(Table table, int firstWord, Words old, Words now) {
        if (Arrays.equals(old.toArray(), now.toArray())) {
            return 0;
        }
        buffer(table).write((long) Integer.BYTES * firstWord, now.toArray());
        return (long) Integer.BYTES * now.size();
    }

    private Buffer buffer(Table table) {
        return buffers.get(table.ordinal());
    }

    private void upload(Device device, Words... tables) {
        for (Words table : tables) {
            buffers.add(Buffer.of(device, table.toArray()));
        }
    }

    @Override
    public void close() {
        if (queries != null) {
            queries.close();
        }
        buffers.forEach(Buffer::close);
    }
}
