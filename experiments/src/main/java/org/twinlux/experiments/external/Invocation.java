package org.twinlux.experiments.external;

import static org.twinlux.core.InputException.require;

import java.io.File;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.twinlux.core.external.CommandTemplate;
import org.twinlux.core.method.Job;
import org.twinlux.core.method.Seed;
import org.twinlux.core.scene.Origin;
import org.twinlux.core.scene.Scene;
import org.twinlux.experiments.verify.CommandSource;

/** A user's command, with the placeholders that stay the same for all the images of a job. */
record Invocation(CommandTemplate template, Map<String, String> values, List<String> defines) {
    private static final List<String> PLACEHOLDERS = List.of(
            "output",
            "output.pfm",
            "seed",
            "spp",
            "width",
            "height",
            "max-depth",
            "bounces",
            "threads",
            "frame",
            "scene",
            "scene.stem",
            "defines");

    /** Stands for an unlimited depth where a renderer has no word for that. */
    private static final int MANY_BOUNCES = 1 << 16;

    static Invocation of(Job job, ExternalParameters parameters) {
        Origin origin = job.scene().source().origin();
        CommandTemplate template = template(parameters);
        require(
                origin.frame() == 0 || template.uses("frame"),
                "the command needs {frame}, or it would render frame 0 in place of frame %d",
                origin.frame());
        require(
                origin.variables().isEmpty() || template.words().contains("{defines}"),
                "the command needs the word {defines}, or it would not know the variables %s",
                new TreeMap<>(origin.variables()).keySet());
        Map<String, String> values = new HashMap<>(sceneValues(origin));
        int depth = parameters.maxDepth();
        values.put("width", Integer.toString(job.film().width()));
        values.put("height", Integer.toString(job.film().height()));
        values.put("max-depth", Integer.toString(depth));
        values.put("bounces", Integer.toString(depth < 0 ? MANY_BOUNCES : depth - 1));
        values.put("threads", Integer.toString(job.threads()));
        values.put("frame", Integer.toString(origin.frame()));
        return new Invocation(template, values, defines(origin));
    }

    /** The files that the command names by way of the scene, which may hold settings that we do not read. */
    static List<Path> sceneFiles(ExternalParameters parameters, Scene scene) {
        return template(parameters).words().stream()
                .filter(word -> word.contains("{scene"))
                .flatMap(word -> new CommandTemplate(List.of(word.replaceFirst("^[^{]*=", "")))
                        .fill(sceneValues(scene.origin())).stream())
                .filter(word -> new File(word).isFile())
                .map(Path::of)
                .toList();
    }

    String outputName() {
        return template.uses("output.pfm") ? "image.pfm" : "image.exr";
    }

    List<String> command(Seed seed, int samples, Path output) {
        Map<String, String> all = new HashMap<>(values);
        // Some renderers add the seed to a pixel's number, so near seeds would share their random numbers.
        all.put("seed", Integer.toString((seed.key() * 0x9e3779b9 + (seed.key() >> 31)) & Integer.MAX_VALUE));
        all.put("spp", Integer.toString(samples));
        all.put("output", output.toString());
        all.put("output.pfm", output.toString());
        return template.fill(all).stream()
                .flatMap(word -> word.equals("{defines}") ? defines.stream() : Stream.of(word))
                .toList();
    }

    private static CommandTemplate template(ExternalParameters parameters) {
        require(!parameters.command().isEmpty(), "the method 'external' needs a command: --set command='...'");
        CommandTemplate template = CommandTemplate.parse(parameters.command(), PLACEHOLDERS);
        require(template.uses("spp"), "the command needs {spp}: the samples per pixel that it must take");
        CommandSource.requireSeedAndOutput(template);
        return template;
    }

    private static Map<String, String> sceneValues(Origin origin) {
        return Map.of("scene", origin.file(), "scene.stem", origin.file().replaceFirst("\\.[^./\\\\]*$", ""));
    }

    /** Each variable becomes the two words -D and NAME=VALUE. */
    private static List<String> defines(Origin origin) {
        return new TreeMap<>(origin.variables())
                .entrySet().stream()
                        .flatMap(variable -> Stream.of("-D", variable.getKey() + "=" + variable.getValue()))
                        .toList();
    }
}
