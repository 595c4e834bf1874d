package org.twinlux.core.image;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.twinlux.core.Names;

/** A picture, and named images of the same size that describe it, such as {@code albedo} or {@code variance}. */
public record Layers(Image color, Map<String, Image> named) {
    public Layers {
        named = Collections.unmodifiableMap(new LinkedHashMap<>(named));
    }

    public static Layers of(Image color) {
        return new Layers(color, Map.of());
    }

    public Image layer(String name) {
        Image image = named.get(name);
        if (image == null) {
            throw Names.unknown("layer", name, named.keySet());
        }
        return image;
    }
}
