package org.twinlux.core.method;

public enum Backend {
    CPU,
    GPU
}
