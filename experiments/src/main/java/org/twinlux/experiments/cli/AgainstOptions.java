package org.twinlux.experiments.cli;

import static org.twinlux.core.InputException.require;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.external.CommandTemplate;
import org.twinlux.core.image.Image;
import org.twinlux.core.method.Backend;
import org.twinlux.experiments.verify.Check;
import org.twinlux.experiments.verify.CommandSource;
import org.twinlux.experiments.verify.Evidence;
import org.twinlux.experiments.verify.OutsideImages;
import picocli.CommandLine.Option;

/** The other renderer's side of {@code twinlux verify --against}. */
final class AgainstOptions {
    @Option(
            names = "--against",
            arity = "1..*",
            paramLabel = "IMAGE",
            description = "Another renderer's image, or several with different seeds, or its command in quotes, with"
                    + " {seed} and {output}, and if wanted {spp}, {width}, {height}, {max-depth} and {scene}.")
    private List<String> against = new ArrayList<>();

    @Option(names = "--against-path", description = "Test the method and its settings against plain path instead.")
    private boolean againstPath;

    @Option(names = "--mean-variance", paramLabel = "FILE", description = "The variance of the image's pixel values.")
    private @Nullable Path meanVariance;

    @Option(
            names = "--sample-variance",
            paramLabel = "FILE",
            description = "The variance of one sample instead, as in an .exr from twinlux render; needs --samples.")
    private @Nullable Path sampleVariance;

    @Option(names = "--samples", paramLabel = "N", description = "The samples per pixel of the image.")
    private @Nullable Long samples;

    @Option(
            names = "--backend",
            paramLabel = "B",
            description = "Ours, with --against or --against-path: cpu (default) or gpu.")
    private @Nullable Backend backend;

    /** Images that have been read, under their files' names. */
    record Given(Check.Party party, Evidence evidence, List<Image> images, List<Path> files) {}

    boolean isGiven() {
        return !against.isEmpty();
    }

    boolean isPath() {
        return againstPath;
    }

    Backend backend() {
        return backend == null ? Backend.CPU : backend;
    }

    void validate() {
        require(!isGiven() || !againstPath, "give --against or --against-path, not both");
        require(
                isGiven() || againstPath || backend == null,
                "--backend needs --against or --against-path; without it both twins are compared");
        require(meanVariance == null || sampleVariance == null, "give --mean-variance or --sample-variance, not both");
        require((sampleVariance == null) == (samples == null), "--sample-variance and --samples go together");
        require(
                (meanVariance == null && sampleVariance == null)
                        || (against.size() == 1 && command().isEmpty()),
                "a variance goes with --against and exactly one image; replicates and commands show their own noise");
    }

    Optional<CommandTemplate> command() {
        if (against.stream().noneMatch(text -> CommandTemplate.hasPlaceholder(text) && !Files.exists(Path.of(text)))) {
            return Optional.empty();
        }
        require(against.size() == 1, "put the whole command of --against in one pair of quotes");
        return Optional.of(CommandSource.template(against.getFirst()));
    }

    Given images() {
        List<Path> files = against.stream().map(Path::of).toList();
        Path first = files.getFirst();
        if (files.size() > 1) {
            Evidence.Replicates replicates = OutsideImages.replicates(files);
            String detail = first + " and " + (files.size() - 1) + " more, taken as independent replicates";
            return new Given(new Check.Party("images", detail), replicates, replicates.images(), files);
        }
        Image image = OutsideImages.read(first);
        Evidence evidence = Evidence.Single.exact(image);
        String noise = "taken as exact";
        if (meanVariance != null) {
            evidence = OutsideImages.withMeanVariance(image, meanVariance);
            noise = "with its variance from " + meanVariance;
        } else if (sampleVariance != null && samples != null) {
            evidence = OutsideImages.withSampleVariance(image, sampleVariance, samples);
            noise = "the mean of " + samples + " samples with the variance in " + sampleVariance;
        }
        return new Given(new Check.Party("image", first + ", " + noise), evidence, List.of(image), files);
    }
}
