package org.twinlux.experiments.report;

import java.util.ArrayList;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.twinlux.core.image.Image;
import org.twinlux.core.image.ImageFiles;
import org.twinlux.experiments.analysis.Entry;
import org.twinlux.experiments.analysis.Part;
import org.twinlux.experiments.results.Provenance.Picture;
import org.twinlux.experiments.results.Provenance.ReferenceRun;
import org.twinlux.experiments.text.Slugs;

/**
 * The classic comparison of a paper: the reference with some windows marked, and those windows of each variant at equal
 * time, or in the last kept frame. It is laid out in the units of {@code crops.svg.mustache}.
 */
final class Crops {
    /** More would not fit across a page. */
    static final int MOST_VARIANTS = 11;

    private static final int TILE = 120;
    private static final int GAP = 4;
    private static final int LINE = 13;
    private static final Pattern LINE_OF_TEXT = Pattern.compile("\\S.{0,17}(?=\\s|$)|\\S{18}");
    private static final List<String> COLORS = List.of("#e69f00", "#56b4e9", "#009e73", "#cc79a7");

    private record Column(String name, List<String> caption, Image image) {}

    record Layout(double width, double height, List<Tile> tiles, List<Frame> frames, List<Text> texts) {}

    record Tile(double x, double y, double width, double height, String png) {}

    record Frame(double x, double y, double width, double height, String color) {}

    record Text(double x, double y, String text, boolean name) {}

    private final List<Column> columns = new ArrayList<>();
    private final List<Window> windows;
    private final double gain;

    /** Without windows it takes those in which the variants, together, are visibly furthest from the reference. */
    Crops(Part part, Album album, List<Window> chosen, double exposure) {
        gain = Math.pow(2, exposure);
        for (Entry entry : part.entries().stream().limit(MOST_VARIANTS).toList()) {
            Picture picture = picture(entry);
            String score = album.shot(entry.reference(), picture).score();
            columns.add(new Column(
                    entry.label(), List.of(Viewer.cost(entry, picture), score), album.read(part, picture.file())));
        }
        Entry first = part.entries().getFirst();
        ReferenceRun reference = first.reference();
        Picture truth = Album.counterpart(reference, picture(first));
        columns.add(new Column(
                "reference",
                List.of(reference.setup().steps(reference.spp()), part.moving() ? "frame " + (truth.step() - 1) : ""),
                album.read(part, truth.file())));
        windows = chosen.isEmpty() ? Window.heaviest(visibleError()) : chosen;
    }

    /** PNG files by the end of their names: each window of each column. */
    Map<String, byte[]> pictures() {
        Map<String, byte[]> files = new LinkedHashMap<>();
        for (int row = 0; row < windows.size(); row++) {
            Window window = windows.get(row);
            for (int i = 0; i < columns.size(); i++) {
                files.put(
                        name(row, i),
                        ImageFiles.png(window.of(columns.get(i).image, Math.ceilDiv(TILE, window.width()), gain)));
            }
        }
        return files;
    }

    String svg(Map<String, byte[]> pictures) {
        Image truth = columns.getLast().image;
        double height =
                windows.stream().mapToDouble(window -> tileHeight(window) + GAP).sum() - GAP;
        double scale = height / truth.height();
        double left = scale * truth.width() + GAP;
        Image whole = new Window(0, 0, truth.width(), truth.height()).of(truth, 1, gain);
        List<Tile> tiles = new ArrayList<>(List.of(tile(0, 0, left - GAP, height, ImageFiles.png(whole))));
        List<Frame> frames = new ArrayList<>();
        double y = 0;
        for (int row = 0; row < windows.size(); row++) {
            Window at = windows.get(row);
            String color = COLORS.get(row % COLORS.size());
            frames.add(new Frame(scale * at.x(), scale * at.y(), scale * at.width(), scale * at.height(), color));
            for (int i = 0; i < columns.size(); i++) {
                double x = left + i * (TILE + GAP);
                tiles.add(tile(x, y, TILE, tileHeight(at), pictures.getOrDefault(name(row, i), new byte[0])));
                frames.add(new Frame(x, y, TILE, tileHeight(at), color));
            }
            y += tileHeight(at) + GAP;
        }
        List<Text> texts = captions(left, height);
        double bottom = texts.stream().mapToDouble(Text::y).max().orElse(height) + GAP;
        return Templates.fill(
                "crops.svg", new Layout(left + columns.size() * (TILE + GAP), bottom + GAP, tiles, frames, texts));
    }

    private List<Text> captions(double left, double top) {
        List<Text> texts = new ArrayList<>();
        for (int i = 0; i < columns.size(); i++) {
            double x = left + i * (TILE + GAP) + TILE / 2.0;
            List<String> name = lines(columns.get(i).name);
            List<String> lines = new ArrayList<>(name);
            columns.get(i).caption.forEach(text -> lines.addAll(lines(text)));
            for (int line = 0; line < lines.size(); line++) {
                texts.add(new Text(x, top + LINE * (line + 1), lines.get(line), line < name.size()));
            }
        }
        return texts;
    }

    /** Roots of clipped values stand in for what a display shows. */
    private Image visibleError() {
        Image truth = columns.getLast().image;
        Image sum = Image.black(truth.width(), truth.height(), 1);
        for (Column column : columns) {
            for (int pixel = 0; pixel < sum.pixels(); pixel++) {
                sum.values()[pixel] += (float) Math.abs(shown(column.image, pixel) - shown(truth, pixel));
            }
        }
        return sum;
    }

    private double shown(Image image, int pixel) {
        return Math.sqrt(Math.clamp(gain * image.color(pixel).luminance(), 0, 1));
    }

    private String name(int row, int column) {
        return "crop-%d.%d-%s.png".formatted(row + 1, column + 1, Slugs.of(columns.get(column).name));
    }

    private static Picture picture(Entry entry) {
        return entry.run().moving()
                ? entry.run().pictures().getLast()
                : entry.run().pictures().getFirst();
    }

    private static List<String> lines(String text) {
        return LINE_OF_TEXT.matcher(text).results().map(MatchResult::group).toList();
    }

    private static double tileHeight(Window window) {
        return (double) TILE * window.height() / window.width();
    }

    private static Tile tile(double x, double y, double width, double height, byte[] png) {
        return new Tile(x, y, width, height, Base64.getEncoder().encodeToString(png));
    }
}
