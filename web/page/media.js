// Text, pictures and sound, for Kivy's providers in app/ui/platform/browser.

import { site } from "./download.js";

const JAPANESE = ["BIZUDPGothic-Regular", "BIZUDPGothic-Bold"];

function newPen() {
  const canvas = document.createElement("canvas");
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  return /** @type {CanvasRenderingContext2D} */ (pen);
}

const pen = newPen();
const ruler = newPen();
let rulerFont = "";
/** @type {Map<string, ImageData>} */
const images = new Map();
/** @type {AudioContext | undefined} */
let audio;

/**
 * Decode the bundles' fonts and pictures, since Kivy will want them without waiting.
 * @param {Map<string, Uint8Array<ArrayBuffer>>} files
 */
export function prepareMedia(files) {
  const jobs = [...files].map(async ([path, content]) => {
    const [, name, kind] = path.match(/([^/]+)\.(\w+)$/) ?? [];
    if (kind === "ttf" && content.length) {
      document.fonts.add(await new FontFace(name, content).load());
    } else if (kind === "png") {
      const bitmap = await createImageBitmap(new Blob([content]));
      media.beginText(bitmap.width, bitmap.height);
      pen.drawImage(bitmap, 0, 0);
      images.set(path, pen.getImageData(0, 0, bitmap.width, bitmap.height));
    }
  });
  return Promise.all(jobs);
}

/** The bundle has the characters of the app's own words. A player's name may need the rest. */
export function fetchWholeFonts() {
  for (const name of JAPANESE) {
    const font = new FontFace(`${name}-whole`, `url(${site.media}/${name}.woff2)`);
    font.load().then(() => document.fonts.add(font), Boolean); // else the system's font does
  }
}

/** A browser lets sound begin only during a tap or a key. */
export function wakeAudio() {
  if (audio?.state !== "running") audio?.resume().catch(Boolean);
}

/**
 * @param {string} font
 * @param {string} text
 */
function measure(font, text) {
  if (font !== rulerFont) ruler.font = rulerFont = font;
  return ruler.measureText(text);
}

export const media = {
  /**
   * @param {string} name
   * @param {number} pixels
   */
  font(name, pixels) {
    const font = `${pixels}px "${name}", "${name}-whole", sans-serif`;
    const { fontBoundingBoxAscent, fontBoundingBoxDescent } = measure(font, "Ag");
    return [font, Math.ceil(fontBoundingBoxAscent), Math.ceil(fontBoundingBoxDescent)];
  },

  /** @type {(font: string, text: string) => number} */
  textWidth: (font, text) => Math.ceil(measure(font, text).width),

  /** @type {(width: number, height: number) => void} */
  beginText(width, height) {
    Object.assign(pen.canvas, { width, height });
  },

  /** @type {(font: string, colour: string, text: string, x: number, y: number) => void} */
  drawText(font, colour, text, x, y) {
    Object.assign(pen, { font, fillStyle: colour }).fillText(text, x, y);
  },

  endText: () => pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height).data,

  /** @param {string} path */
  image: (path) => images.get(path),

  /** @type {(width: number, height: number, pixels: Uint8Array, flip: boolean) => Uint8Array} */
  png(width, height, pixels, flip) {
    const picture = new ImageData(width, height);
    for (let y = 0, row = 4 * width; y < height; y++) {
      picture.data.set(pixels.subarray(y * row, (y + 1) * row), (flip ? height - 1 - y : y) * row);
    }
    media.beginText(width, height);
    pen.putImageData(picture, 0, 0);
    const file = atob(pen.canvas.toDataURL("image/png").split(",")[1]);
    return Uint8Array.from(file, (character) => character.charCodeAt(0));
  },

  /** One that cannot be fetched or played stays silent. @param {string} name */
  sound(name) {
    const decoded = fetch(`${site.media}/${name}`)
      .then((response) => response.arrayBuffer())
      .then((file) => (audio ??= new AudioContext()).decodeAudioData(file))
      .catch(() => null);
    /** @type {Promise<AudioBufferSourceNode | undefined> | undefined} */
    let playing;
    return {
      /** @param {number} gain */
      play(gain) {
        playing = decoded.then((buffer) => {
          if (!audio || !buffer) return;
          wakeAudio();
          const source = new AudioBufferSourceNode(audio, { buffer });
          source.connect(new GainNode(audio, { gain })).connect(audio.destination);
          source.start();
          return source;
        });
      },
      stop: () => void playing?.then((source) => source?.stop()),
    };
  },
};
