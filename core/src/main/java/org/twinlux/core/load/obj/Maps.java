package org.twinlux.core.load.obj;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import de.javagl.obj.FloatTuple;
import de.javagl.obj.MtlReader;
import de.javagl.obj.TextureOptions;
import java.io.File;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.image.ImageFiles;
import org.twinlux.core.image.Texels;
import org.twinlux.core.load.tree.Feature;
import org.twinlux.core.load.tree.Node;
import org.twinlux.core.load.tree.Place;
import org.twinlux.core.load.tree.Reading;
import org.twinlux.core.load.tree.SearchPath;
import org.twinlux.core.scene.Texture;
import org.twinlux.core.scene.Transform;

/** The texture statements of MTL files. Each image is read once. */
final class Maps {
    private static final Pattern ABSOLUTE = Pattern.compile("([A-Za-z]:)?[/\\\\].*");

    private static final Pattern OPTIONS = Pattern.compile(
            "^(?:-(?:[ost](?:\\s+#){1,3}|mm(?:\\s+#){2}|(?:bm|boost|texres)\\s+#|(?:blend[uv]|cc|clamp|imfchan|type)\\s+\\w+)\\s+){0,16}"
                    .replace("#", "[-+]?(?:\\d+\\.?\\d*|\\.\\d+)(?:[eE][-+]?\\d+)?"));

    private final SearchPath searchPath;
    private final Reading reading;
    private final Map<Path, CompletableFuture<Texels>> images = new HashMap<>();
    private final IdentityHashMap<Texels, Texels> colors = new IdentityHashMap<>();
    private final IdentityHashMap<Texels, Texels> alphas = new IdentityHashMap<>();

    Maps(SearchPath searchPath, Reading reading) {
        this.searchPath = searchPath;
        this.reading = reading;
    }

    /** Starts to read the image. */
    @CanIgnoreReturnValue
    CompletableFuture<Texels> prefetch(Node statement) {
        Path file = find(fileName(statement), statement.place());
        return images.computeIfAbsent(
                file, _ -> CompletableFuture.supplyAsync(() -> ImageFiles.readTexels(file, true)));
    }

    Texture.Bitmap color(Node statement) {
        return bitmap(statement, colors.computeIfAbsent(raw(statement), Texels::asColor));
    }

    Texture.Bitmap data(Node statement) {
        return bitmap(statement, raw(statement));
    }

    /** The image's alpha if it has any, or else its brightness. */
    Texture.Bitmap opacity(Node statement) {
        Texels raw = raw(statement);
        return bitmap(statement, raw.isOpaque() ? raw : alphas.computeIfAbsent(raw, Texels::alpha));
    }

    double bumpMultiplier(Node statement) {
        return Objects.requireNonNullElse(options(statement).getBm(), 1f);
    }

    private Texels raw(Node statement) {
        return statement.place().await(prefetch(statement));
    }

    /** The options speak of a v that runs upwards. */
    private Texture.Bitmap bitmap(Node statement, Texels texels) {
        TextureOptions options = options(statement);
        boolean ranged = component(options.getMm(), 0, 0) != 0 || component(options.getMm(), 1, 1) != 1;
        boolean turbulent = component(options.getT(), 0, 0) != 0 || component(options.getT(), 1, 0) != 0;
        if (ranged
                || turbulent
                || !Objects.requireNonNullElse(options.getImfchan(), "l").matches("[lm]")) {
            reading.drop(
                    Feature.TEXTURE_OPTIONS, statement.place(), "the options -mm, -t and -imfchan are not supported");
        }
        double scaleV = component(options.getS(), 1, 1);
        Transform toUv = statement
                .place()
                .locate(() -> Transform.scale(component(options.getS(), 0, 1), scaleV, 1)
                        .then(Transform.translate(
                                component(options.getO(), 0, 0), 1 - scaleV - component(options.getO(), 1, 0), 0)));
        Texture.Wrap wrap =
                Objects.requireNonNullElse(options.isClamp(), false) ? Texture.Wrap.CLAMP : Texture.Wrap.REPEAT;
        return new Texture.Bitmap(texels, Texture.Interpolation.BILINEAR, wrap, toUv);
    }

    /** Exporters write the whole path on the author's machine, while the image travels beside the model. */
    private Path find(String name, Place place) {
        if (!ABSOLUTE.matcher(name).matches() || new File(name).exists()) {
            return searchPath.findNearby(name, place);
        }
        Path nearby = searchPath.findNearby(name.replaceFirst(".*[/\\\\]", ""), place);
        reading.note("there is no " + name + ", so " + nearby + " takes its place");
        return nearby;
    }

    /** The library would take only the last word of a name that has spaces. */
    private static String fileName(Node statement) {
        String name = OPTIONS.matcher(statement.text()).replaceFirst("").replaceFirst("^\"(.*)\"$", "$1");
        if (name.isEmpty() || name.matches("-\\w+(\\s.*)?")) {
            throw statement.expected("texture options such as -s 2 2, then a file name");
        }
        return name;
    }

    private static TextureOptions options(Node statement) {
        String options = OPTIONS.matcher(statement.text())
                .results()
                .findFirst()
                .orElseThrow()
                .group();
        try {
            return MtlReader.read(new StringReader("newmtl m\nmap_Kd " + options + "image"))
                    .getFirst()
                    .getMapKdOptions();
        } catch (IOException e) {
            throw statement.place().error("bad texture options: " + e.getMessage());
        }
    }

    private static double component(@Nullable FloatTuple tuple, int index, double absent) {
        return tuple != null && index < tuple.getDimensions() ? tuple.get(index) : absent;
    }
}
