package org.twinlux.core;

/** A file could not be written, most often because the disk is full. Work whose result cannot be kept stops at this. */
public class DiskException extends MachineException {
    public DiskException(String message, Throwable cause) {
        super(message, cause);
    }
}
