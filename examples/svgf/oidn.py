"""Open Image Denoise on PFM files: python oidn.py COLOR ALBEDO NORMAL OUTPUT

Run it with the Python of an environment that has conda-forge's openimagedenoise.
"""

import ctypes
import sys
from ctypes import c_bool, c_char_p, c_int, c_size_t, c_void_p
from pathlib import Path

DEVICE_CPU = 1
FORMAT_FLOAT3 = 3

library = ctypes.CDLL(str(Path(sys.prefix, "lib", "libOpenImageDenoise.so")))


def call(name, *arguments, result=None):
    function = getattr(library, "oidn" + name)
    function.restype = result
    return function(*arguments)


def read(path):
    """The size and the floats of a little-endian PFM, as twinlux writes it."""
    _, size, _, floats = Path(path).read_bytes().split(b"\n", 3)
    return tuple(map(int, size.split())), ctypes.create_string_buffer(floats, len(floats))


def main(color, albedo, normal, output):
    images = {b"color": read(color), b"albedo": read(albedo), b"normal": read(normal), b"output": read(color)}
    device = c_void_p(call("NewDevice", DEVICE_CPU, result=c_void_p))
    call("CommitDevice", device)
    denoiser = c_void_p(call("NewFilter", device, b"RT", result=c_void_p))
    for name, (size, floats) in images.items():
        # An offset and two strides of 0 mean tightly packed pixels.
        call("SetSharedFilterImage", denoiser, name, floats, FORMAT_FLOAT3, *map(c_size_t, (*size, 0, 0, 0)))
    for switch in b"hdr", b"cleanAux":
        call("SetFilterBool", denoiser, switch, c_bool(True))
    call("CommitFilter", denoiser)
    call("ExecuteFilter", denoiser)
    message = c_char_p()
    if call("GetDeviceError", device, ctypes.byref(message), result=c_int):
        sys.exit(message.value.decode())
    size, floats = images[b"output"]
    Path(output).write_bytes(b"PF\n%d %d\n-1.0\n" % size + floats.raw)


main(*sys.argv[1:])
