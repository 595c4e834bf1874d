package org.twinlux.core.load;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Damages files at random: their bytes, or if they are text mostly their words. */
final class Mutations {
    private static final int[] INTEGERS = {
        0, 1, -1, -8, 255, 256, 65535, 1 << 30, Integer.MAX_VALUE, Integer.MIN_VALUE, 0x7FC00000
    };
    private static final List<String> WORDS = List.of(
            "",
            "0",
            "1",
            "2",
            "-1",
            "0.5",
            "255",
            "1e-30",
            "1e38",
            "1e999",
            "nan",
            "2147483647",
            "-2147483648",
            "null",
            "true",
            "[]",
            "{}",
            "\"\"",
            "$",
            "#",
            "\\",
            "\n");
    private static final Pattern WORD = Pattern.compile("[-\\w.]+");

    private final SplittableRandom random;

    Mutations(long seed) {
        random = new SplittableRandom(seed);
    }

    byte[] damage(byte[] file) {
        byte[] bytes = file.clone();
        boolean text = IntStream.range(0, file.length).noneMatch(i -> file[i] == 0);
        for (int left = 1 + random.nextInt(2); left > 0 && bytes.length > 4; left--) {
            bytes = random.nextInt(8) < (text ? 7 : 2) ? reword(bytes) : scramble(bytes);
        }
        return bytes;
    }

    /** Headers come first, and are hit more often. */
    private byte[] scramble(byte[] bytes) {
        int at = random.nextInt(Math.min(bytes.length - 3, random.nextBoolean() ? 512 : bytes.length));
        switch (random.nextInt(6)) {
            case 0 -> {
                return Arrays.copyOf(bytes, at);
            }
            case 1, 2 ->
                ByteBuffer.wrap(bytes)
                        .order(ByteOrder.LITTLE_ENDIAN)
                        .putInt(at, INTEGERS[random.nextInt(INTEGERS.length)]);
            default -> bytes[at] ^= (byte) (1 << random.nextInt(8));
        }
        return bytes;
    }

    private byte[] reword(byte[] bytes) {
        String text = new String(bytes, ISO_8859_1);
        List<MatchResult> words = WORD.matcher(text).results().toList();
        if (words.isEmpty()) {
            return bytes;
        }
        MatchResult word = words.get(random.nextInt(words.size()));
        String other = random.nextInt(4) == 0
                ? words.get(random.nextInt(words.size())).group()
                : WORDS.get(random.nextInt(WORDS.size()));
        return (text.substring(0, word.start()) + other + text.substring(word.end())).getBytes(ISO_8859_1);
    }
}
