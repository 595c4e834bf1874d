// Unpacks the page's pictures (Shot.java), and turns them into colours.
"use strict";

const PLANES = {red: 0, green: 1, blue: 2, exponent: 3, relative: 4, flip: 5};
const unpacked = new Map();

/** A promise of a picture's planes of bytes, by name. */
function planesOf(shot) {
  if (!unpacked.has(shot)) {
    const text = atob(document.getElementById("shot-" + shot).textContent);
    const packed = new Uint8Array(text.length);
    for (let i = 0; i < text.length; i++) packed[i] = text.charCodeAt(i);
    const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate"));
    unpacked.set(shot, new Response(stream).arrayBuffer().then(buffer => {
      const count = buffer.byteLength / Object.keys(PLANES).length;
      return Object.fromEntries(
        Object.entries(PLANES).map(([name, index]) => [name, new Uint8Array(buffer, index * count, count)]));
    }));
  }
  return unpacked.get(shot);
}

function linear(mantissa, exponent) {
  return mantissa === 0 ? 0 : (mantissa + 0.5) * 2 ** (exponent - 136);
}

/** The sRGB byte for each exponent and mantissa. */
function toneTable(stops) {
  return Uint8ClampedArray.from({length: 1 << 16}, (_, i) => {
    const value = Math.min(1, linear(i & 255, i >> 8) * 2 ** stops);
    return 255 * (value <= 0.0031308 ? 12.92 * value : 1.055 * value ** (1 / 2.4) - 0.055);
  });
}

function mix(ramp, level) {
  const position = level * (ramp.length - 1);
  const below = Math.min(Math.floor(position), ramp.length - 2);
  const share = position - below;
  return [16, 8, 0].map(shift => (1 - share) * (ramp[below] >> shift & 255) + share * (ramp[below + 1] >> shift & 255));
}

/** The false-colour views: the plane that each reads, its colour for each byte, and the key to those. */
function errorMaps(ramp) {
  const darker = [0x000000, 0x0a2a4a, 0x1f7ac4, 0xbfe6ff];
  const brighter = [0x000000, 0x47200a, 0xd9690f, 0xffe2b8];
  const colors = of => Array.from({length: 256}, (_, byte) => of(byte));
  return {
    "error": {
      plane: "relative",
      colors: colors(byte => mix(ramp, (byte >> 1) / 127)),
      key: ["Relative error, on a log scale: 0.1%", ramp, "100%"],
    },
    "signed error": {
      plane: "relative",
      colors: colors(byte => mix(byte & 1 ? brighter : darker, (byte >> 1) / 127)),
      key: ["Relative error, on a log scale with 0.1% black: 100% too dark", [...darker].reverse().concat(brighter.slice(1)), "100% too bright"],
    },
    "FLIP": {plane: "flip", colors: colors(byte => mix(ramp, byte / 255)), key: ["FLIP: 0", ramp, "1"]},
  };
}

/** Shows a map if there is one, and otherwise the picture. */
function paint(canvas, planes, tones, map) {
  const image = new ImageData(canvas.width, canvas.height);
  const {data} = image;
  const {red, green, blue, exponent} = planes;
  const bytes = map && planes[map.plane];
  for (let pixel = 0, at = 0; pixel < red.length; pixel++, at += 4) {
    const color = bytes && map.colors[bytes[pixel]];
    const row = exponent[pixel] << 8;
    data[at] = color ? color[0] : tones[row | red[pixel]];
    data[at + 1] = color ? color[1] : tones[row | green[pixel]];
    data[at + 2] = color ? color[2] : tones[row | blue[pixel]];
    data[at + 3] = 255;
  }
  canvas.getContext("2d").putImageData(image, 0, 0);
}

/** One pixel in words. Colours are good to about 1% of their largest channel. */
function describe(planes, pixel, judged) {
  const rgb = ["red", "green", "blue"].map(name => brief(linear(planes[name][pixel], planes.exponent[pixel])));
  const level = planes.relative[pixel] >> 1;
  const bound = level === 0 ? "under " : level === 127 ? "over " : "";
  const error = Number((0.1 * 1000 ** (level / 127)).toPrecision(2));
  return `RGB ${rgb.join(" ")}` + (judged ? `, error ${bound}${error}%` : "");
}
