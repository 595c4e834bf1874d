package org.twinlux.core.image;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.twinlux.core.InputException;

class ImageFilesTest {
    private static final String RADIANCE = "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n";

    @TempDir
    Path folder;

    private final Random random = new Random(1);

    @ParameterizedTest
    @CsvSource({"1, 1, 3", "37, 41, 3", "5, 16, 1"})
    void exrKeepsEveryBitOfEveryLayer(int width, int height, int channels) {
        Map<String, Image> named = Map.of(
                "albedo", noise(width, height, 3),
                "depth", noise(width, height, 1),
                "color", noise(width, height, 3),
                "Y", noise(width, height, 1),
                "größe.of a layer with a name of over 31 bytes", Image.black(width, height, 3));
        Layers written = new Layers(noise(width, height, channels), named);
        Layers read = roundTrip("layers.exr", written);
        assertSameBits(read.color(), written.color());
        assertThat(read.named().keySet()).isEqualTo(named.keySet());
        named.forEach((name, image) -> assertSameBits(read.layer(name), image));
    }

    @Test
    void exrKeepsNoiseThatDoesNotCompress() {
        Image image = noise(40, 20, 3);
        assertSameBits(roundTrip("noise.exr", Layers.of(image)).color(), image);
    }

    @Test
    void exrOfANewerFormatIsRefused() throws IOException {
        roundTrip("a.exr", Layers.of(Image.black(1, 1, 3)));
        String stamp = "twinluxFormat\0int\0\4\0\0\0";
        String newer = Files.readString(folder.resolve("a.exr"), ISO_8859_1).replace(stamp + "\1", stamp + "\2");
        assertRefused(file(newer), "a newer twinlux");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void pfmReadsBack(int channels) {
        Image image = noise(7, 5, channels);
        assertSameBits(roundTrip("a.PFM", Layers.of(image)).color(), image);
    }

    /** The first byte of the pixels is that of a space. */
    @ParameterizedTest
    @ValueSource(strings = {"Pf\n1 2\n2.0\n", "Pf\r\n1 2\r\n2\r\n", "Pf\n# a comment\n1\n2\n2.000000e+00\n"})
    void pfmIsScaledAndBottomUpAndMayBeBigEndian(String header) throws IOException {
        byte[] pixels = ByteBuffer.allocate(8).putFloat(0x1p-63f).putFloat(3).array();
        Path file = file(header + new String(pixels, ISO_8859_1));
        assertThat(ImageFiles.read(file).color().values()).containsExactly(6, 0x1p-62f);
    }

    @Test
    void radianceRowsMayBeFlatOrRuns() throws IOException {
        String flat = "\200\100\40\201".repeat(8);
        String runs = "\2\2\0\10" + "\210\200" + "\2\1\2\206\0" + "\210\0" + "\207\210\1\0";
        Image image =
                ImageFiles.read(file(RADIANCE + "-Y 2 +X 8\n" + flat + runs)).color();
        assertThat(image.values()).startsWith(1, 0.5f, 0.25f).endsWith(128, 0, 0, 0, 0, 0);
        assertThat(image.get(1, 1, 1)).isEqualTo(2);
        Image turned =
                ImageFiles.read(file(RADIANCE + "+Y 2 -X 8\n" + flat + runs)).color();
        assertThat(turned.color(6)).isEqualTo(image.color(9));
    }

    @Test
    void pngIsClippedSrgb() {
        Path file = folder.resolve("a.png");
        ImageFiles.write(file, Layers.of(new Image(2, 1, 3, new float[] {0.5f, 7, -1, Float.NaN, 0.002f, 1})));
        assertThat(ImageFiles.readTexels(file, true).words()).containsExactly(0xBCFF00, 0x0007FF);
        ImageFiles.write(file, Layers.of(new Image(1, 1, 1, new float[] {0.5f})));
        assertThat(ImageFiles.readTexels(file, true).words()).containsExactly(0xBCBCBC);
    }

    @Test
    void badFilesAreNamedWithTheCause() throws IOException {
        assertRefused(folder.resolve("missing.exr"), "no such file");
        assertRefused(folder, "folder");
        assertRefused(file(""), "empty");
        assertRefused(file("<html><body>Not found</body></html>"), "not an OpenEXR, PFM");
        assertRefused(file("PF\n2 2\n-1\n" + "\0".repeat(47)), "truncated");
        assertRefused(file("PF\n2 2\n-1\n" + "\0".repeat(49)), "too long");
        assertRefused(file("PF\n1600000000 1600000000\n-1\n"), "claims 1600000000x1600000000");
        assertRefused(file("PF\n1 1\n-1,0\n" + "\0".repeat(12)), "PFM header");
        assertRefused(file(RADIANCE + "-Y 16000 +X 16000\nabcd"), "truncated");
        assertRefused(file(RADIANCE + "-Y 1 +X 8\n\2\2\0\10\211\1"), "damaged");
        assertRefused(file("#?RADIANCE\nFORMAT=32-bit_rle_xyze\n\n-Y 1 +X 1\nabcd"), "xyze");
    }

    @Test
    void aTextureMustBeFinite() {
        Path file = folder.resolve("sky.exr");
        ImageFiles.write(file, Layers.of(new Image(2, 1, 1, new float[] {1, Float.NaN})));
        assertThatThrownBy(() -> ImageFiles.readTexels(file, false)).hasMessageContainingAll("sky.exr", "(1, 0)");
    }

    @Test
    void theExtensionPicksTheFormat() {
        assertThat(ImageFiles.holdsLayers(Path.of("a.EXR"))).isTrue();
        assertThat(ImageFiles.holdsLayers(Path.of("a.exr.png"))).isFalse();
        assertThatThrownBy(() -> ImageFiles.write(folder.resolve("a.exe"), Layers.of(Image.black(1, 1, 3))))
                .hasMessageContainingAll("a.exe", "the nearest is '.exr'");
        assertThat(folder).isEmptyDirectory();
    }

    private Image noise(int width, int height, int channels) {
        Image image = Image.black(width, height, channels);
        for (int i = 0; i < image.values().length; i++) {
            float value = Float.intBitsToFloat(random.nextInt());
            image.values()[i] = Float.isNaN(value) ? Float.NaN : value;
        }
        return image;
    }

    private Layers roundTrip(String name, Layers layers) {
        ImageFiles.write(folder.resolve(name), layers);
        return ImageFiles.read(folder.resolve(name));
    }

    private Path file(String bytes) throws IOException {
        return Files.writeString(folder.resolve("image"), bytes, ISO_8859_1);
    }

    private static void assertSameBits(Image actual, Image expected) {
        assertThat(actual.width()).isEqualTo(expected.width());
        assertThat(actual.channels()).isEqualTo(expected.channels());
        assertThat(bits(actual.values())).isEqualTo(bits(expected.values()));
    }

    private static int[] bits(float[] values) {
        return IntStream.range(0, values.length)
                .map(i -> Float.floatToRawIntBits(values[i]))
                .toArray();
    }

    static void assertRefused(Path file, String cause) {
        assertThatThrownBy(() -> ImageFiles.read(file))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll(file.toString(), cause);
    }
}
