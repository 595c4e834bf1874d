package org.twinlux.core.image.exr;

import java.nio.CharBuffer;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** The lossy part of DWA: 8x8 cosine transforms of perceptually even values, with halves as coefficients. */
final class CosineSquares {
    private static final int SIDE = 8;
    private static final int AREA = SIDE * SIDE;

    /** A code from here on stands for as many zeros as its low byte says; this one, for all that remain. */
    private static final int ZEROS = 0xFF00;

    /** The order of the coefficients: along the anti-diagonals, in alternating directions. */
    private static final int[] ZIGZAG = IntStream.range(0, AREA)
            .boxed()
            .sorted(Comparator.<Integer>comparingInt(i -> i / SIDE + i % SIDE)
                    .thenComparingInt(i -> (i / SIDE + i % SIDE) % 2 == 0 ? -i : i))
            .mapToInt(Integer::intValue)
            .toArray();

    /** OpenEXR builds its seven cosines on this value, which decides how ties between two halves fall. */
    private static final double ROUNDED_PI = 3.14159;

    /** By frequency, then by position. */
    private static final float[] BASIS = new float[AREA];

    /** From each perceptually even half to the linear half. */
    private static final char[] LINEAR = new char[1 << 16];

    static {
        for (int i = 0; i < AREA; i++) {
            int frequency = i / SIDE;
            int sixteenths = frequency == 0 ? 4 : (2 * (i % SIDE) + 1) * frequency % 32;
            int folded = Math.min(sixteenths, 32 - sixteenths);
            double cosine = StrictMath.cos(Math.min(folded, 16 - folded) * ROUNDED_PI / 16);
            BASIS[i] = (float) (folded < 8 ? cosine : -cosine) / 2;
        }
        for (int bits = 0; bits < LINEAR.length; bits++) {
            float even = Channel.Type.HALF.value(bits);
            double size = Math.abs(even);
            double linear = size <= 1 ? StrictMath.pow(size, 2.2) : StrictMath.exp(2.2 * (size - 1));
            LINEAR[bits] = Float.isFinite(even) ? half(Math.copySign((float) linear, even)) : 0;
        }
    }

    private final CharBuffer ac;
    private final CharBuffer dc;
    private final float[] scratch = new float[AREA];
    private final int[] bits = new int[AREA];

    /** {@code dc} has each square's first coefficient, channel after channel; {@code ac} the rest, square by square. */
    CosineSquares(CharBuffer ac, CharBuffer dc) {
        this.ac = ac;
        this.dc = dc;
    }

    /** Fills one plane, or the three of an RGB triple. */
    void decode(List<Plane> planes) {
        int columns = Math.ceilDiv(planes.getFirst().width(), SIDE);
        int count = columns * Math.ceilDiv(planes.getFirst().height(), SIDE);
        char[] firsts = new char[count * planes.size()];
        dc.get(firsts);
        float[][] squares = new float[planes.size()][AREA];
        for (int square = 0; square < count; square++) {
            for (int c = 0; c < squares.length; c++) {
                readCoefficients(firsts[c * count + square], squares[c]);
                invertColumns(squares[c], scratch);
                invertColumns(scratch, squares[c]);
            }
            if (squares.length == 3) {
                toRgb(squares[0], squares[1], squares[2]);
            }
            for (int c = 0; c < squares.length; c++) {
                Plane plane = planes.get(c);
                toBits(
                        squares[c],
                        plane.type(),
                        squares.length == 1 && plane.channel().perceptual());
                plane.putSquare(SIDE * (square % columns), SIDE * (square / columns), SIDE, bits);
            }
        }
    }

    private void readCoefficients(char first, float[] square) {
        Arrays.fill(square, 0);
        square[0] = Channel.Type.HALF.value(first);
        int i = 1;
        while (i < AREA) {
            int code = ac.get();
            if (code < ZEROS) {
                square[ZIGZAG[i++]] = Channel.Type.HALF.value(code);
            } else {
                i += code == ZEROS ? AREA : code - ZEROS;
            }
        }
    }

    /** Also transposes, so that doing it twice inverts the whole square. */
    private static void invertColumns(float[] from, float[] to) {
        Arrays.fill(to, 0);
        for (int i = 0; i < AREA; i++) {
            float coefficient = from[i];
            if (coefficient != 0) {
                for (int position = 0; position < SIDE; position++) {
                    to[i % SIDE * SIDE + position] += coefficient * BASIS[i / SIDE * SIDE + position];
                }
            }
        }
    }

    /** From Rec. 709 luma and chroma, in place, with the format's own rounding of the matrix. */
    private static void toRgb(float[] lumas, float[] blues, float[] reds) {
        for (int i = 0; i < AREA; i++) {
            float y = lumas[i];
            float cb = blues[i];
            float cr = reds[i];
            lumas[i] = y + 1.5747f * cr;
            blues[i] = y - 0.1873f * cb - 0.4682f * cr;
            reds[i] = y + 1.8556f * cb;
        }
    }

    private void toBits(float[] square, Channel.Type type, boolean storedAsItIs) {
        for (int i = 0; i < AREA; i++) {
            int half = storedAsItIs ? half(square[i]) : LINEAR[half(square[i])];
            bits[i] = type == Channel.Type.HALF ? half : Float.floatToRawIntBits(Channel.Type.HALF.value(half));
        }
    }

    private static char half(float value) {
        return (char) Float.floatToFloat16(value);
    }
}
