// The weight of a tap. The kernel's constants begin with SPATIAL, and it includes this after them.

const float LOG2_E = 1.442695;
const float LEAST_EXPONENT = -30.0; // lighter taps count as 0
const float LEAST_SLOPE = 1e-4; // of the depth, for each pixel: above its rounding, where a wall faces the camera

// Each edge weight is a factor in the logarithm of the weight, and 0 when it is off.
struct Centre {
    vec4 light;
    vec4 normal;
    vec4 marks;
    vec2 gradient;
    float slope;
    float depthScale;
    float luminanceScale;
};

// A centre without a value has no luminance to compare with.
Centre centreAt(int at, vec4 light, int spacing, float luminanceScale) {
    vec4 normal = normals.at[at];
    vec4 own = marks.at[at];
    float slope = max(max(byGradient ? 0.0 : length(own.zw), LEAST_SLOPE * normal.w), 1e-30);
    return Centre(
        light,
        normal,
        own,
        byGradient ? own.zw : vec2(0.0),
        slope,
        LOG2_E * inverseSigmaZ / float(spacing),
        light.w < 0.0 ? 0.0 : LOG2_E * luminanceScale);
}

// The offset is in units of the spacing.
float weigh(Centre centre, vec2 offset, int at, vec4 light) {
    vec4 normal = normals.at[at];
    vec3 d = centre.light.rgb - light.rgb;
    float change = abs(dot(d, vec3(0.212671, 0.71516, 0.072169)));
    float expected = centre.slope * length(offset);
#if ALL_WEIGHTS
    change += 0.5 * chromaWeight * (abs(d.r - d.b) + abs(d.g - 0.5 * (d.r + d.b)));
    expected += abs(dot(centre.gradient, offset));
#endif
    float exponent = -abs(centre.normal.w - normal.w) * (centre.depthScale / expected);
    exponent += sigmaN * log2(clamp(dot(centre.normal.xyz, normal.xyz), 1e-10, 1.0));
    exponent -= change * centre.luminanceScale;
    bool counts = light.w >= 0.0;
#if READS_MARKS
    vec2 unlike = abs(fetch(marks, at).xy - centre.marks.xy);
    counts = counts && !(idWeight && unlike.x > 0.0) && !(roughnessTolerance < 1.0 && unlike.y > roughnessTolerance);
#endif
    return counts && exponent > LEAST_EXPONENT ? exp2(exponent) : 0.0;
}
