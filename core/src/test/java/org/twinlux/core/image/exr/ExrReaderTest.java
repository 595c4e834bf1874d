package org.twinlux.core.image.exr;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.twinlux.core.InputException;
import org.twinlux.core.image.Image;
import org.twinlux.core.image.Layers;
import org.twinlux.core.math.Vec3;

class ExrReaderTest {
    @ParameterizedTest
    @ValueSource(strings = {"none", "rle", "zips", "zip", "piz", "pxr24"})
    void losslessCodecsGiveEverySampleOfEveryType(String codec) throws IOException {
        Layers layers = read(codec);
        assertRamps(layers.color(), "RGB");
        assertThat(layers.named()).containsOnlyKeys("A", "Z", "id");
        assertRamps(layers.layer("A"), "A");
        assertRamps(layers.layer("Z"), "Z");
        assertRamps(layers.layer("id"), "i");
    }

    /** B44 is integer arithmetic. DWA rounds a float transform to halves, so the order of sums can move a tie. */
    @ParameterizedTest
    @CsvSource({
        "b44, b44, 0",
        "b44a, b44, 0",
        "dwaa, dwaa, 0.003",
        "dwab, dwab, 0.003",
        "dwaa-layers, dwaa-layers, 0.003"
    })
    void lossyCodecsAgreeWithOpenExr(String file, String reference, float tolerance) throws IOException {
        Layers ours = read(file);
        Layers theirs = read(reference + "-decoded");
        float[] expected = theirs.color().values();
        for (int i = 0; i < expected.length; i++) {
            assertThat(ours.color().values()[i]).isCloseTo(expected[i], within(tolerance * Math.abs(expected[i])));
        }
        assertThat(ours.named().keySet()).isNotEmpty().isEqualTo(theirs.named().keySet());
        theirs.named()
                .forEach((name, image) -> assertThat(ours.layer(name).values()).isEqualTo(image.values()));
    }

    @Test
    void pizHandlesMoreThanFourteenBitsOfValues() throws IOException {
        float[] expected = new float[601 * 31];
        for (int i = 0; i < expected.length; i++) {
            expected[i] = Float.float16ToFloat((short) i);
        }
        assertThat(read("piz-many-values").color().values()).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"tiled, RGB", "bottom-up, RGB", "luminance, G"})
    void layoutDoesNotChangeThePixels(String file, String channels) throws IOException {
        assertRamps(read(file).color(), channels);
    }

    @Test
    void theImageIsTheDisplayWindow() throws IOException {
        Image image = read("windows").color();
        assertThat(new int[] {image.width(), image.height()}).containsExactly(12, 38);
        for (int y = 0; y < image.height(); y++) {
            for (int x = 0; x < image.width(); x++) {
                assertThat(image.get(x, y, 2)).isEqualTo(x >= 2 && y + 2 < 35 ? ramp('B', x - 2, y + 2) : 0);
            }
        }
    }

    @Test
    void theCombinedPassIsThePicture() throws IOException {
        Layers layers = read("layers");
        assertRamps(layers.color(), "RGB");
        assertThat(layers.layer("View.Albedo").values()).containsOnly(0.5f);
        assertRamps(layers.layer("View.Depth"), "Z");
        assertThat(layers.layer("View.Normal").color(13 + 4)).isEqualTo(new Vec3(1.25f, 0.515625f, 1002));
    }

    @Test
    void thePictureIsNotGuessedAmongEqualLayers() throws IOException {
        byte[] renamed = new String(bytes("layers"), ISO_8859_1)
                .replace("Combined", "Caustics")
                .getBytes(ISO_8859_1);
        assertRefused(renamed, "[View.Albedo, View.Caustics]");
    }

    @Test
    void theFirstPartWithColourIsThePicture() throws IOException {
        Layers layers = read("parts");
        assertRamps(layers.color(), "RGB");
        assertRamps(layers.layer("Z"), "Z");
        assertThat(layers.layer("right").values()).containsOnly(2f);
    }

    @Test
    void luminanceAndChromaBecomeRgb() throws IOException {
        Image image = read("chroma").color();
        for (int i = 0; i < image.values().length; i++) {
            float expected = (1 + i / 3 % 16 / 16f + Math.floorDiv(i, 48) / 4f) / (2 << (i % 3));
            assertThat(image.values()[i]).isCloseTo(expected, within(0.003f * expected));
        }
    }

    @Test
    void otherPrimariesBecomeRec709() throws IOException {
        assertThat(Arrays.copyOf(read("xyz").color().values(), 3))
                .containsExactly(new float[] {1, 0, 0}, within(1e-3f));
    }

    @Test
    void whatIsUnsupportedIsNamed() throws IOException {
        assertRefused(bytes("deep"), "deep");
        assertRefused(bytes("dwaa-ambiguous"), "DWA layers '', 'Albedo'");
        byte[] file = bytes("zip");
        file[valueOf("compression\0compression\0", file)] = 10;
        assertRefused(file, "HTJ2K");
    }

    @ParameterizedTest
    @CsvSource({"1600000000, the header claims", "16000, samples", "10000, truncated"})
    void anAbsurdSizeIsRefused(int side, String cause) throws IOException {
        byte[] file = bytes("zip");
        Bytes.wrap(file)
                .position(valueOf("dataWindow\0box2i\0", file) + 8)
                .putInt(side)
                .putInt(side);
        assertRefused(file, cause);
    }

    @ParameterizedTest
    @ValueSource(strings = {"zip", "parts"})
    void everyTruncationIsReported(String name) throws IOException {
        byte[] file = bytes(name);
        for (int length = 4; length < file.length; length += 3) {
            assertRefused(Arrays.copyOf(file, length), "truncated");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"rle", "zip", "piz", "pxr24", "b44a", "dwaa", "tiled"})
    void damagedPixelsNeverCrash(String name) throws IOException {
        byte[] intact = bytes(name);
        int header = valueOf("screenWindowWidth\0float\0", intact);
        Random random = new Random(1);
        for (int trial = 0; trial < 200; trial++) {
            byte[] file = intact.clone();
            file[random.nextInt(header, file.length)] = (byte) random.nextInt();
            Throwable thrown = catchThrowable(() -> ExrReader.read(file));
            assertThat(thrown == null || thrown instanceof InputException)
                    .as("%s", thrown)
                    .isTrue();
        }
    }

    private static float ramp(char channel, int x, int y) {
        return switch (channel) {
            case 'R' -> 1 + x / 16f;
            case 'G' -> 0.5f + y / 64f;
            case 'B' -> x < 8 ? -0.25f : (x + y) / 8f;
            case 'A' -> y < 20 ? 1 : 0.5f;
            case 'Z' -> 1000 + x / 4f + y;
            default -> 70000 * y + 256 * Math.floorDiv(x, 4);
        };
    }

    private static void assertRamps(Image image, String channels) {
        assertThat(image.height()).isEqualTo(35);
        assertThat(image.channels()).isEqualTo(channels.length());
        float[] expected = new float[image.values().length];
        for (int i = 0; i < expected.length; i++) {
            int pixel = i / channels.length();
            expected[i] = ramp(channels.charAt(i % channels.length()), pixel % image.width(), pixel / image.width());
        }
        assertThat(image.values()).isEqualTo(expected);
    }

    private static void assertRefused(byte[] file, String cause) {
        assertThatThrownBy(() -> ExrReader.read(file))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(cause);
    }

    private static int valueOf(String attribute, byte[] file) {
        return new String(file, ISO_8859_1).indexOf(attribute) + attribute.length() + Integer.BYTES;
    }

    private static Layers read(String name) throws IOException {
        return ExrReader.read(bytes(name));
    }

    private static byte[] bytes(String name) throws IOException {
        try (InputStream in = ExrReaderTest.class.getResourceAsStream(name + ".exr")) {
            return in.readAllBytes();
        }
    }
}
