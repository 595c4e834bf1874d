package org.twinlux.core.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.twinlux.core.scene.ContentHash;
import org.twinlux.core.scene.Material;
import org.twinlux.core.scene.Mesh;
import org.twinlux.core.scene.Scene;
import org.twinlux.core.scene.Shape;
import org.twinlux.core.scene.Texture;
import org.twinlux.core.testing.Gltf;

class ObjShapesTest extends SceneFiles {
    private static final String MODEL = "mtllib a.mtl\nusemtl m\n" + TRIANGLE;

    @Test
    void everyWayOfSavingGivesTheSameScene() throws IOException {
        write("maps/wood grain.png", Gltf.png(0xFF804020));
        String clean = ContentHash.of(model("Kd 0.5 0.5 0.5\nKe 1 1 1\nmap_Kd maps/wood grain.png"));
        write(
                "My Materials.MTL",
                "\uFEFF# made by hand\r\nnewmtl Material #25\r\n\tkd 5e-1 # grey\r\nKE 1 \\\r\n 1 1\r\nmap_Kd -s 1 1 1 Maps\\Wood Grain.PNG\r\n");
        Locale before = Locale.getDefault();
        try {
            Locale.setDefault(Locale.forLanguageTag("tr-TR"));
            String text = "\uFEFFmtllib my materials.mtl\r\nusemtl Material #25 # the wall\r\n"
                    + TRIANGLE.replace("f 1/1/1 2/1/1 3/1/1", "f -3/-1/-1 -2/-1/-1 -1/-1/-1");
            assertThat(ContentHash.of(load("b.OBJ", text, Map.of()))).isEqualTo(clean);
        } finally {
            Locale.setDefault(before);
        }
        writeGrey("grey.png");
        assertThat(model("Ke 1\nmap_Kd C:\\Users\\me\\grey.png").origin().notes())
                .anyMatch(note -> note.contains("takes its place"));
    }

    @Test
    void facesAreGroupedByMaterialAndShading() {
        write("a.mtl", "newmtl a\nKe 1\nnewmtl b\n");
        String faces =
                "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 5 5 5\nusemtl a\nf 1 2 3\nusemtl b\nf 2 3 4\ns 1\nf 1 2 4\ns off\nusemtl a\nf 3 2 1\n";
        List<Shape> shapes = load("a.obj", "mtllib a.mtl\n" + faces, Map.of()).shapes();
        assertThat(shapes).extracting(Shape::name).containsExactly("a", "b", "b");
        assertThat(shapes).extracting(shape -> ((Mesh) shape.geometry()).flat()).containsExactly(true, true, false);
        assertThat(((Mesh) shapes.getFirst().geometry()).indices()).containsExactly(0, 1, 2, 2, 1, 0);
        assertThat(((Mesh) shapes.get(1).geometry()).positions()).containsExactly(1, 0, 0, 0, 1, 0, 5, 5, 5);
    }

    @Test
    void aConcavePolygonKeepsItsAreaFromWhicheverCornerItStarts() {
        String comb = "v 0 0 0\nv 3 0 0\nv 3 2 0\nv 2 2 0\nv 2 1 0\nv 1 1 0\nv 1 2 0\nv 0 2 0\nv 0 1 0\nf";
        for (int first = 0; first < 9; first++) {
            String corners = IntStream.range(first, first + 9)
                    .mapToObj(i -> " " + (i % 9 + 1))
                    .collect(Collectors.joining());
            Mesh mesh = (Mesh) load("comb.obj", comb + corners, Map.of("sky", "off"))
                    .shapes()
                    .getFirst()
                    .geometry();
            assertThat(IntStream.range(0, 7)
                            .mapToDouble(i -> mesh.areaVector(i).length())
                            .sum())
                    .isCloseTo(5, within(1e-6));
        }
    }

    @Test
    void illuminationModelsBecomeMaterials() {
        Material matte = new Material.Diffuse(Texture.of(0.25));
        assertThat(material("Kd 0.25\nKs 1\nillum 1")).isEqualTo(new Material.TwoSided(matte, matte));
        assertThat(material("Kd 0.25\nd 0.5\nTr 1"))
                .isEqualTo(new Material.Mask(Texture.of(0.5), new Material.TwoSided(matte, matte)));
        assertThat(material("illum 7\nNi 1.33\nTf 0.75"))
                .isEqualTo(new Material.Dielectric(1.33f, Texture.of(1), Texture.of(0.75), null));
        Material.MetallicRoughness glossy = (Material.MetallicRoughness) material("Ks 0.3\nNs 30");
        assertThat(List.of(glossy.perceivedRoughness(), glossy.specularColor()))
                .containsExactly(Texture.of(0.5), Texture.of(0.3));
        assertThat(((Material.MetallicRoughness) material("Pm 1\nPr 0.2")).metallic())
                .isEqualTo(Texture.of(1));
    }

    @Test
    void tfMayBeTheShareThatIsStopped() {
        assertThat(model("illum 7\nTf 0.25").origin().notes()).anyMatch(note -> note.contains("-D tf=stopped"));
        assertThat(load("a.obj", MODEL, Map.of("tf", "stopped"))
                        .shapes()
                        .getFirst()
                        .material()
                        .textures())
                .containsExactly(Texture.of(1), Texture.of(0.75));
    }

    @Test
    void blendersStatementsKeepBlendersMeaning() {
        write(
                "a.mtl",
                "# Blender 4.2.1 MTL File: 'None'\n\nnewmtl m\nNs 250\nKa 1 1 1\nKd 0.8 0.8 0.8\nKs 0.5 0.5 0.5\nKe 0 0 0\nNi 1.5\nd 1\nillum 2");
        Texture one = Texture.of(1);
        assertThat(load("a.obj", MODEL, Map.of()).shapes().getFirst().material())
                .isEqualTo(new Material.MetallicRoughness(
                        Texture.of(0.8), Texture.of(0), Texture.of(0.5), Texture.of(0), one, one, 1.5f, true));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    a.obj | mtllib gone.mtl;v 0 0 0 1 0.50196 0;v 1 0 0 0 0 1;v 0 1 0;f 1 2 3
    b.obj | v 0 0 0 255 128 0;v 1 0 0 0 0 255;v 0 1 0 1;f 1 2 3
    a.ply | ply;format ascii 1.0;element vertex 3;property float x;property float y;property float z;property uchar blue;property uchar green;property uchar red;element face 1;property list uchar int vertex_indices;end_header;0 0 0 0 128 255;1 0 0 255 0 0;0 1 0 255 255 255;3 0 1 2
    """)
    void aScanWithoutMaterialsShowsItsVertexColours(String name, String lines) {
        Shape scan = load(name, lines.replace(';', '\n'), Map.of("sky", "off"))
                .shapes()
                .getFirst();
        assertThat(((Mesh) scan.geometry()).colors())
                .containsExactly(new float[] {1, 0.21586f, 0, 1, 0, 0, 1, 1, 1, 1, 1, 1}, within(1e-5f));
        assertThat(scan.material().children().getFirst().textures())
                .containsExactly(new Texture.Product(List.of(Texture.Factor.ofVertices(Texture.Source.VERTEX_COLORS))));
    }

    @Test
    void colourIsDecodedAndDataIsNot() {
        write("leaf.png", Gltf.png(0x40808080));
        write("blue.png", Gltf.png(0xFF8080FF));
        Material.Mask leaf = (Material.Mask)
                material("map_Kd -o 0.25 0.5 -s 2 4 leaf.png\nmap_d leaf.png\nmap_Bump -bm 0.5 blue.png");
        assertNear(leaf.opacity().mean(), 1e-6, 64 / 255.0, 64 / 255.0, 64 / 255.0);
        Material.Perturbed bumpy = (Material.Perturbed) leaf.base();
        assertThat(bumpy.relief()).isInstanceOf(Material.Relief.ChartNormals.class);
        assertNear(bumpy.relief().map().mean(), 1e-6, 128 / 255.0, 128 / 255.0, 1);
        Texture.Bitmap color =
                (Texture.Bitmap) bumpy.base().children().getFirst().textures().getFirst();
        assertNear(color.mean(), 1e-5, 0.21586, 0.21586, 0.21586);
        assertNear(color.toUv().matrix().transformPosition(new Vector3d(0, 1, 0)), 0.25, 0.5, 0);
        assertThat(((Material.Perturbed) material("bump leaf.png")).relief()).isInstanceOf(Material.Relief.Bump.class);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Kd 0,5 0,5 0,5   | not '0,5'
            Kd 1 1           | one or three numbers
            Kd 1 nan 1       | finite
            Kdd 1 1 1        | nearest is 'kd'
            map_Kd gone.png  | 'gone.png'
            map_Kd -s        | texture options
            disp a.png       | --ignore displacement
            """)
    void mistakesAreNamedAndPlaced(String statement, String cause) {
        assertThat(complaint(() -> material(statement))).startsWith("a.mtl:2: ").contains(cause);
    }

    @Test
    void missingMaterialsAreRefusedUnlessIgnored() {
        assertThat(load("a.obj", "usemtl Default\n" + TRIANGLE, Map.of())
                        .origin()
                        .notes())
                .first()
                .asString()
                .contains("no library");
        assertThat(complaint(() -> load("a.obj", MODEL, Map.of())))
                .startsWith("a.obj:1: there is no material library 'a.mtl'");
        write("a.mtl", "newmtl mm");
        assertThat(complaint(() -> load("a.obj", MODEL, Map.of())))
                .startsWith("a.obj:2: ")
                .contains("nearest is 'mm'");
        assertThat(load("a.obj", MODEL, Map.of("ignore", "missing-materials"))
                        .origin()
                        .notes()
                        .getFirst())
                .contains("ignored");
    }

    private Scene model(String statements) {
        write("a.mtl", "newmtl m\n" + statements);
        return load("a.obj", MODEL, Map.of("sky", "off"));
    }

    private Material material(String statements) {
        return model(statements).shapes().getFirst().material();
    }
}
