// Lavapipe 22.3 gives each SIMD group of invocations one budget of 65,535 loop turns. All loops draw on it: a turn
// counts once if any lane takes it, and so does the test that ends a loop. Once it is spent, every loop silently ends
// after one turn.

// Whether a loop of this invocation may have been cut short. Call it after the last loop, outside all loops.
bool loopsWereCut() {
    // Always 3, but no compiler knows that, so this loop is neither unrolled nor removed.
    uint wanted = 2u + gl_NumWorkGroups.z;
    uint turns = 0u;
    while (turns < wanted) {
        turns++;
    }
    return turns != wanted;
}
