package org.twinlux.core.image.exr;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.twinlux.core.FileBytes;

/** The single numbers in an EXR header, where renderers note such things as their samples and their time. */
public final class ExrNotes {
    private ExrNotes() {}

    /** Of the first part of a file that {@link ExrReader} has accepted. */
    public static Map<String, Double> read(Path file) {
        ByteBuffer in = Bytes.wrap(FileBytes.read(file)).position(2 * Integer.BYTES);
        Map<String, Double> numbers = new LinkedHashMap<>();
        for (String name = Bytes.name(in); !name.isEmpty(); name = Bytes.name(in)) {
            String type = Bytes.name(in);
            ByteBuffer value = Bytes.take(in, in.getInt());
            switch (type) {
                case "int" -> numbers.put(name, (double) value.getInt());
                case "float" -> numbers.put(name, (double) value.getFloat());
                case "double" -> numbers.put(name, value.getDouble());
                default -> {}
            }
        }
        return numbers;
    }
}
