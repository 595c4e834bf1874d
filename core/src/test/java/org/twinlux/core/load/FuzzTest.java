package org.twinlux.core.load;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Map;
import java.util.function.Consumer;
import java.util.zip.DeflaterOutputStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.twinlux.core.InputException;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.image.ImageFiles;
import org.twinlux.core.mesh.MeshFiles;
import org.twinlux.core.scene.Scene;
import org.twinlux.core.testing.Gltf;

/** A damaged file loads, or is refused with a message that names it. {@code -Dtwinlux.effort=100} tries more. */
class FuzzTest extends SceneFiles {
    private static final int TRIALS = 60 * Integer.getInteger("twinlux.effort", 1);
    private static final String OBJ =
            "mtllib a.mtl\nv 0 0 0\nv 2 0 0\nv 0.5 0.5 0\nv 0 2 0\nvt 0 1\nvn 0 0 1\nusemtl m\ns 1\nf 2 3 4 1\nusemtl n\nf -1/1/1 -2/1/1 -3/1/1\n";
    private static final String MTL =
            "newmtl m\nKd 1 0.5 0\nKs 0.1\nNs 20\nd 0.5\nKe 1\nmap_Kd -s 2 2 -o 0.5 -clamp on a.png\nbump -bm 2 -mm 0 1 a.png\nnewmtl n\nillum 7\nNi 1.5\nTf 1\n";
    private static final String PLY =
            "ply\nformat ascii 1.0\nelement vertex 4\nproperty uchar x\nproperty uchar y\nproperty uchar z\nelement face 1\nproperty list uchar uchar vertex_indices\nend_header\n";
    private static final String XML = """
            <scene version='0.6.0'><default name='r' value='0.5'/><integrator type='path'><integer name='maxDepth' value='3'/></integrator>
            <sensor type='orthographic'><transform name='toWorld'><scale value='2'/><lookat origin='0 0 5' target='0 0 0' up='0 1 0'/></transform></sensor>
            <bsdf type='principled' id='a'><float name='roughness' value='$r'/><spectrum name='baseColor' value='400:0.1, 700:0.9'/></bsdf>
            <shape type='sphere'><ref id='a'/><float name='radius' value='2'/><emitter type='area'><blackbody name='radiance' temperature='3000'/></emitter></shape></scene>""";
    private static final String YAML = """
            variables: {size: 2}
            camera: {type: thin-lens, fov: 40, aperture-radius: 0.1}
            materials: {a: &a {type: metallic-roughness, ior: 1.5}, b: {type: blend, weight: 0.5, first: a, second: *a}}
            shapes: [{type: triangles, positions: [0, 0, 0, 1, 0, 0, 0, 1, 0], indices: [0, 1, 2], material: b, to-world: [scale: $size, rotate-x: 30]}]
            lights: [{type: spot, cutoff-angle: 30, intensity: [1, 2, 3]}]""";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "none", "rle", "zip", "piz", "pxr24", "b44a", "dwaa", "dwab", "tiled", "parts", "chroma", "windows"
            })
    void openExr(String name) throws IOException {
        try (InputStream in = getClass().getResourceAsStream("../image/exr/" + name + ".exr")) {
            fuzz("a.exr", in.readAllBytes(), ImageFiles::read);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"hdr", "pfm", "tga", "png", "serialized"})
    void otherBinaryFiles(String format) throws IOException {
        byte[] file = switch (format) {
            case "hdr" -> join("#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 1 +X 8\n", "02020008881088208830020000868a");
            case "pfm" -> join("Pf\n2 1\n-1.0\n", "0000803f00000040");
            case "tga" -> join("", "00010900000200200000000002000200082800ff00ff0000ff808100010001");
            case "png" -> Gltf.png(0x80102030, -1);
            default -> serialized();
        };
        fuzz(
                "a." + format,
                file,
                format.equals("serialized") ? path -> MeshFiles.serialized(path, 0) : ImageFiles::read);
    }

    @ParameterizedTest
    @ValueSource(strings = {"obj", "mtl", "ply", "binary.ply", "xml", "yaml", "gltf", "glb"})
    void scenes(String format) {
        write("a.png", Gltf.png(0x80102030, -1));
        write("a.mtl", MTL);
        write("a.obj", OBJ);
        Gltf gltf = new Gltf();
        String body = gltfBody(gltf);
        write("a.bin", gltf.buffer());
        byte[] file = switch (format) {
            case "obj" -> join(OBJ, "");
            case "mtl" -> join(MTL, "");
            case "ply" -> join(PLY + "0 0 0\n2 0 0\n2 2 0\n0 2 0\n4 0 1 2 3\n", "");
            case "binary.ply" -> join(PLY.replace("ascii", "binary_big_endian"), "0000000200000202000002000400010203");
            case "xml" -> join(XML, "");
            case "yaml" -> join(YAML, "");
            case "gltf" -> join(gltf.text(body, "a.bin"), "");
            default -> gltf.binary(body);
        };
        String scene = format.equals("mtl") ? "a.obj" : "a." + format;
        Map<String, String> variables = format.endsWith("ml") ? Map.of() : Map.of("sky", "off");
        fuzz("a." + format, file, _ -> compile(Scenes.load(scene, folder, variables)));
    }

    /** What compilation refuses is named by its shape, not by its file. */
    private static void compile(Scene scene) {
        try {
            assertThat(CompiledScene.of(scene).at(1).parts())
                    .hasSizeGreaterThanOrEqualTo(scene.shapes().size());
        } catch (InputException e) {
            assertThat(e).hasMessageMatching("(?s).+");
        }
    }

    private void fuzz(String name, byte[] file, Consumer<Path> reader) {
        write(name, file);
        reader.accept(folder.resolve(name));
        Mutations mutations = new Mutations(name.hashCode());
        int refused = 0;
        for (int trial = 0; trial < TRIALS; trial++) {
            write(name, mutations.damage(file));
            try {
                reader.accept(folder.resolve(name));
            } catch (InputException e) {
                assertThat(e).hasMessageContaining(folder.resolve("a.").toString());
                refused++;
            } catch (RuntimeException | VirtualMachineError e) {
                fail("trial " + trial + " of " + name, e);
            }
        }
        assertThat(refused).isPositive();
    }

    private static String gltfBody(Gltf gltf) {
        int sparse = gltf.accessor(
                "'componentType': 5126, 'type': 'VEC3', 'count': 4, 'sparse': {'count': 2, 'indices': {'bufferView': %s, 'componentType': 5121}, 'values': {'bufferView': 0}}"
                        .formatted(gltf.bytes("", 0, 3)));
        return """
                'scene': 0, 'scenes': [{'nodes': [0, 2]}], 'nodes': [{'children': [1], 'scale': [1, 2, 1], 'extensions': {'KHR_lights_punctual': {'light': 0}}},
                {'mesh': 0, 'rotation': [0, 0, 0, 1]}, {'camera': 0, 'matrix': [1,0,0,0, 0,1,0,0, 0,0,1,0, 0,0,5,1]}],
                'cameras': [{'type': 'perspective', 'perspective': {'yfov': 0.5, 'znear': 0.1, 'aspectRatio': 2}}],
                'extensions': {'KHR_lights_punctual': {'lights': [{'type': 'point', 'intensity': 2, 'range': 9}]}},
                'images': [{'uri': 'a.png'}], 'samplers': [{'wrapS': 33071}], 'textures': [{'source': 0, 'sampler': 0}],
                'materials': [{'alphaMode': 'MASK', 'doubleSided': true, 'emissiveFactor': [1, 0, 0], 'normalTexture': {'index': 0, 'scale': 2},
                'pbrMetallicRoughness': {'baseColorTexture': {'index': 0, 'texCoord': 1, 'extensions': {'KHR_texture_transform': {'rotation': 1}}}}}],
                'animations': [{'channels': [{'sampler': 0, 'target': {'node': 1, 'path': 'translation'}}], 'samplers': [{'input': %s, 'output': 0}]}],
                'meshes': [%s]""".formatted(
                        gltf.floats("SCALAR", 0, 1, 2, 3),
                        Gltf.square(0, ", 'TEXCOORD_1': 1, 'COLOR_0': 0, 'NORMAL': " + sparse));
    }

    private static byte[] serialized() throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.write(join("", "1c040300"));
        ByteBuffer shape = ByteBuffer.allocate(68)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(0x1000)
                .putLong(3)
                .putLong(1);
        try (DeflaterOutputStream out = new DeflaterOutputStream(file)) {
            out.write(shape.putInt(60, 1).putInt(64, 2).array());
        }
        return file.toByteArray();
    }

    private static byte[] join(String text, String hex) {
        return (text + new String(HexFormat.of().parseHex(hex), ISO_8859_1)).getBytes(ISO_8859_1);
    }
}
