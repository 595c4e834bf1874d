package org.twinlux.experiments.svgf;

import static org.twinlux.core.InputException.require;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.twinlux.core.image.Image;
import org.twinlux.core.image.ImageFiles;
import org.twinlux.core.image.Layers;

/** The images of one frame, by the names that a user gives to {@code --layer}. */
record LayerSource(FrameFile file, Layers layers) {
    /** The file's own picture. */
    static final String PICTURE = "RGB";

    private static final List<List<String>> COMPONENTS = List.of(
            List.of("X", "Y", "Z"),
            List.of("x", "y", "z"),
            List.of("R", "G", "B"),
            List.of("r", "g", "b"),
            List.of("U", "V", "W"),
            List.of("u", "v", "w"));

    static LayerSource read(FrameFile file) {
        return new LayerSource(file, ImageFiles.read(file.path()));
    }

    /** The layers, with loose components such as {@code motion.U} and {@code motion.V} as one. */
    List<String> names() {
        return layers.named().keySet().stream()
                .map(name -> name.replaceFirst("\\.[A-Za-z]$", ""))
                .distinct()
                .toList();
    }

    /** A layer, single channels parted by commas, or the picture of another file. */
    Image image(String name, int components) {
        Image image;
        Optional<Path> other = file.companion(name);
        if (other.isPresent()) {
            image = ImageFiles.read(other.get()).color();
        } else if (name.contains(",")) {
            image = join(List.of(name.split("\\s*,\\s*", -1)));
        } else {
            image = name.equals(PICTURE)
                    ? layers.color()
                    : loose(name, components).orElseGet(() -> layers.layer(name));
        }
        Image picture = layers.color();
        require(
                image.width() == picture.width() && image.height() == picture.height(),
                "'%s' is %dx%d, but the picture is %dx%d",
                name,
                image.width(),
                image.height(),
                picture.width(),
                picture.height());
        return image;
    }

    private Optional<Image> loose(String name, int components) {
        return COMPONENTS.stream()
                .map(letters -> letters.subList(0, components).stream()
                        .map(letter -> name + "." + letter)
                        .toList())
                .filter(channels ->
                        channels.stream().allMatch(channel -> layers.named().containsKey(stored(channel))))
                .findFirst()
                .map(this::join);
    }

    /** The reader takes a lone Y for a grey layer. */
    private String stored(String channel) {
        return layers.named().containsKey(channel) ? channel : channel.replaceFirst("\\.Y$", "");
    }

    private Image join(List<String> channels) {
        Image joined = Image.black(layers.color().width(), layers.color().height(), channels.size());
        for (int c = 0; c < channels.size(); c++) {
            Image part = layers.layer(stored(channels.get(c)));
            require(part.channels() == 1, "'%s' is not a single channel", channels.get(c));
            for (int pixel = 0; pixel < joined.pixels(); pixel++) {
                joined.values()[pixel * channels.size() + c] = part.values()[pixel];
            }
        }
        return joined;
    }
}
