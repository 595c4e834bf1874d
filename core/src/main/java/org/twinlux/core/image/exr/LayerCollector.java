package org.twinlux.core.image.exr;

import static org.twinlux.core.InputException.require;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.twinlux.core.image.Image;
import org.twinlux.core.image.Layers;

/** Groups the channels of a file into images of its display window, and finds the picture among them. */
final class LayerCollector {
    private static final List<String> RGB = List.of("R", "G", "B");
    private static final List<String> CHROMA = List.of("Y", "RY", "BY");
    private static final List<String> XYZ = List.of("X", "Y", "Z");
    private static final List<String> GREY = List.of("Y");

    /** The sets of components that make one image, the best first. */
    private static final List<List<String>> SETS =
            List.of(RGB, List.of("r", "g", "b"), List.of("red", "green", "blue"), CHROMA, XYZ, GREY);

    /** What renderers and compositors call the picture when every layer has a name. */
    private static final Pattern PICTURE = Pattern.compile("(?i)(.*\\.)?(combined|beauty|rgba?)|colou?r");

    /** {@code bare} channels have no layer in their names. */
    private record Layer(String name, Image image, boolean isColor, boolean bare, Primaries primaries) {}

    private final Box display;
    private final List<Layer> layers = new ArrayList<>();

    LayerCollector(Box display) {
        this.display = display;
    }

    void add(Header part, List<Plane> planes) {
        Map<String, Map<String, Plane>> groups = new LinkedHashMap<>();
        for (Plane plane : planes) {
            groups.computeIfAbsent(plane.channel().layer(), _ -> new LinkedHashMap<>())
                    .put(plane.channel().component(), plane);
        }
        groups.forEach((layer, components) -> addGroup(part, layer, components));
    }

    Layers layers() {
        Layer picture = layers.stream()
                .filter(layer -> layer.bare() && layer.isColor())
                .findFirst()
                .orElseGet(this::namedPicture);
        picture.primaries().toRec709(picture.image());
        Map<String, Image> named = new LinkedHashMap<>();
        for (Layer layer : layers) {
            if (!(layer.equals(picture) && layer.bare())) {
                named.put(layer.name(), layer.image());
            }
        }
        return new Layers(picture.image(), named);
    }

    private Layer namedPicture() {
        List<Layer> candidates = Stream.<Predicate<Layer>>of(
                        layer -> PICTURE.matcher(layer.name()).matches(), Layer::isColor, _ -> true)
                .map(test -> layers.stream().filter(test).toList())
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElseThrow();
        require(
                candidates.size() == 1,
                "it has no channels R, G, B or Y, and the picture could be any of the layers %s; save that one alone",
                candidates.stream().map(Layer::name).toList());
        return candidates.getFirst();
    }

    /** One image of the components that belong together, if any do, and one of each that is left. */
    private void addGroup(Header part, String layer, Map<String, Plane> components) {
        boolean bare = layer.isEmpty();
        List<String> set = SETS.stream()
                .filter(components.keySet()::containsAll)
                .findFirst()
                .orElse(components.size() == 1 && !bare ? List.copyOf(components.keySet()) : List.of());
        if (!set.isEmpty()) {
            Image image = image(part.data(), set.stream().map(c -> Objects.requireNonNull(components.remove(c))));
            if (set.equals(CHROMA)) {
                part.primaries().chromaToRgb(image);
            }
            boolean isColor = set.size() == 3 ? !set.equals(XYZ) : bare;
            String name = !bare ? layer : isColor || !part.name().isEmpty() ? part.name() : "XYZ";
            layers.add(new Layer(unused(name, part), image, isColor, bare, part.primaries()));
        }
        for (Plane plane : components.values()) {
            Image image = image(part.data(), Stream.of(plane));
            layers.add(new Layer(unused(plane.channel().name(), part), image, false, bare, part.primaries()));
        }
    }

    /** Parts may repeat each other's channel names. */
    private String unused(String name, Header part) {
        boolean taken = layers.stream().anyMatch(layer -> layer.name().equals(name));
        return taken ? unused(part.name() + "." + name, part) : name;
    }

    /** Black where the data window does not reach. */
    private Image image(Box data, Stream<Plane> channels) {
        List<Plane> planes = channels.toList();
        Image image = Image.black(display.width(), display.height(), planes.size());
        int left = Math.clamp((long) data.x() - display.x(), 0, display.width());
        int right = Math.clamp((long) data.x() + data.width() - display.x(), 0, display.width());
        int top = Math.clamp((long) data.y() - display.y(), 0, display.height());
        int bottom = Math.clamp((long) data.y() + data.height() - display.y(), 0, display.height());
        IntStream.range(top, bottom).parallel().forEach(y -> {
            for (int channel = 0; channel < planes.size(); channel++) {
                Plane plane = planes.get(channel);
                for (int x = left; x < right; x++) {
                    image.values()[(y * display.width() + x) * planes.size() + channel] =
                            plane.at(display.x() + x, display.y() + y);
                }
            }
        });
        return image;
    }
}
