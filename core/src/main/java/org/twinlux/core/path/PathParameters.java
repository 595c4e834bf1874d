package org.twinlux.core.path;

import static org.twinlux.core.InputException.require;

import java.util.Map;
import org.twinlux.core.compile.LightTable;
import org.twinlux.core.guide.GuideParameters;
import org.twinlux.core.math.Cdf;
import org.twinlux.core.method.Parameter;
import org.twinlux.core.method.Parameters;

/** The path tracer's switches. All but {@code maxDepth} change only the variance. */
public record PathParameters(
        @Parameter(value = "-1", min = -1, help = "Longest path: 1 shows emitters, 2 is direct light, -1 is unlimited")
        int maxDepth,

        @Parameter(
                value = "mis",
                off = "bsdf",
                help =
                        "How direct light is found: both strategies under the power or the balance heuristic, one alone, or (in realtime) reservoirs")
        Direct direct,

        @Parameter(
                value = "power",
                off = "uniform",
                help = "How next-event estimation picks a light; tree goes by its estimated contribution")
        LightPick lightPick,

        @Parameter(value = "true", help = "End dim paths early by Russian roulette")
        boolean roulette,

        @Parameter(value = "3", min = 1, help = "The first bounce that roulette may prevent")
        int rouletteFrom,

        @Parameter(
                value = "3",
                min = 1,
                max = 1e6,
                help = "Roulette spares a path whose throughput is one part in this many")
        double roulettePatience,

        @Parameter(value = "importance", off = "uniform", help = "How directions towards an environment map are drawn")
        EnvironmentSampling environmentSampling,

        @Parameter(value = "lattice", off = "independent", help = Sampler.HELP)
        Sampler sampler,

        GuideParameters guide) {
    public PathParameters {
        require(roulette || maxDepth >= 0, "without roulette a path may never end: set max-depth as well");
    }

    /** For the short camera paths of a method that finds indirect light otherwise. */
    public static PathParameters ofCamera(int maxDepth, boolean roulette, Sampler sampler) {
        return Parameters.with(
                Parameters.bind(PathParameters.class, Map.of("roulette-patience", "1", "guiding", "false")),
                Map.of(Parameters.MAX_DEPTH, maxDepth, "roulette", roulette, "sampler", sampler));
    }

    /** The chance that next-event estimation picks each light, unless it {@link #picksByTree}. */
    public Cdf lightPicks(LightTable lights) {
        return lights.picks(lightPick != LightPick.UNIFORM, direct == Direct.BSDF);
    }

    /** For paths that teach a guide or a cache. They have no reservoirs. */
    public PathParameters forTraining(int depth) {
        Direct plain = direct == Direct.RESTIR ? Direct.MIS : direct;
        return new PathParameters(
                depth, plain, lightPick, roulette, rouletteFrom, roulettePatience, environmentSampling, sampler, guide);
    }

    /** The tree holds all lights, so the delta lights that {@code direct=bsdf} must still sample go by power. */
    public boolean picksByTree() {
        return lightPick == LightPick.TREE && direct != Direct.BSDF;
    }

    /** Light that one strategy cannot reach, such as a point light or a mirror image, is left to the other. */
    public enum Direct {
        MIS,
        MIS_BALANCE,
        LIGHT,
        BSDF,
        RESTIR
    }

    public enum LightPick {
        UNIFORM,
        POWER,
        TREE
    }

    public enum EnvironmentSampling {
        IMPORTANCE,
        UNIFORM
    }

    public enum Sampler {
        LATTICE,
        SOBOL,
        INDEPENDENT;

        public static final String HELP = "A shifted lattice, Owen-scrambled Sobol points, or independent numbers";
    }
}
