package org.twinlux.experiments.golden;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Which goldens are meant. No scenes means all of the folder's, and no method means all methods. */
public record Selection(List<String> scenes, @Nullable String method) {
    public static final Selection ALL = new Selection(List.of(), null);
}
