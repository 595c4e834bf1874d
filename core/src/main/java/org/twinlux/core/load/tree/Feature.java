package org.twinlux.core.load.tree;

/** What a scene may hold that cannot be rendered, but can be left out. So can any glTF extension, by its own name. */
public enum Feature {
    VOLUMES,
    SUBSURFACE,
    ANIMATION,
    CURVES,
    SDF_GRIDS,
    ELLIPSOIDS,
    PROJECTORS,
    HIDE_EMITTERS,
    CROP,
    FILTER,
    SKIN_ANIMATION,
    MORPH_ANIMATION,
    UNKNOWN_KEYS,
    MISSING_MATERIALS,
    DISPLACEMENT,
    DECALS,
    SHEEN,
    CLEARCOAT,
    ANISOTROPY,
    TEXTURE_OPTIONS
}
