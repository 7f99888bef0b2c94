"""Synthesises every sound of the app. The tricks' sounds are timed to their effects."""

import math
import struct
import wave
from collections.abc import Callable
from random import Random

from marubatsu.app import ASSETS
from marubatsu.config.voices import words_of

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


def voiced(seconds: float, pitch: Callable[[float], float], reedy: float = 0) -> Sound:
    """A held note that follows `pitch`, such as a whistle's or a cat's."""
    samples, phase, count = [], 0.0, int(seconds * RATE)
    for step in range(count):
        phase += math.tau * pitch(step / count) / RATE
        swell = math.sin(math.pi * step / count)
        overtones = sum(math.sin(n * phase) / n for n in (2, 3, 4, 5))
        samples.append((math.sin(phase) + reedy * swell * overtones) * math.sqrt(swell))
    return scaled(samples, 0.6)


def during(trick: str, *parts: tuple[float, Sound]) -> Sound:
    """Sounds mixed, each from its own share of a trick's time on."""
    seconds = words_of(trick).seconds
    return together(*((share * seconds, sound) for share, sound in parts))[: int(seconds * RATE)]


def season_sounds() -> dict[str, Sound]:
    creak = voiced(0.3, lambda at: 70 + 60 * at + 12 * math.sin(60 * at), 3)
    tap = scaled(noise(0.06, lambda at: 1500, 2), 0.6)
    parts = {
        "nudge": [
            *((0.04 + 0.08 * n, scaled(tone(330 + 40 * n, 0.08), 0.4)) for n in range(3)),
            (0.3, tone(880, 0.07)),
            (0.47, tone(260, 0.35, to=780)),
            (0.66, voiced(0.6, lambda at: (1319, 1568, 1319, 1047)[int(4 * at)])),
        ],
        "slide": [
            (0.06, creak),
            (0.22, creak),
            (0.33, scaled(noise(0.55, lambda at: 700 + 1500 * at, 6), 0.7)),
            (0.64, voiced(0.55, lambda at: 1500 - 1000 * at)),
            (0.86, tone(120, 0.3, to=55, reedy=0.9)),
        ],
        "cat": [
            *((0.03 + 0.07 * n, scaled(tone(210 + 30 * (n % 2), 0.06), 0.2)) for n in range(12)),
            (0.1, voiced(0.65, lambda at: 520 + 330 * math.sin(math.pi * at**0.6), 1.6)),
            (0.45, tap),
            (0.5, scaled(tone(900, 0.4, to=250), 0.6)),
            (0.85, scaled(tune(0.07, 1319, 1760, seconds=0.25), 0.5)),
        ],
        "referee": [
            (0.01, voiced(0.55, lambda at: 2700 + 170 * math.sin(130 * at))),
            (0.22, scaled(voiced(0.55, lambda at: 900 + 500 * math.sin(22 * at), 1), 0.25)),
            (0.42, scaled(tune(0.13, 988, 988, 988, seconds=0.07), 0.5)),
            (0.55, voiced(0.4, lambda at: 147, 3)),
            (0.7, scaled(noise(0.9, lambda at: 520 - 220 * at, 4), 0.6)),
        ],
        "swap": [
            *((0.06 + 0.013 * n, scaled(tap, 0.2 + 0.02 * n)) for n in range(29)),
            (0.08, scaled(noise(1.3, lambda at: 500 + 300 * math.sin(13 * at), 7), 0.4)),
            *((0.49 + 0.055 * n, tone(hz, 0.2)) for n, hz in enumerate((392, 440, 494, 587, 698))),
            *((0.78, scaled(tone(hz, 0.75, reedy=0.9), 0.6)) for hz in (262, 523, 659, 784)),
        ],
        "small_print": [
            (0.02, scaled(noise(0.8, lambda at: 2600 - 900 * at, 3), 0.5)),
            *((0.14 + 0.0003 * n * (60 - n), scaled(tap, 0.4)) for n in range(26)),
            (0.38, tune(0.12, 1319, 1760, seconds=0.5)),
            (0.655, tone(110, 0.3, to=50, reedy=0.9)),
            (0.76, scaled(noise(0.5, lambda at: 1700 + 900 * at, 3), 0.5)),
            (0.85, tune(0.08, 1568, 2093, seconds=0.5)),
        ],
    }
    return {trick: during(trick, *sounds) for trick, sounds in parts.items()}


def all_sounds() -> dict[str, Sound]:
    footsteps = [(1.05 + 0.16 * n, scaled(tone(300 + 70 * (n % 2), 0.06), 0.5)) for n in range(8)]
    crockery = [(0.5 + 0.13 * n, scaled(tone(1900 + 310 * (n % 3), 0.05), 0.18)) for n in range(11)]
    return {
        **season_sounds(),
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
        "foiled": together(
            (0.1, tone(220, 0.5, to=440, reedy=0.6)),
            (0.85, tone(220, 0.5, to=660, reedy=0.6)),
            (1.35, tone(120, 0.25, to=70, reedy=0.9)),
            (1.6, tune(0.1, 784, 1047, seconds=0.3)),
            (2.15, tone(700, 0.6, to=160)),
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
