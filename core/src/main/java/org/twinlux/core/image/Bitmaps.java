package org.twinlux.core.image;

import static org.twinlux.core.InputException.require;

import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferByte;
import java.awt.image.IndexColorModel;
import java.awt.image.PixelInterleavedSampleModel;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.plugins.jpeg.JPEGImageReadParam;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.twinlux.core.InputException;

/** The integer formats, through ImageIO but past its colour management: samples are taken as they are stored. */
final class Bitmaps {
    private static final List<String> FORMATS = List.of("png", "jpeg", "bmp");

    /** A one-bit PNG at the limit of deflate. */
    private static final double MOST_PIXELS_PER_BYTE = 8 * 1032;

    private static final short JPEG_START = (short) 0xFFD8;
    private static final short JPEG_PROFILE = (short) 0xFFE2;
    private static final short JPEG_SCAN = (short) 0xFFDA;
    private static final short JPEG_COMMENT = (short) 0xFFFE;

    private Bitmaps() {}

    /** The undecoded samples. May change the bytes. */
    static Texels read(byte[] bytes) {
        if (Tga.recognises(bytes)) {
            return Tga.read(bytes);
        }
        BufferedImage image = decode(bytes);
        ColorModel model = image.getColorModel();
        int space = model.getColorSpace().getType();
        require(space == ColorSpace.TYPE_RGB || space == ColorSpace.TYPE_GRAY, "CMYK is not supported; save it as RGB");
        return (model.getComponentSize(0) > 8 ? deep(image) : eightBit(image))
                .asSamples(model.hasAlpha() ? alphas(image) : null);
    }

    private static byte[] alphas(BufferedImage image) {
        ColorModel model = image.getColorModel();
        int width = image.getWidth();
        int band = image.getRaster().getNumBands() - 1;
        byte[] alphas = new byte[width * image.getHeight()];
        int[] row = new int[width];
        for (int y = 0; y < image.getHeight(); y++) {
            image.getRaster().getSamples(0, y, width, 1, band, row);
            for (int x = 0; x < width; x++) {
                alphas[y * width + x] = (byte)
                        (model instanceof IndexColorModel palette
                                ? palette.getAlpha(row[x])
                                : Math.round(255f * row[x] / ((1 << model.getComponentSize(band)) - 1)));
            }
        }
        return alphas;
    }

    static byte[] png(Image image) {
        BufferedImage bitmap = new BufferedImage(image.width(), image.height(), BufferedImage.TYPE_3BYTE_BGR);
        byte[] bgr = ((DataBufferByte) bitmap.getRaster().getDataBuffer()).getData();
        IntStream.range(0, image.height()).parallel().forEach(y -> {
            for (int i = 0; i < 3 * image.width(); i++) {
                float linear = image.get(i / 3, y, (2 - i % 3) % image.channels());
                bgr[3 * y * image.width() + i] = (byte) Math.round(255 * Srgb.encode(Math.clamp(linear, 0f, 1f)));
            }
        });
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(bitmap, "png", out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private static BufferedImage decode(byte[] bytes) {
        hideJpegProfile(ByteBuffer.wrap(bytes));
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
            ImageReader reader = readerOf(in);
            try {
                List<String> warnings = new ArrayList<>();
                reader.addIIOReadWarningListener((_, warning) -> warnings.add(warning));
                reader.setInput(in, true, true);
                ImageSizes.requireStored(reader.getWidth(0), reader.getHeight(0), bytes.length, MOST_PIXELS_PER_BYTE);
                BufferedImage image = reader.read(0, inStoredOrder(reader));
                warnings.forEach(Bitmaps::requireHarmless);
                return image;
            } finally {
                reader.dispose();
            }
        } catch (InputException e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            // ImageIO's decoders meet damaged files with unchecked exceptions too.
            boolean truncated = e instanceof EOFException || e.getCause() instanceof EOFException;
            throw new InputException(
                    truncated ? "the file is truncated" : "the file is damaged or unsupported: " + e.getMessage(), e);
        }
    }

    /** The JPEG decoder makes RGB, and by default reorders it to BGR byte by byte, which takes a third as long again. */
    private static ImageReadParam inStoredOrder(ImageReader reader) throws IOException {
        ImageReadParam param = reader.getDefaultReadParam();
        if (param instanceof JPEGImageReadParam
                && reader.getImageTypes(0).next().getBufferedImageType() == BufferedImage.TYPE_3BYTE_BGR) {
            ColorSpace srgb = ColorSpace.getInstance(ColorSpace.CS_sRGB);
            param.setDestination(
                    ImageTypeSpecifier.createInterleaved(srgb, new int[] {0, 1, 2}, DataBuffer.TYPE_BYTE, false, false)
                            .createBufferedImage(reader.getWidth(0), reader.getHeight(0)));
        }
        return param;
    }

    private static ImageReader readerOf(ImageInputStream in) throws IOException {
        for (String format : FORMATS) {
            ImageReader reader = ImageIO.getImageReadersByFormatName(format).next();
            if (reader.getOriginatingProvider().canDecodeInput(in)) {
                return reader;
            }
            reader.dispose();
        }
        throw new InputException("not an OpenEXR, PFM, Radiance, PNG, JPEG, BMP or TGA image");
    }

    /** The JPEG decoder only warns when it makes up pixels. */
    private static void requireHarmless(String warning) {
        boolean lost =
                warning.contains("Truncated") || (warning.contains("Corrupt") && !warning.contains("extraneous"));
        require(!lost, "the file is truncated or damaged: %s", warning);
    }

    /** Turns the segments of a colour profile into comments, since the decoder would convert from that profile. */
    private static void hideJpegProfile(ByteBuffer file) {
        if (file.limit() < 2 || file.getShort(0) != JPEG_START) {
            return;
        }
        int at = 2;
        while (at + 4 <= file.limit() && file.get(at) == -1 && file.getShort(at) != JPEG_SCAN) {
            if (file.getShort(at) == JPEG_PROFILE) {
                file.putShort(at, JPEG_COMMENT);
            }
            boolean padding = file.get(at + 1) == -1;
            at += padding ? 1 : 2 + file.getChar(at + 2);
        }
    }

    private static Texels eightBit(BufferedImage image) {
        if (image.getColorModel().getNumColorComponents() == 3
                && image.getColorModel() instanceof ComponentColorModel
                && image.getSampleModel() instanceof PixelInterleavedSampleModel layout
                && image.getRaster().getDataBuffer() instanceof DataBufferByte buffer) {
            return interleaved(layout, buffer.getData());
        }
        int width = image.getWidth();
        int bands = image.getRaster().getNumBands();
        int step = image.getColorModel().getNumColorComponents() == 3 && bands >= 3 ? 1 : 0;
        int[] red = table(image.getColorModel(), 0, 16);
        int[] green = table(image.getColorModel(), step, 8);
        int[] blue = table(image.getColorModel(), 2 * step, 0);
        int[] rgb = new int[width * image.getHeight()];
        int[] row = new int[width * bands];
        for (int y = 0; y < image.getHeight(); y++) {
            image.getRaster().getPixels(0, y, width, 1, row);
            for (int x = 0, i = 0; x < width; x++, i += bands) {
                rgb[y * width + x] = red[row[i]] | green[row[i + step]] | blue[row[i + 2 * step]];
            }
        }
        return Texels.ofBytes(width, image.getHeight(), rgb, false);
    }

    /** The usual layout, in which the samples are bytes already. */
    private static Texels interleaved(PixelInterleavedSampleModel layout, byte[] bytes) {
        int[] bands = layout.getBandOffsets();
        int[] rgb = new int[layout.getWidth() * layout.getHeight()];
        for (int y = 0; y < layout.getHeight(); y++) {
            int at = y * layout.getScanlineStride();
            for (int x = 0; x < layout.getWidth(); x++, at += layout.getPixelStride()) {
                rgb[y * layout.getWidth() + x] = (bytes[at + bands[0]] & 255) << 16
                        | (bytes[at + bands[1]] & 255) << 8
                        | (bytes[at + bands[2]] & 255);
            }
        }
        return Texels.ofBytes(layout.getWidth(), layout.getHeight(), rgb, false);
    }

    /** For each sample of a band, the byte at {@code shift} of its 0xRRGGBB. */
    private static int[] table(ColorModel model, int band, int shift) {
        int[] table = new int[256];
        int largest = (1 << model.getComponentSize(band)) - 1;
        for (int sample = 0; sample <= largest; sample++) {
            table[sample] = model instanceof IndexColorModel palette
                    ? palette.getRGB(sample) & (255 << shift)
                    : Math.round(255f * sample / largest) << shift;
        }
        return table;
    }

    private static Texels deep(BufferedImage bitmap) {
        int width = bitmap.getWidth();
        Image image =
                Image.black(width, bitmap.getHeight(), bitmap.getColorModel().getNumColorComponents());
        int[] row = new int[width];
        for (int channel = 0; channel < image.channels(); channel++) {
            float largest = (1 << bitmap.getColorModel().getComponentSize(channel)) - 1;
            for (int y = 0; y < image.height(); y++) {
                bitmap.getRaster().getSamples(0, y, width, 1, channel, row);
                for (int x = 0; x < width; x++) {
                    image.values()[(y * width + x) * image.channels() + channel] = row[x] / largest;
                }
            }
        }
        return Texels.of(image);
    }
}
