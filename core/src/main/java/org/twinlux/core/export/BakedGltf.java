package org.twinlux.core.export;

import de.javagl.jgltf.impl.v2.Mesh;
import de.javagl.jgltf.impl.v2.MeshPrimitive;
import de.javagl.jgltf.impl.v2.Node;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.joml.Vector2d;
import org.joml.Vector3dc;
import org.twinlux.core.AtomicFiles;
import org.twinlux.core.atlas.Baked;
import org.twinlux.core.atlas.Sheets;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.compile.Part;
import org.twinlux.core.math.Vec3;

/**
 * Writes a baked scene as binary glTF. Each placement of a shape is a node with its own mesh, whose TEXCOORD_1 points
 * into the light map; what a volume lights has none.
 */
public final class BakedGltf {
    private record Owner(int placement, int part) {}

    private final Glb glb = new Glb();
    private final Paints paints = new Paints(glb);
    private final Baked baked;
    private final CompiledScene scene;

    private BakedGltf(Baked baked) {
        this.baked = baked;
        scene = baked.shown();
    }

    /** {@code lightMap} is the name by which the file's extras refer to the light map. */
    public static void write(Baked baked, Path file, String lightMap) {
        BakedGltf writer = new BakedGltf(baked);
        writer.addSurfaces();
        Optics.add(writer.scene.source(), writer.glb);
        writer.glb.document.setExtras(Map.of("lightMap", lightMap));
        AtomicFiles.write(file, writer.glb::writeTo);
    }

    private void addSurfaces() {
        Map<Owner, Mesh> meshes = new LinkedHashMap<>();
        Sheets.of(scene, baked.shownMap())
                .forEach((side, corners) -> meshes.computeIfAbsent(
                                new Owner(side.placement(), side.part()), _ -> new Mesh())
                        .addPrimitives(primitive(side, corners)));
        Vector3dc origin = scene.space().origin();
        meshes.forEach((owner, mesh) -> {
            glb.document.addMeshes(mesh);
            Node node = new Node();
            node.setName(scene.parts().get(owner.part()).name());
            node.setMesh(glb.document.getMeshes().size() - 1);
            node.setTranslation(new float[] {(float) origin.x(), (float) origin.y(), (float) origin.z()});
            glb.addNode(node);
        });
    }

    private MeshPrimitive primitive(Sheets.Side side, List<Sheets.Corner> corners) {
        Map<Sheets.Corner, Integer> numbers = new LinkedHashMap<>();
        int[] indices = corners.stream()
                .mapToInt(corner -> numbers.computeIfAbsent(corner, _ -> numbers.size()))
                .toArray();
        List<Sheets.Corner> vertices = List.copyOf(numbers.keySet());
        Part part = scene.parts().get(side.part());
        Paints.Paint paint =
                paints.of(part.material(), side.back() ? null : part.shape().radiance(), side);
        MeshPrimitive primitive = new MeshPrimitive();
        primitive.setIndices(glb.addIndices(indices));
        primitive.setMaterial(paint.material());
        primitive.addAttributes("POSITION", attribute(vertices, 3, Sheets.Corner::position));
        primitive.addAttributes("NORMAL", attribute(vertices, 3, Sheets.Corner::normal));
        primitive.addAttributes("TEXCOORD_0", attribute(vertices, 2, corner -> paint.uv(corner.uv())));
        if (!baked.litByVolume(side.placement())) {
            primitive.addAttributes("TEXCOORD_1", attribute(vertices, 2, corner -> inUnitSquare(corner.texel())));
        }
        return primitive;
    }

    private Vec3 inUnitSquare(Vector2d texel) {
        return Vec3.of(texel.x / baked.atlas().width(), texel.y / baked.atlas().height(), 0);
    }

    private int attribute(List<Sheets.Corner> vertices, int size, Function<Sheets.Corner, Vec3> of) {
        float[] values = new float[size * vertices.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = of.apply(vertices.get(i / size)).get(i % size);
        }
        return glb.addAttribute(values, size);
    }
}
