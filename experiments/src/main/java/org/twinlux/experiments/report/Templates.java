package org.twinlux.experiments.report;

import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.Template;
import java.io.StringReader;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.twinlux.experiments.text.Resources;

/** The Mustache templates beside this class. They escape every value unless it stands in three braces. */
final class Templates {
    private static final Map<String, Template> COMPILED = new ConcurrentHashMap<>();

    private Templates() {}

    static String fill(String name, Object values) {
        return COMPILED.computeIfAbsent(
                        name,
                        _ -> Mustache.compiler()
                                .emptyStringIsFalse(true)
                                .withLoader(partial -> new StringReader(source(partial)))
                                .compile(source(name)))
                .execute(values);
    }

    private static String source(String name) {
        return Resources.text(Templates.class, name + ".mustache");
    }
}
