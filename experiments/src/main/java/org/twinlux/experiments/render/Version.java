package org.twinlux.experiments.render;

import java.util.Objects;

/** The version of twinlux, from its jar's manifest. */
public final class Version {
    public static final String NUMBER =
            Objects.requireNonNullElse(Version.class.getPackage().getImplementationVersion(), "unpackaged");

    private Version() {}
}
