#version 460
// Copies a plane. An empty texel gets the mean of its neighbours in the chart.
#include "lightmap/plane.glsl"

layout(push_constant, scalar) uniform Launch {
    LAUNCH;
    bool ofCaches;
    int source;
    int target;
};

void main() {
    int texel = int(invocation());
    if (texel >= endInvocation) {
        return;
    }
    Atlas of = atlasOf(ofCaches);
    vec4 value = stores[source].at[texel];
    if (value.w < 0.0 && of.charts.at[texel] >= 0) {
        float found = 0.0;
        for (int i = 0; i < 9; i++) {
            vec4 other = tap(of, stores[source], texel, offsetOf(i, 1));
            if (other.w >= 0.0) {
                value = vec4(value.rgb + (other.rgb - value.rgb) / ++found, 0.0);
            }
        }
    }
    stores[target].at[texel] = value;
}
