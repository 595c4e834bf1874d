package org.twinlux.core.svgf;

import static org.twinlux.core.InputException.require;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.twinlux.core.FileBytes;
import org.twinlux.core.InputException;
import org.twinlux.core.Names;
import org.twinlux.core.method.Parameter;
import org.twinlux.core.method.Parameters;

/**
 * A user's GLSL function {@code float edgeWeight(Tap centre, Tap tap)}, with parameters declared by lines such as
 * {@code #pragma parameter sigmaAlbedo 0.1 0.001 10 "help"}: a name, a default, and optionally a range and a text.
 *
 * @param glsl the file line for line, with each declaration made a float that reads {@code declared[i]}
 */
public record EdgeWeightFile(Path path, String glsl, List<Parameters.Field> fields) {
    public static final int MAX_PARAMETERS = 32;

    private static final String NUMBER = "([-+]?(?:\\d+\\.?\\d*|\\.\\d+)(?:[eE][-+]?\\d{1,3})?)";
    private static final Pattern PRAGMA = Pattern.compile("\\s*#\\s*pragma\\b.*");
    private static final Pattern DECLARATION = Pattern.compile("\\s*#\\s*pragma\\s+parameter\\s+([a-zA-Z]\\w*)\\s+"
            + NUMBER + "(?:\\s+" + NUMBER + "\\s+" + NUMBER + ")?(?:\\s+\"([^\"]*)\")?\\s*(?://.*)?");
    private static final Pattern COMMENT = Pattern.compile("//[^\\r\\n]*|/\\*.*?\\*/", Pattern.DOTALL);

    static EdgeWeightFile read(Path path) {
        String text = new String(FileBytes.read(path), StandardCharsets.UTF_8).replace("\uFEFF", "");
        require(text.indexOf(0) < 0, "cannot read %s: it is not UTF-8 text", path);
        // What is commented out declares nothing.
        text = COMMENT.matcher(text).replaceAll(comment -> comment.group().replaceAll("[^\\r\\n]", " "));
        require(text.contains("edgeWeight"), "%s must define float edgeWeight(Tap centre, Tap tap)", path);
        List<String> lines = new ArrayList<>();
        List<Parameters.Field> fields = new ArrayList<>();
        for (String line : text.lines().toList()) {
            try {
                lines.add(PRAGMA.matcher(line).matches() ? declare(line, fields) : line);
            } catch (InputException e) {
                throw e.at(path + ":" + (lines.size() + 1));
            }
        }
        return new EdgeWeightFile(path, String.join("\n", lines), List.copyOf(fields));
    }

    private static String declare(String line, List<Parameters.Field> fields) {
        Matcher words = DECLARATION.matcher(line);
        require(words.matches(), "a declaration reads: #pragma parameter NAME DEFAULT [MIN MAX] [\"help\"]");
        require(fields.size() < MAX_PARAMETERS, "a file declares at most %d parameters", MAX_PARAMETERS);
        double value = Double.parseDouble(words.group(2));
        double min = words.group(3) == null ? Double.NEGATIVE_INFINITY : Double.parseDouble(words.group(3));
        double max = words.group(4) == null ? Double.POSITIVE_INFINITY : Double.parseDouble(words.group(4));
        require(value >= min && value <= max, "the default of %s lies outside its range", words.group(1));
        String help = Objects.requireNonNullElse(words.group(5), "");
        fields.add(new Parameters.Field(
                Names.kebab(words.group(1)),
                double.class,
                new Parameters.About(words.group(2), help, "", min, max, Parameter.Text.PLAIN)));
        return "float " + words.group(1) + " = declared[" + (fields.size() - 1) + "];";
    }
}
