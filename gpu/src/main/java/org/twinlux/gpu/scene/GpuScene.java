package org.twinlux.gpu.scene;

import java.util.ArrayList;
import java.util.List;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.compile.TriangleTable;
import org.twinlux.core.image.Texels;
import org.twinlux.core.math.Cdf;
import org.twinlux.core.path.Dimensions;
import org.twinlux.gpu.vulkan.Buffer;
import org.twinlux.gpu.vulkan.Defines;
import org.twinlux.gpu.vulkan.Device;
import org.twinlux.gpu.vulkan.Words;

/** A scene on the device. */
public final class GpuScene implements AutoCloseable {
    private final List<Buffer> buffers = new ArrayList<>();
    private final Words struct = new Words();

    /**
     * Uploads the scene, and adds to {@code defines} all that its shaders need.
     *
     * @param distributions a kernel's own, which share the scene's table of sums
     */
    public GpuScene(Device device, CompiledScene scene, List<Cdf> distributions, Defines defines) {
        Words numbers = new Words()
                .add(Texels.decodingTable(Texels.Encoding.LINEAR_BYTES))
                .add(Texels.decodingTable(Texels.Encoding.SRGB_BYTES));
        TextureTables textures = new TextureTables();
        TreeTables trees = new TreeTables(scene, defines);
        MaterialTables materials = new MaterialTables(scene, textures, numbers, defines);
        LightTables lights = new LightTables(scene.lights(), textures, numbers, defines);
        textures.define(defines);
        defines.constants("", TriangleTable.class)
                .constants("DIM_", Dimensions.class)
                .constants("CDF_", Cdf.class);

        Words ranges = new Words();
        for (Cdf cdf : distributions) {
            ranges.add(lights.sums.size()).add(cdf.isEmpty() ? 0 : cdf.size());
            lights.sums.add(cdf.sums());
        }
        try {
            upload(device, trees.nodes, trees.leaves);
            own(Buffer.of(device, scene.triangles().vertices()));
            own(Buffer.of(device, scene.triangles().triangles()));
            upload(device, trees.placements, materials.parts, materials.materials, textures.textures);
            own(textures.uploadTexels(device));
            upload(device, numbers, lights.sums, lights.lights, lights.spots);
            own(Buffer.of(device, lights.skyTexels));
        } catch (RuntimeException e) {
            close();
            throw e;
        }
        struct.add(trees.triangleRoot)
                .add(trees.placementRoot)
                .add(scene.lights().sky());
        struct.add(scene.bounds().center()).add(scene.bounds().radius());
        struct.add(lights.skyMap.toArray()).add(ranges.toArray());
    }

    /** The start of a kernel's arguments: the {@code Scene}, then a {@code Cdf} for each of its own distributions. */
    public Words arguments() {
        return new Words().add(struct.toArray());
    }

    private void upload(Device device, Words... tables) {
        for (Words table : tables) {
            own(Buffer.of(device, table.toArray()));
        }
    }

    private void own(Buffer buffer) {
        buffers.add(buffer);
        struct.add(buffer);
    }

    @Override
    public void close() {
        buffers.forEach(Buffer::close);
    }
}
