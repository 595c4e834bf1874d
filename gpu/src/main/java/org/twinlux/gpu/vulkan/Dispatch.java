package org.twinlux.gpu.vulkan;

/** One launch of a kernel, with a copy of its arguments. {@link Kernel#dispatch} makes it, {@link Device#run} runs it. */
public record Dispatch(Kernel kernel, int[] arguments, int[] pushConstants, int groupsX, int groupsY) {
    // The limits that every Vulkan device grants, so what runs on one runs on all.
    static final int MAX_GROUPS = 65_535;
    static final int MAX_ARGUMENT_BYTES = 16_384;
    static final int MAX_PUSH_BYTES = 128;

    public Dispatch {
        checkRange("bytes of arguments", arguments.length * Integer.BYTES, MAX_ARGUMENT_BYTES);
        checkRange("bytes of push constants", pushConstants.length * Integer.BYTES, MAX_PUSH_BYTES);
        checkRange("groups in x", groupsX, MAX_GROUPS);
        checkRange("groups in y", groupsY, MAX_GROUPS);
    }

    /** The same launch with these push constants. */
    public Dispatch push(Words constants) {
        return new Dispatch(kernel, arguments, constants.toArray(), groupsX, groupsY);
    }

    private static void checkRange(String what, int count, int most) {
        if (count < 0 || count > most) {
            throw new IllegalArgumentException(count + " " + what + "; a dispatch takes 0 to " + most);
        }
    }
}
