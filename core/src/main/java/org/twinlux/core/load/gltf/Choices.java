package org.twinlux.core.load.gltf;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.twinlux.core.load.tree.Node;

/** Picks one of a file's scenes, cameras or animations, as the user names it. */
final class Choices {
    private Choices() {}

    /** By its name, or else by its number. */
    static int index(List<Node> items, String what, Node choice) {
        List<String> names = items.stream()
                .map(item -> Document.fields(item).text("name", ""))
                .toList();
        List<String> numbers =
                IntStream.range(0, items.size()).mapToObj(Integer::toString).toList();
        int index = names.contains(choice.text()) ? names.indexOf(choice.text()) : numbers.indexOf(choice.text());
        if (index < 0) {
            throw choice.place()
                    .unknown(
                            what,
                            choice.text(),
                            Stream.concat(names.stream(), numbers.stream())
                                    .filter(name -> !name.isEmpty())
                                    .toList());
        }
        return index;
    }
}
