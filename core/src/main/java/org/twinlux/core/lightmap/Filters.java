package org.twinlux.core.lightmap;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.function.Function;
import org.twinlux.core.lightmap.Baker.Work;

/** The chains of passes that make a plane. They only read the tallies and the caches. */
record Filters(Baker baker, LightmapParameters.Display parameters) {
    /** Fills {@link Store#DIRECT}. */
    @CanIgnoreReturnValue
    Work sumCaches() {
        return chain(baker::combine, 0, Store.DIRECT);
    }

    /** Fills {@link Store#DISPLAY} from a field of the tallies. */
    @CanIgnoreReturnValue
    Work dilated(int field) {
        return chain(plane -> baker.resolve(field, plane), 0, Store.DISPLAY);
    }

    /** Fills {@link Store#DISPLAY} with the irradiance that is shown. */
    @CanIgnoreReturnValue
    Work denoised() {
        return chain(plane -> baker.resolve(Records.TALLY_IRRADIANCE, plane), parameters.denoise(), Store.DISPLAY);
    }

    /** Dilation comes last, so that the texels inside a wall cannot carry the denoiser's variance through it. */
    private Work chain(Function<Store, Work> start, int levels, Store target) {
        int passes = levels + parameters.dilation();
        Store source = passes % 2 == 0 ? target : Store.SCRATCH;
        Work work = start.apply(source);
        for (int pass = 0; pass < passes; pass++) {
            Store next = source == target ? Store.SCRATCH : target;
            work = work.plus(
                    pass < levels
                            ? baker.denoise(pass, source, next)
                            : baker.dilate(target == Store.DIRECT, source, next));
            source = next;
        }
        return work;
    }
}
