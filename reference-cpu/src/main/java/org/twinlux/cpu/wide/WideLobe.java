package org.twinlux.cpu.wide;

import org.twinlux.cpu.rows.Row;
import org.twinlux.cpu.rows.Row3;
import org.twinlux.cpu.rows.Rows;

/** One kind of lobe for each lane, in its own frame. Its methods may clear the scratch rows, so they are given none. */
sealed interface WideLobe permits WideDiffuse, WideConductor, WidePlastic {
    static WideLobe of(Finishes.Kind kind, Rows rows, Row3 color) {
        return switch (kind) {
            case DIFFUSE -> new WideDiffuse(color);
            case GGX_CONDUCTOR, BECKMANN_CONDUCTOR ->
                new WideConductor(rows, color, kind == Finishes.Kind.GGX_CONDUCTOR);
            case GGX_PLASTIC, BECKMANN_PLASTIC -> new WidePlastic(rows, color, kind == Finishes.Kind.GGX_PLASTIC);
        };
    }

    /** Comes once the main colour is set. The entries are those of the lanes' parts in the finishes' table. */
    default void prepare(Finishes finishes, int[] entries, Row3 wo) {}

    /** The alpha of a lobe that has no diffuse part, or else 0. */
    default float gloss(int lane) {
        return 0;
    }

    /** Turns the main colour into the one that denoisers want. */
    default void toAlbedo(Row3 color) {}

    /** Sets f |cos| and the density. They mean nothing where wi is under the horizon. */
    void evaluate(Row3 wo, Row3 wi, Row3 value, Row pdf);

    /** A scratch value of wi. */
    Row3 sample(Row3 wo, Row u, Row v, Row choice);
}
