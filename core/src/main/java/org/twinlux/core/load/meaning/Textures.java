package org.twinlux.core.load.meaning;

import static org.twinlux.core.InputException.require;

import java.util.HexFormat;
import java.util.regex.Pattern;
import org.twinlux.core.image.Srgb;
import org.twinlux.core.load.tree.Fields;
import org.twinlux.core.load.tree.Node;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.scene.Texture;
import org.twinlux.core.scene.Transform;

/** Colours and textures. */
final class Textures {
    private static final Pattern HEX = Pattern.compile("#\\p{XDigit}{6}");
    private static final Pattern NUMERIC = Pattern.compile("\\s*[-+.\\d][-+.,\\deE\\s]*");

    private static final int MOST_CELLS = 1024;

    private enum Type {
        BITMAP,
        CHECKERBOARD
    }

    private final Assets assets;
    private final SceneBuilder.ScalarCells cells;
    private final Library<Texture> library;

    Textures(Fields scene, Assets assets, SceneBuilder.ScalarCells cells) {
        this.cells = cells;
        this.assets = assets;
        this.library = new Library<>(scene, "texture", this::define);
    }

    void checkAll() {
        library.checkAll();
    }

    /** From a colour, a texture's name or a definition. */
    Texture get(Node node) {
        return node instanceof Node.Scalar scalar && isColor(scalar.text()) ? define(node) : library.get(node);
    }

    Texture get(Fields fields, String key, double absent) {
        return fields.optional(key).map(this::get).orElse(Texture.of(absent));
    }

    /** The texture, where it gives a number. */
    Texture asScalar(Texture texture) {
        return cells == SceneBuilder.ScalarCells.SWAPPED && texture instanceof Texture.Checkerboard board
                ? new Texture.Checkerboard(asScalar(board.odd()), asScalar(board.even()), board.toUv())
                : texture;
    }

    /** For a value that cannot vary over a surface. */
    Vec3 color(Fields fields, String key, double absent) {
        if (get(fields, key, absent) instanceof Texture.Constant constant) {
            return constant.color();
        }
        throw fields.required(key).place().error("this must be one colour, not a texture");
    }

    private static boolean isColor(String text) {
        return text.isEmpty()
                || HEX.matcher(text).matches()
                || NUMERIC.matcher(text).matches();
    }

    private Texture define(Node node) {
        return node instanceof Node.Mapping ? Fields.read(node, "texture", this::pattern) : Texture.of(constant(node));
    }

    private Texture pattern(Fields fields) {
        return switch (fields.type(Type.class)) {
            case BITMAP ->
                new Texture.Bitmap(
                        assets.bitmap(fields),
                        fields.choice("filter-type", Texture.Interpolation.BILINEAR),
                        fields.choice("wrap-mode", Texture.Wrap.REPEAT),
                        toUv(fields));
            case CHECKERBOARD ->
                bounded(new Texture.Checkerboard(get(fields, "color0", 0.4), get(fields, "color1", 0.2), toUv(fields)));
        };
    }

    private static Texture bounded(Texture texture) {
        require(cells(texture) <= MOST_CELLS, "nested checkerboards may have %s kinds of cell", MOST_CELLS);
        return texture;
    }

    private static int cells(Texture texture) {
        return texture instanceof Texture.Checkerboard board ? cells(board.even()) + cells(board.odd()) : 1;
    }

    /** UV is the point (u, v, 0), so whatever concerns z is dropped. */
    private static Transform toUv(Fields fields) {
        double[] m = Transforms.read(fields, "to-uv").rows();
        return Transform.ofRows(m[0], m[1], 0, m[3], m[4], m[5], 0, m[7], 0, 0, 1, 0);
    }

    static Vec3 constant(Node node) {
        if (node instanceof Node.Scalar scalar && HEX.matcher(scalar.text()).matches()) {
            byte[] codes = HexFormat.of().parseHex(scalar.text().substring(1));
            return Vec3.of(decode(codes[0]), decode(codes[1]), decode(codes[2]));
        }
        if (node instanceof Node.Scalar scalar && scalar.text().isEmpty()) {
            throw node.expected("a colour (put \"#rrggbb\" in quotes, since # starts a comment)");
        }
        double[] c = node.numbers();
        Vec3 color = switch (c.length) {
            case 1 -> Vec3.of(c[0], c[0], c[0]);
            case 3 -> Vec3.of(c[0], c[1], c[2]);
            default -> throw node.expected("one or three numbers, with a point before the decimals");
        };
        if (color.min() < 0) {
            throw node.place().error("this value must not be negative");
        }
        return color;
    }

    private static double decode(byte code) {
        return Srgb.decode(Byte.toUnsignedInt(code) / 255.0);
    }
}
