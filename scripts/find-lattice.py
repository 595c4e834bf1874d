#!/usr/bin/env python3
"""Prints the generators of Lattice.java. It needs numpy.

Dimensions are settled one at a time, the most important first. The low bits minimise the weighted worst-case error of
the first 8 to 4096 points (Cools, Kuo and Nuyens 2006). The others keep pairs of dimensions evenly spread up to 2^24,
and no pair may resonate at low frequencies.
"""
import numpy as np

LOW, HIGH = 12, 24
# Of several scales for the weights, this one gave the least error on the scenes room, plates, lights and layered.
SCALE = .6
# Block, slot and weight, as in Dimensions.java.
ORDER = [(1, 2, .9), (1, 3, .9), (2, 2, .6), (2, 3, .6), (1, 4, .5), (1, 0, .3), (1, 1, .3), (2, 4, .4), (1, 5, .3),
         (2, 0, .15), (2, 1, .15), (3, 2, .25), (3, 3, .25), (2, 5, .15), (2, 6, .15), (3, 6, .15), (1, 6, .1),
         (3, 4, .1), (3, 0, .05), (3, 1, .05), (3, 5, .05), (1, 7, .05), (2, 7, .02), (3, 7, .02)]

size = 1 << LOW
candidates = np.arange(1, size // 2, 2)
x = (candidates[:, None] * np.arange(size) % size / size).astype('f4')
kernel = 6 * (x * x - x) + 1


def log_error(product):
    """Of each candidate, averaged over the numbers of points."""
    steps = [size >> m for m in range(3, LOW + 1)]
    return np.mean([np.log(np.abs(kernel[:, ::s] @ product[::s]) * s / size + 1e-9) for s in steps], 0)


def crowding(z, other):
    """n over the squared least distance between n points of two dimensions, averaged over n."""
    total = 0
    for m in range(LOW + 1, HIGH + 1):
        n = 1 << m
        a, b = 1 + 1j * (z * pow(other, -1, n) % n), np.full(z.shape, 1j * n)
        for _ in range(m):  # Gauss's reduction
            b = b - np.round((b / a).real) * a
            a, b = np.where(abs(b) < abs(a), (b, a), (a, b))
        total = total + n / abs(a) ** 2
    return total / (HIGH - LOW)


def resonates(other, n=1 << 14, least=100):
    """For each z below n: whether n points alias a wave of frequencies h and k, with h k < least, to a constant."""
    h = np.arange(1, least)[:, None]
    k = (h * (np.arange(n) * pow(other, -1, n) % n) + n // 2) % n - n // 2
    return (h * abs(k) < least).any(0)


barred = np.zeros(1 << 14, bool)
chosen, weights, product = {}, {}, np.ones(size, 'f4')
for block, slot, weight in ORDER:
    partner = (block, slot ^ 1) if slot < 4 else None
    score = log_error(product)
    if partner in chosen:
        score += .3 * log_error(1 + kernel[chosen[partner] % size // 2])
    score[barred.reshape(-1, size).all(0)[candidates]] = np.inf
    best = int(score.argmin()) if chosen else 0
    longer = candidates[best] + size * np.arange(1 << (HIGH - LOW))
    longer = longer[~barred[longer % barred.size]]
    cost = sum((10 if key == partner else weights[key]) * crowding(longer, z) for key, z in chosen.items())
    chosen[block, slot], weights[block, slot] = int(longer[np.argmin(cost)]), SCALE * weight
    barred |= resonates(chosen[block, slot])
    product *= 1 + SCALE * weight * kernel[best]
for block in (1, 2, 3):
    print(', '.join(str(chosen[block, slot]) for slot in range(8)) + ',')
