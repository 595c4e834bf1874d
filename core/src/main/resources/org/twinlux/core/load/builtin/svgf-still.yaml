version: 1
description: The room for 64 frames in which only the samples change
import: room
film: {width: 640, height: 360, filter: point}
spp: 32
animation: {frames: 64}
