package org.twinlux.experiments.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.twinlux.core.InputException;
import org.twinlux.core.image.Image;

/** A rectangle of pixels, from the top left. */
public record Window(int x, int y, int width, int height) {
    private static final Pattern TEXT = Pattern.compile("(\\d{1,6}),(\\d{1,6}),([1-9]\\d{0,5})x([1-9]\\d{0,5})");

    public static Window parse(String text) {
        Matcher numbers = TEXT.matcher(text);
        InputException.require(numbers.matches(), "a crop is X,Y,WxH in pixels, like 40,10,32x32, not '%s'", text);
        return new Window(
                Integer.parseInt(numbers.group(1)),
                Integer.parseInt(numbers.group(2)),
                Integer.parseInt(numbers.group(3)),
                Integer.parseInt(numbers.group(4)));
    }

    /** The two squares, a quarter of the image high and apart, that hold most of a map's sum. */
    static List<Window> heaviest(Image map) {
        int side = Math.ceilDiv(Math.min(map.width(), map.height()), 4);
        record Weighed(Window window, double sum) {}
        List<Weighed> all = new ArrayList<>();
        for (int y = 0; y + side <= map.height(); y += Math.ceilDiv(side, 2)) {
            for (int x = 0; x + side <= map.width(); x += Math.ceilDiv(side, 2)) {
                Window window = new Window(x, y, side, side);
                all.add(new Weighed(window, window.of(map, 1, 1).mean().x()));
            }
        }
        all.sort(Comparator.comparingDouble(Weighed::sum).reversed());
        Window first = all.getFirst().window;
        List<Window> chosen = new ArrayList<>(List.of(first));
        all.stream()
                .map(Weighed::window)
                .filter(other -> Math.abs(other.x - first.x) > side || Math.abs(other.y - first.y) > side)
                .limit(1)
                .forEach(chosen::add);
        return chosen;
    }

    boolean fits(int imageWidth, int imageHeight) {
        return x + width <= imageWidth && y + height <= imageHeight;
    }

    /** Its pixels times a gain, each enlarged to a square of {@code scale}, so that no viewer smooths the noise away. */
    Image of(Image image, int scale, double gain) {
        Image part = Image.black(width * scale, height * scale, image.channels());
        int at = 0;
        for (int row = 0; row < part.height(); row++) {
            for (int column = 0; column < part.width(); column++) {
                for (int c = 0; c < image.channels(); c++) {
                    part.values()[at++] = (float) (gain * image.get(x + column / scale, y + row / scale, c));
                }
            }
        }
        return part;
    }

    @Override
    public String toString() {
        return x + "," + y + "," + width + "x" + height;
    }
}
