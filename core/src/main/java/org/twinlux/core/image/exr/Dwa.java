package org.twinlux.core.image.exr;

import static org.twinlux.core.InputException.require;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;

/** DWAA and DWAB. Rules on the channels' names send each to a cosine transform, to runs, or to plain deflate. */
final class Dwa {
    private static final int NO_SLOT = -1;

    /** Chunks before version 2 carry no rules and follow these. */
    private static final List<Rule> LEGACY_RULES = Stream.of(
                    legacy(Scheme.COSINE, 0, "r", "red"),
                    legacy(Scheme.COSINE, 1, "g", "grn", "green"),
                    legacy(Scheme.COSINE, 2, "b", "blu", "blue"),
                    legacy(Scheme.COSINE, NO_SLOT, "y", "by", "ry"),
                    legacy(Scheme.RUNS, NO_SLOT, "a"))
            .flatMap(List::stream)
            .toList();

    private enum Scheme {
        DEFLATE,
        COSINE,
        RUNS
    }

    /** {@code slot} is the channel's place in an RGB triple, which is transformed as luma and chroma. */
    private record Rule(String component, boolean anyCase, Channel.Type type, Scheme scheme, int slot) {
        boolean matches(Channel channel) {
            String name = channel.component();
            return channel.type() == type && (anyCase ? component.equalsIgnoreCase(name) : component.equals(name));
        }
    }

    /** The sizes at the start of a chunk, in their order there. */
    private record Sizes(
            int version,
            int plainBytes,
            int packedPlainBytes,
            int packedAcBytes,
            int packedDcBytes,
            int packedRunBytes,
            int runBytes,
            int expandedRunBytes,
            int acCount,
            int dcCount,
            int acCodec) {
        static Sizes read(ByteBuffer in, Block block) {
            // Squares are padded to 8x8, so a block one pixel in size still has 64 coefficients a channel.
            long most = Math.min(Integer.MAX_VALUE / 2, 64L * block.bytes() + in.remaining());
            int[] s = new int[11];
            for (int i = 0; i < s.length; i++) {
                long size = in.getLong();
                Bytes.check(size >= 0 && size <= most, "a DWA chunk claims an impossible size");
                s[i] = (int) size;
            }
            return new Sizes(s[0], s[1], s[2], s[3], s[4], s[5], s[6], s[7], s[8], s[9], s[10]);
        }
    }

    private final List<Rule> rules;
    private final Block block;

    private Dwa(List<Rule> rules, Block block) {
        this.rules = rules;
        this.block = block;
    }

    static void decode(ByteBuffer in, Block block) {
        Sizes sizes = Sizes.read(in, block);
        require(sizes.version() <= 2, "DWA version %s is not supported", sizes.version());
        Dwa dwa = new Dwa(sizes.version() < 2 ? LEGACY_RULES : readRules(in), block);
        ByteBuffer plain = unzip(in, sizes.packedPlainBytes(), sizes.plainBytes());
        CharBuffer ac = sizes.acCodec() == 0
                ? CharBuffer.wrap(Huffman.decode(Bytes.take(in, sizes.packedAcBytes()), sizes.acCount()))
                : unzip(in, sizes.packedAcBytes(), 2 * sizes.acCount()).asCharBuffer();
        CharBuffer dc = Zip.restore(Zip.inflate(Bytes.take(in, sizes.packedDcBytes()), 2 * sizes.dcCount()))
                .asCharBuffer();
        ByteBuffer runs = unzip(in, sizes.packedRunBytes(), sizes.runBytes());

        for (Plane plane : dwa.planes(Scheme.DEFLATE)) {
            plane.read(plain, 0, plane.bits().length);
        }
        ByteBuffer expanded = Bytes.wrap(Zip.expandRuns(runs, sizes.expandedRunBytes()));
        for (Plane plane : dwa.planes(Scheme.RUNS)) {
            readByteByByte(expanded, plane);
        }
        CosineSquares squares = new CosineSquares(ac, dc);
        dwa.cosineGroups().forEach(squares::decode);
    }

    private static ByteBuffer unzip(ByteBuffer in, int packedLength, int length) {
        return Bytes.wrap(Zip.inflate(Bytes.take(in, packedLength), length));
    }

    /** The lowest bytes of all samples come first. */
    private static void readByteByByte(ByteBuffer in, Plane plane) {
        for (int shift = 0; shift < 8 * plane.type().bytes(); shift += 8) {
            for (int i = 0; i < plane.bits().length; i++) {
                plane.bits()[i] |= (in.get() & 255) << shift;
            }
        }
    }

    private static List<Rule> readRules(ByteBuffer chunk) {
        ByteBuffer in = Bytes.take(chunk, chunk.getChar() - Character.BYTES);
        List<Rule> rules = new ArrayList<>();
        while (in.hasRemaining()) {
            String component = Bytes.name(in);
            int flags = in.get() & 255;
            Channel.Type type = Channel.Type.values()[in.get()];
            rules.add(new Rule(component, (flags & 1) != 0, type, Scheme.values()[(flags >> 2) & 3], (flags >> 4) - 1));
        }
        return rules;
    }

    private static List<Rule> legacy(Scheme scheme, int slot, String... components) {
        List<Channel.Type> types =
                scheme == Scheme.RUNS ? List.of(Channel.Type.values()) : List.of(Channel.Type.HALF, Channel.Type.FLOAT);
        return Arrays.stream(components)
                .flatMap(component -> types.stream().map(type -> new Rule(component, true, type, scheme, slot)))
                .toList();
    }

    /** The last rule that matches. */
    private Rule ruleOf(Plane plane) {
        return rules.reversed().stream()
                .filter(rule -> rule.matches(plane.channel()))
                .findFirst()
                .orElse(new Rule("", false, plane.type(), Scheme.DEFLATE, NO_SLOT));
    }

    private List<Plane> planes(Scheme scheme) {
        return block.planes().stream().filter(p -> ruleOf(p).scheme() == scheme).toList();
    }

    /** In the order of their coefficients: whole RGB triples by the names of their layers, then single channels. */
    private List<List<Plane>> cosineGroups() {
        List<Plane> singles = new ArrayList<>(planes(Scheme.COSINE));
        Map<String, Plane[]> triples = new TreeMap<>();
        for (Plane plane : singles) {
            int slot = ruleOf(plane).slot();
            if (slot != NO_SLOT) {
                triples.computeIfAbsent(plane.channel().layer(), _ -> new Plane[3])[slot] = plane;
            }
        }
        triples.values().removeIf(triple -> !isWhole(triple));
        requireOneOrder(List.copyOf(triples.keySet()));
        List<List<Plane>> groups = new ArrayList<>();
        for (Plane[] triple : triples.values()) {
            groups.add(List.of(triple));
            singles.removeAll(List.of(triple));
        }
        singles.forEach(plane -> groups.add(List.of(plane)));
        return groups;
    }

    private static boolean isWhole(Plane[] triple) {
        return Arrays.stream(triple).allMatch(Objects::nonNull)
                && Arrays.stream(triple).allMatch(plane -> plane.box().equals(triple[0].box()));
    }

    /** OpenEXR 3.1 sorts triples by layer name and 3.4 by channel name, and a file does not say which wrote it. */
    private void requireOneOrder(List<String> sortedLayers) {
        List<String> byChannel = block.planes().stream()
                .map(plane -> plane.channel().layer())
                .filter(sortedLayers::contains)
                .distinct()
                .toList();
        require(
                byChannel.equals(sortedLayers),
                "versions of OpenEXR disagree on which of the DWA layers '%s' is which; save the file with ZIP or PIZ",
                String.join("', '", sortedLayers));
    }
}
