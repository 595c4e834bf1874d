package org.twinlux.core.realtime;

import java.util.stream.Stream;
import org.twinlux.core.Names;
import org.twinlux.core.method.Cost;

/** What passes count. All but the last two are classes of rays. */
public enum Tally {
    PRIMARY,
    /** Towards a light, from any vertex. */
    SHADOW,
    /** This and the next two: a path's first bounce through the BVH, by the part of the BSDF that weighs most in it. */
    DIFFUSE,
    REFLECTION,
    TRANSMISSION,
    /** Every later ray of a path. */
    BOUNCE,
    /** Visibility for reservoirs. */
    RESERVOIR,
    AO,
    /** For the distance field's seeds. */
    FIELD,
    /** Paths whose light was NaN or infinite. */
    NON_FINITE,
    /** Invocations whose loops the driver ended early. */
    CUT;

    /** The classes that have any, from a count for each constant. */
    static Cost rays(long[] counts) {
        return Stream.of(values())
                .filter(tally -> tally.compareTo(NON_FINITE) < 0 && counts[tally.ordinal()] > 0)
                .map(tally -> Cost.ofRays(Names.of(tally), counts[tally.ordinal()]))
                .reduce(Cost.NONE, Cost::plus);
    }
}
