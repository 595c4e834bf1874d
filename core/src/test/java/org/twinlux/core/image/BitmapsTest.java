package org.twinlux.core.image;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.twinlux.core.image.ImageFilesTest.assertRefused;

import java.awt.color.ColorSpace;
import java.awt.color.ICC_Profile;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Random;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.twinlux.core.image.Texels.Encoding;
import org.twinlux.core.math.Vec3;

class BitmapsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"png", "jpeg", "bmp"})
    void greyKeepsItsStoredValueAndIsDecodedUnlessRaw(String format) throws IOException {
        Path file = file(encode(filled(new BufferedImage(8, 8, BufferedImage.TYPE_BYTE_GRAY), 128), format));
        Texels texels = ImageFiles.readTexels(file, false);
        assertThat(texels.encoding()).isEqualTo(Encoding.SRGB_BYTES);
        assertThat(texels.words()).containsOnly(0x808080);
        assertThat(ImageFiles.readTexels(file, true).color(0)).isEqualTo(Vec3.all(128 / 255f));
        assertThat(ImageFiles.read(file).color().values()).containsOnly((float) Srgb.decode(128 / 255.0));
    }

    @Test
    void alphaIsIgnored() throws IOException {
        BufferedImage color = filled(new BufferedImage(1, 1, BufferedImage.TYPE_4BYTE_ABGR), 0x10, 0x80, 0xF0, 0);
        assertThat(words(encode(color, "png"))).containsExactly(0x1080F0);
        BufferedImage grey = ImageTypeSpecifier.createGrayscale(8, DataBuffer.TYPE_BYTE, false, false)
                .createBufferedImage(1, 1);
        assertThat(words(encode(filled(grey, 0x40, 9), "png"))).containsExactly(0x404040);
    }

    @Test
    void palettesAndFewBitsAreExpanded() throws IOException {
        int[] colors = {0xFF000000, 0x00123456};
        IndexColorModel palette = new IndexColorModel(1, 2, colors, 0, true, -1, DataBuffer.TYPE_BYTE);
        BufferedImage indexed = filled(new BufferedImage(3, 1, BufferedImage.TYPE_BYTE_BINARY, palette), 1);
        assertThat(words(encode(indexed, "png"))).containsOnly(0x123456);
        BufferedImage twoBits = ImageTypeSpecifier.createGrayscale(2, DataBuffer.TYPE_BYTE, false)
                .createBufferedImage(3, 1);
        assertThat(words(encode(filled(twoBits, 2), "png"))).containsOnly(0xAAAAAA);
        BufferedImage packed = filled(new BufferedImage(2, 1, BufferedImage.TYPE_USHORT_565_RGB), 31, 21, 0);
        assertThat(words(encode(packed, "bmp"))).containsOnly(0xFF5500);
    }

    @Test
    void sixteenBitsAreKept() throws IOException {
        BufferedImage color = ImageTypeSpecifier.createInterleaved(
                        ColorSpace.getInstance(ColorSpace.CS_sRGB),
                        new int[] {0, 1, 2, 3},
                        DataBuffer.TYPE_USHORT,
                        true,
                        false)
                .createBufferedImage(1, 1);
        Path file = file(encode(filled(color, 1, 40000, 65535, 5), "png"));
        assertThat(ImageFiles.readTexels(file, true).color(0)).isEqualTo(Vec3.of(1 / 65535.0, 40000 / 65535.0, 1));
        file = file(encode(filled(new BufferedImage(1, 1, BufferedImage.TYPE_USHORT_GRAY), 40000), "png"));
        assertThat(ImageFiles.readTexels(file, false).color(0))
                .isEqualTo(Vec3.all((float) Srgb.decode(40000 / 65535.0)));
    }

    /** One column of two pixels: the type, the bits and origin, the data, and the expected top and bottom. */
    @ParameterizedTest
    @CsvSource({
        "02, 1800, 010203040506, 0x060504, 0x030201",
        "02, 2028, 0102030004050680, 0x030201, 0x060504",
        "02, 1020, 007C1F00, 0xFF0000, 0x0000FF",
        "0A, 1820, 81010203, 0x030201, 0x030201",
        "03, 0820, 4080, 0x404040, 0x808080",
        "03, 1028, 40FF8001, 0x404040, 0x808080"
    })
    void tga(String type, String layout, String data, int top, int bottom) throws IOException {
        byte[] file = HexFormat.of().parseHex("0000" + type + "00".repeat(9) + "01000200" + layout + data);
        assertThat(words(file)).containsExactly(top, bottom);
        assertRefused(file(Arrays.copyOf(file, file.length - 1)), "truncated");
    }

    @Test
    void tgaWithAPaletteFromTheRight() throws IOException {
        String head = "010109" + "0500020018" + "00000000" + "03000100" + "0830" + "AA" + "010203040506";
        assertThat(words(HexFormat.of().parseHex(head + "02050506"))).containsExactly(0x060504, 0x030201, 0x030201);
        assertRefused(file(HexFormat.of().parseHex(head + "8207")), "colour 7 is not in its palette");
    }

    @Test
    void aJpegProfileIsIgnored() throws IOException {
        byte[] plain = encode(noise(), "jpeg");
        byte[] profile = ICC_Profile.getInstance(ColorSpace.CS_LINEAR_RGB).getData();
        byte[] tag = "ICC_PROFILE\0\1\1".getBytes(US_ASCII);
        int afterJfif = 20;
        ByteBuffer tagged = ByteBuffer.allocate(plain.length + 4 + tag.length + profile.length)
                .put(plain, 0, afterJfif)
                .putShort((short) 0xFFE2)
                .putShort((short) (2 + tag.length + profile.length))
                .put(tag)
                .put(profile);
        byte[] bytes = new byte[tagged.capacity()];
        tagged.put(plain, afterJfif, plain.length - afterJfif).get(0, bytes);
        assertThat(words(bytes)).isEqualTo(words(plain));
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "jpeg", "bmp"})
    void halfAFileIsRefused(String format) throws IOException {
        byte[] whole = encode(noise(), format);
        assertRefused(file(Arrays.copyOf(whole, whole.length / 2)), "truncated");
    }

    @Test
    void anAbsurdSizeIsRefused() throws IOException {
        byte[] png = ImageFiles.png(Image.black(1, 1, 3));
        ByteBuffer.wrap(png).putInt(16, 20000).putInt(20, 20000);
        assertRefused(file(png), "20000x20000");
    }

    @Test
    void threadsDoNotDisturbEachOther() throws IOException {
        Path file = file(encode(noise(), "jpeg"));
        int[] alone = ImageFiles.readTexels(file, false).words();
        assertThat(IntStream.range(0, 32).parallel().mapToObj(_ -> ImageFiles.readTexels(file, false)))
                .allSatisfy(texels -> assertThat(texels.words()).isEqualTo(alone));
    }

    private static BufferedImage noise() {
        BufferedImage image = new BufferedImage(64, 64, BufferedImage.TYPE_3BYTE_BGR);
        image.getRaster()
                .setPixels(0, 0, 64, 64, new Random(1).ints(3 * 64 * 64, 0, 256).toArray());
        return image;
    }

    private static BufferedImage filled(BufferedImage image, int... samples) {
        for (int i = 0; i < image.getWidth() * image.getHeight(); i++) {
            image.getRaster().setPixel(i % image.getWidth(), i / image.getWidth(), samples);
        }
        return image;
    }

    private static byte[] encode(BufferedImage image, String format) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        assertThat(ImageIO.write(image, format, out)).isTrue();
        return out.toByteArray();
    }

    private int[] words(byte[] bytes) throws IOException {
        return ImageFiles.readTexels(file(bytes), true).words();
    }

    private Path file(byte[] bytes) throws IOException {
        return Files.write(folder.resolve("bitmap"), bytes);
    }
}
