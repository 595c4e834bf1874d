# The scenes of "twinlux verify" and of the path tracer's goldens, with the settings under which twins are compared.
room:
room-tiny-light:
room-alpha:
room-mirror:
floor:
furnace:
caustic:
plates:
# Its bumpy metal magnifies rounding until long paths part, and under its sun that is too noisy to decide.
materials: {max-depth: 4}
layered:
lights:
