#version 460
// Each invocation owns a slot: one pixel, and every nth of its samples. It extends paths a fixed number of turns,
// beginning the next sample as soon as one ends, and then parks the path in flight. So a submission is short whatever
// the depth, lanes stay busy, and the way the work is cut up leaves no mark on the image.
#include "path/arguments.glsl"
#include "path/pixel_sums.glsl"
#include "vulkan/loop_limit.glsl"

layout(local_size_x = GROUP_SIZE) in;

struct Slot {
    uint sampleIndex;
    Path path;
};

layout(buffer_reference, scalar, buffer_reference_align = 4) buffer Slots { Slot at[]; };

layout(binding = 0, scalar) uniform Arguments {
    PATH_ARGUMENTS;
    Slots slots; // from firstSlot on
    SlotSums sums;
    Uints counters;
    uint seed;
    uint slotsPerPixel;
    uint firstSample; // of the run: it belongs to each pixel's first slot
    uint startSample;
    uint endSample;
    uint firstSlot;
    uint endSlot;
    uint turns;
    bool fresh; // whether this is the first submission for these samples and slots
};

#include "path/path_tracer.glsl"
#include "path/slots.glsl"

void parkBefore(uint parking, uint sampleIndex) {
    slots.at[parking].sampleIndex = sampleIndex;
    slots.at[parking].path.depth = 0;
}

void main() {
    uint parking = invocationIndex();
    uint slot = firstSlot + parking;
    if (slot >= endSlot) {
        return;
    }
    uint pixels = uint(view.size.x * view.size.y);
    ivec2 pixel = pixelOfIndex(int(slot % pixels));
    if (fresh) {
        uint skipped = (slot / pixels + slotsPerPixel - (startSample - firstSample) % slotsPerPixel) % slotsPerPixel;
        parkBefore(parking, startSample + skipped);
    }
    uint sampleIndex = slots.at[parking].sampleIndex;
    if (sampleIndex >= endSample) {
        return;
    }
    SampleStream stream = startStream(seed, uint(pixel.y * view.size.x + pixel.x), sampleIndex);
    Path path = slots.at[parking].path;
    uint turn = 0u;
    uint shadowRays = 0u;
    for (; turn < turns && stream.index < endSample; turn++) {
        if (path.depth == 0) {
            path = startPath(pixel, stream);
        }
        extend(path, stream, shadowRays);
        // What was computed while loops were being cut is dropped, and done again from the slot's last sound state.
        if (path.depth == 0 && !(LOOPS_MAY_BE_CUT != 0 && loopsWereCut())) {
            accumulate(sums, slot, path, stream.index);
            stream.index += slotsPerPixel;
            if (LOOPS_MAY_BE_CUT != 0) {
                parkBefore(parking, stream.index);
            }
        }
    }
    if (LOOPS_MAY_BE_CUT != 0 && loopsWereCut()) {
        atomicAdd(counters.at[COUNT_CUT], 1u);
    } else if (path.depth == 0) {
        parkBefore(parking, stream.index);
    } else {
        slots.at[parking] = Slot(stream.index, path);
    }
    atomicAdd(counters.at[COUNT_UNFINISHED], uint(stream.index < endSample));
    atomicAdd(counters.at[COUNT_TURNS], turn);
    atomicAdd(counters.at[COUNT_SHADOW_RAYS], shadowRays);
}
