package org.twinlux.core.load.builtin;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.twinlux.core.scene.Scene;

/** The built-in scenes that a program makes. */
public final class Venues {
    public record Venue(String name, String description, Supplier<Scene> maker) {}

    public static final List<Venue> ALL = List.of(
            new Venue(
                    "hall",
                    "A vaulted hall by night, in the overlapping ranges of many candles",
                    () -> new Hall(12, 4).scene()),
            new Venue("hall-small", "Three bays of the hall, in coarse meshes", () -> new Hall(3, 1).scene()),
            new Venue(
                    "valley",
                    "A village under a low sun and a sky, with 300 lanterns",
                    () -> new Valley(300, 4).scene()),
            new Venue(
                    "valley-small",
                    "The head of the valley, with 60 lanterns, in coarse meshes",
                    () -> new Valley(60, 1).scene()));

    private Venues() {}

    public static Optional<Scene> make(String name) {
        return ALL.stream()
                .filter(venue -> venue.name().equals(name))
                .findFirst()
                .map(venue -> venue.maker().get());
    }
}
