package org.twinlux.core.export;

import de.javagl.jgltf.impl.v2.Accessor;
import de.javagl.jgltf.impl.v2.Asset;
import de.javagl.jgltf.impl.v2.Buffer;
import de.javagl.jgltf.impl.v2.BufferView;
import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.GlTFProperty;
import de.javagl.jgltf.impl.v2.Node;
import de.javagl.jgltf.impl.v2.Scene;
import de.javagl.jgltf.model.GltfConstants;
import de.javagl.jgltf.model.io.v2.GltfAssetV2;
import de.javagl.jgltf.model.io.v2.GltfAssetWriterV2;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** A binary glTF file in the making, with one buffer and one scene. Each add returns the number of what it added. */
final class Glb {
    final GlTF document = new GlTF();

    private final Scene scene = new Scene();
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final Set<String> extensions = new TreeSet<>();

    void addNode(Node node) {
        document.addNodes(node);
        scene.addNodes(document.getNodes().size() - 1);
    }

    void extend(GlTFProperty property, String extension, Map<String, ?> contents) {
        extensions.add(extension);
        property.addExtensions(extension, contents);
    }

    int addBytes(byte[] data) {
        BufferView view = new BufferView();
        view.setBuffer(0);
        view.setByteOffset(bytes.size());
        view.setByteLength(data.length);
        document.addBufferViews(view);
        bytes.writeBytes(data);
        bytes.writeBytes(new byte[-data.length & 3]);
        return document.getBufferViews().size() - 1;
    }

    /** {@code size} floats a vertex. */
    int addAttribute(float[] values, int size) {
        byte[] data = new byte[4 * values.length];
        words(data).asFloatBuffer().put(values);
        Accessor accessor = accessor(data, GltfConstants.GL_ARRAY_BUFFER, GltfConstants.GL_FLOAT, size);
        Number[] low = new Number[size];
        Number[] high = new Number[size];
        for (int axis = 0; axis < size; axis++) {
            var range = IntStream.iterate(axis, i -> i < values.length, i -> i + size)
                    .mapToDouble(i -> values[i])
                    .summaryStatistics();
            low[axis] = range.getMin();
            high[axis] = range.getMax();
        }
        accessor.setMin(low);
        accessor.setMax(high);
        return add(accessor);
    }

    int addIndices(int[] indices) {
        byte[] data = new byte[4 * indices.length];
        words(data).asIntBuffer().put(indices);
        return add(accessor(data, GltfConstants.GL_ELEMENT_ARRAY_BUFFER, GltfConstants.GL_UNSIGNED_INT, 1));
    }

    void writeTo(OutputStream out) throws IOException {
        Asset asset = new Asset();
        asset.setVersion("2.0");
        asset.setGenerator("twinlux");
        document.setAsset(asset);
        document.addScenes(scene);
        document.setScene(0);
        extensions.forEach(document::addExtensionsUsed);
        Buffer buffer = new Buffer();
        buffer.setByteLength(bytes.size());
        document.addBuffers(buffer);
        new GltfAssetWriterV2().writeBinary(new GltfAssetV2(document, ByteBuffer.wrap(bytes.toByteArray())), out);
    }

    private static ByteBuffer words(byte[] data) {
        return ByteBuffer.wrap(data).order(ByteOrder.LITTLE_ENDIAN);
    }

    private Accessor accessor(byte[] data, int target, int componentType, int size) {
        Accessor accessor = new Accessor();
        accessor.setBufferView(addBytes(data));
        document.getBufferViews().getLast().setTarget(target);
        accessor.setComponentType(componentType);
        accessor.setType(size == 1 ? "SCALAR" : "VEC" + size);
        accessor.setCount(data.length / (4 * size));
        return accessor;
    }

    private int add(Accessor accessor) {
        document.addAccessors(accessor);
        return document.getAccessors().size() - 1;
    }
}
