package org.twinlux.core.realtime;

import java.util.Map;
import org.twinlux.core.method.Parameter;
import org.twinlux.core.method.Preset;

/** The reservoirs of {@code direct=restir} (Bitterli et al. 2020). */
public record RestirParameters(
        @Parameter(value = "unbiased", help = "Whether reuse weighs each neighbour's light and shadows, or trusts them")
        Reuse restirReuse,

        @Parameter(value = "32", min = 1, max = 1024, off = "1", help = "Light samples that compete for a reservoir")
        int restirCandidates,

        @Parameter(
                value = "20",
                min = 0,
                max = 1000,
                off = "0",
                help = "The most frames that the last reservoir counts for; 0 is no temporal reuse")
        int restirHistory,

        @Parameter(value = "1", min = 0, max = 8, off = "0", help = "Rounds of spatial reuse")
        int restirRounds,

        @Parameter(value = "3", min = 1, max = MOST_NEIGHBOURS, help = "Neighbours tried in each round")
        int restirNeighbours,

        @Parameter(value = "30", min = 1, max = 1000, help = "How far away neighbours lie, in pixels")
        double restirRadius) {
    public static final int MOST_NEIGHBOURS = 16;

    public enum Reuse implements Preset {
        UNBIASED,
        BIASED;

        @Override
        public Map<String, String> defaults() {
            return this == BIASED ? Map.of("restir-rounds", "2", "restir-neighbours", "5") : Map.of();
        }
    }

    public boolean biased() {
        return restirReuse == Reuse.BIASED;
    }
}
