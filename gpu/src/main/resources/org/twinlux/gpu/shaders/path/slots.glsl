// Slots run column by column within bands of rows, so that a subgroup covers a compact patch.
ivec2 pixelOfIndex(int index) {
    int top = index / (BAND * view.size.x) * BAND;
    int rows = min(BAND, view.size.y - top);
    int within = index - top * view.size.x;
    return ivec2(within / rows, top + within % rows);
}
