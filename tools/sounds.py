"""Synthesises every sound of the app. The tricks' sounds are timed to their effects."""

import math
import struct
import wave
from collections.abc import Callable
from random import Random

from marubatsu.app import ASSETS

RATE = 22050
Sound = list[float]


def tone(hertz: float, seconds: float, *, to: float | None = None, reedy: float = 0.2) -> Sound:
    """A plucked note, which may glide `to` another pitch."""
    samples, phase, count = [], 0.0, int(seconds * RATE)
    for step in range(count):
        share = step / count
        phase += math.tau * hertz * ((to or hertz) / hertz) ** share / RATE
        overtones = sum(math.sin(n * phase) / n for n in (2, 3, 4))
        samples.append((math.sin(phase) + reedy * overtones) * min(step / 90, 1) * (1 - share) ** 2)
    return samples


def noise(seconds: float, pitch: Callable[[float], float], ring: float) -> Sound:
    """Hiss through a resonant filter that follows `pitch`, swelling and fading."""
    rng, count = Random(0), int(seconds * RATE)
    samples, low, band = [], 0.0, 0.0
    for step in range(count):
        share = step / count
        tuning = 2 * math.sin(math.pi * pitch(share) / RATE)
        low += tuning * band
        band += tuning * (rng.uniform(-1, 1) - low - band / ring)
        samples.append(band * math.sin(math.pi * share) ** 1.5)
    return scaled(samples, 1)


def scaled(sound: Sound, peak: float) -> Sound:
    loudest = max(map(abs, sound))
    return [sample * peak / loudest for sample in sound]


def together(*parts: tuple[float, Sound]) -> Sound:
    """Sounds mixed, each from its own second on."""
    mixed = [0.0] * max(int(start * RATE) + len(sound) for start, sound in parts)
    for start, sound in parts:
        for step, sample in enumerate(sound, int(start * RATE)):
            mixed[step] += sample
    return mixed


def tune(gap: float, *notes: float, seconds: float = 0.3, reedy: float = 0.2) -> Sound:
    return together(*((n * gap, tone(note, seconds, reedy=reedy)) for n, note in enumerate(notes)))


def all_sounds() -> dict[str, Sound]:
    footsteps = [(1.05 + 0.16 * n, scaled(tone(300 + 70 * (n % 2), 0.06), 0.5)) for n in range(8)]
    crockery = [(0.5 + 0.13 * n, scaled(tone(1900 + 310 * (n % 3), 0.05), 0.18)) for n in range(11)]
    return {
        "move": tone(660, 0.13, to=720),
        "cpu": tone(440, 0.13, to=410),
        "refused": tune(0.09, 185, 165, seconds=0.1, reedy=0.9),
        "win": tune(0.1, 523, 659, 784, 1047, seconds=0.45),
        "loss": together(
            (0, tune(0.2, 392, 370, 349, reedy=0.7)), (0.6, tone(330, 0.7, to=300, reedy=0.7))
        ),
        "draw": tune(0.16, 494, 494),
        "wind": noise(
            2.6, lambda at: 380 + 650 * math.sin(math.pi * at) + 70 * math.sin(28 * at), 9
        ),
        "earthquake": together(
            (0, noise(2.6, lambda at: 130 + 45 * math.sin(90 * at), 2.5)),
            *crockery,
            (2.35, tone(140, 0.3, to=60, reedy=0.9)),
        ),
        "blackout": together(
            (0.08, scaled(tone(100, 0.35, reedy=1.5), 0.5)),
            (0.55, tone(330, 0.55, to=45, reedy=0.9)),
            *footsteps,
            (2.5, tone(90, 0.4, to=350, reedy=0.6)),
        ),
        "triple_speed": together(
            *((0.24 + 0.24 * n, tone(400 + 150 * n, 0.14, to=1900)) for n in range(3))
        ),
        "steal": together(
            (0.5, tone(300, 0.9, to=1300)), (1.4, tune(0.08, 1568, 2093, seconds=0.5))
        ),
        "outside": together(
            (0.1, tune(0.28, 262, 294, 330, 349, seconds=0.12, reedy=0.8)),
            (1.4, scaled(noise(1.0, lambda at: 2400 + 500 * math.sin(25 * at), 14), 0.5)),
        ),
        "trick": together((0.4, tune(0.07, 784, 988, 1175, 1568)), (1.2, tone(500, 0.2, to=900))),
    }


def main() -> None:
    for name, sound in all_sounds().items():
        with wave.open(str(ASSETS / "sounds" / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(struct.pack(f"<{len(sound)}h", *map(round, scaled(sound, 29000))))


if __name__ == "__main__":
    main()
