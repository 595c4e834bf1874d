// An edge weight for the a-trous passes: light is shared less between pixels of unlike albedo.
#pragma parameter sigmaAlbedo 0.5 0.001 100 "The difference in albedo at which a tap's weight is 1/e"

float edgeWeight(Tap centre, Tap tap) {
    return exp(-distance(centre.albedo, tap.albedo) / sigmaAlbedo);
}
