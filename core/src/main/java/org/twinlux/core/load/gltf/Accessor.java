package org.twinlux.core.load.gltf;

import de.javagl.jgltf.model.AccessorByteData;
import de.javagl.jgltf.model.AccessorData;
import de.javagl.jgltf.model.AccessorDatas;
import de.javagl.jgltf.model.AccessorFloatData;
import de.javagl.jgltf.model.AccessorIntData;
import de.javagl.jgltf.model.AccessorShortData;
import de.javagl.jgltf.model.Accessors;
import de.javagl.jgltf.model.ElementType;
import de.javagl.jgltf.model.GltfConstants;
import java.nio.ByteBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.load.tree.Fields;
import org.twinlux.core.load.tree.Node;

/** A typed array of a glTF file, checked against the bytes that it lies in. */
final class Accessor {
    /** Of an array that starts as zeros, and so is not bounded by the size of any file. */
    private static final int MOST_UNSTORED = 1 << 22;

    private static final List<Integer> UNSIGNED =
            List.of(GltfConstants.GL_UNSIGNED_BYTE, GltfConstants.GL_UNSIGNED_SHORT, GltfConstants.GL_UNSIGNED_INT);
    private static final List<Integer> SIGNED =
            List.of(GltfConstants.GL_BYTE, GltfConstants.GL_SHORT, GltfConstants.GL_FLOAT);

    final int count;
    final int components;

    private final Document document;
    private final Fields fields;
    private final ElementType type;
    private final int componentType;

    @FunctionalInterface
    private interface Store {
        void put(int index, double value);
    }

    /** It must have one of these types. */
    Accessor(Document document, Node number, ElementType... types) {
        this.document = document;
        fields = document.item("accessors", number);
        type = fields.required("type").choice(ElementType.class, "accessor type");
        if (!List.of(types).contains(type)) {
            throw number.place()
                    .error("accessor " + number.text() + " holds " + type + ", where " + types[0] + " is expected");
        }
        componentType = componentType(fields);
        count = Document.size(fields, "count", -1);
        components = type.getNumComponents();
    }

    /** All are finite. Normalised integers become shares. */
    float[] floats() {
        AccessorData dense = dense();
        float[] values = new float[count * components];
        int bits = 8 * Accessors.getNumBytesForAccessorComponentType(componentType)
                - (UNSIGNED.contains(componentType) ? 0 : 1);
        boolean normalised = fields.bool("normalized", false) && componentType != GltfConstants.GL_FLOAT;
        double largest = (1L << bits) - 1;
        read(dense, (i, value) -> {
            if (!Double.isFinite(value)) {
                throw fields.place().error("element " + i / components + " (counting from 0) holds " + value);
            }
            values[i] = (float) (normalised ? Math.max(value / largest, -1) : value);
        });
        return values;
    }

    /** Each is less than {@code end}. */
    int[] indices(int end) {
        requireUnsigned(fields);
        AccessorData dense = dense();
        int[] indices = new int[count];
        read(dense, (i, value) -> indices[i] = index(value, end, fields));
        return indices;
    }

    private @Nullable AccessorData dense() {
        if (fields.has("bufferView")) {
            return data(fields, componentType, count, type);
        }
        if (count > MOST_UNSTORED) {
            throw fields.required("count").expected("at most " + MOST_UNSTORED + " elements without a buffer view");
        }
        return null;
    }

    private void read(@Nullable AccessorData dense, Store store) {
        for (int i = 0; dense != null && i < count * components; i++) {
            store.put(i, component(dense, i));
        }
        if (fields.has("sparse")) {
            Fields sparse = Document.child(fields, "sparse");
            int changes = Document.size(sparse, "count", -1);
            Fields where = Document.fields(sparse.required("indices"));
            requireUnsigned(where);
            AccessorData indices = data(where, componentType(where), changes, ElementType.SCALAR);
            AccessorData values = data(Document.fields(sparse.required("values")), componentType, changes, type);
            for (int i = 0; i < changes * components; i++) {
                store.put(
                        components * index(component(indices, i / components), count, where) + i % components,
                        component(values, i));
            }
        }
    }

    private AccessorData data(Fields source, int componentType, int count, ElementType type) {
        Node number = source.required("bufferView");
        ByteBuffer view = document.view(number);
        int size = type.getNumComponents() * Accessors.getNumBytesForAccessorComponentType(componentType);
        int stride = document.item("bufferViews", number).integer("byteStride", 0);
        stride = stride == 0 ? size : stride;
        if (stride < size) {
            throw source.place().error("elements of " + size + " bytes cannot lie " + stride + " bytes apart");
        }
        int offset = Document.size(source, "byteOffset", 0);
        long end = offset + (count - 1L) * stride + size;
        if (count == 0 || end > view.limit()) {
            throw source.place()
                    .error(
                            count == 0
                                    ? "the count must be positive"
                                    : "%s elements end at byte %s, but their buffer view has %s"
                                            .formatted(count, end, view.limit()));
        }
        return AccessorDatas.create(componentType, view, offset, count, type, stride);
    }

    private static double component(AccessorData data, int index) {
        return switch (data) {
            case AccessorByteData bytes -> bytes.getInt(index);
            case AccessorShortData shorts -> shorts.getInt(index);
            case AccessorIntData ints -> (double) ints.getLong(index);
            default -> ((AccessorFloatData) data).get(index);
        };
    }

    private static int index(double value, int end, Fields holder) {
        if (value >= end) {
            throw holder.place()
                    .error("the index " + (long) value + " is out of range: there are " + end + ", counted from 0");
        }
        return (int) value;
    }

    private static void requireUnsigned(Fields holder) {
        if (!UNSIGNED.contains(componentType(holder))) {
            throw holder.required("componentType").expected("an unsigned integer type for indices");
        }
    }

    private static int componentType(Fields holder) {
        Node code = holder.required("componentType");
        if (!UNSIGNED.contains(code.integer()) && !SIGNED.contains(code.integer())) {
            throw code.expected("a component type such as 5126");
        }
        return code.integer();
    }
}
