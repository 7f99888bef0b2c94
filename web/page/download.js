// Fetches the site's files, and shows how far that is.

/**
 * What the build wrote into index.html. Each folder's name changes with its content.
 * @type {{pyodide: string, runtime: string, app: string, media: string, editor: string,
 *   isEdition: boolean, lock: any, bytes: number}}
 */
export const site = JSON.parse(the("#site").textContent);

const SHARE_OF_THE_BAR = 0.9; // the rest is for starting
const STALLED = 20_000; // milliseconds in which nothing arrives
let received = 0;
let waitingFor = 0; // files
/** @type {any} */
let watchdog;

/** @param {number} more How many more files are now awaited. */
function noteProgress(more = 0) {
  clearTimeout(watchdog);
  if ((waitingFor += more)) watchdog = setTimeout(() => stopWith("download"), STALLED);
}

export class DownloadFailed extends Error {}

/**
 * A file that the first frame needs.
 * @param {string} path
 * @param {{gzipped?: boolean}} options
 */
export async function download(path, { gzipped = false } = {}) {
  const counter = new TransformStream({
    transform(chunk, next) {
      received += chunk.length;
      noteProgress();
      the("#cover progress").value = (SHARE_OF_THE_BAR * received) / site.bytes;
      if (received === site.bytes && !the("#cover progress").hidden) {
        the("#cover p").textContent = words("starting");
      }
      next.enqueue(chunk);
    },
  });
  noteProgress(1);
  try {
    const response = await fetch(path);
    if (!response.ok || !response.body) throw new Error(response.statusText);
    const counted = response.body.pipeThrough(counter);
    const body = gzipped ? counted.pipeThrough(new DecompressionStream("gzip")) : counted;
    return await new Response(body).arrayBuffer();
  } catch (cause) {
    throw new DownloadFailed(path, { cause });
  } finally {
    noteProgress(-1);
  }
}

/**
 * The files of a bundle: a line of JSON with their names and sizes, and then their contents.
 * @param {string} path
 */
export async function downloadBundle(path) {
  const bytes = new Uint8Array(await download(path, { gzipped: true }));
  let end = bytes.indexOf(10) + 1;
  /** @type {[string, number][]} */
  const index = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return new Map(index.map(([name, size]) => [name, bytes.subarray(end, (end += size))]));
}

/**
 * A module of Pyodide's.
 * @param {string} name
 */
export async function downloadModule(name) {
  noteProgress(1);
  try {
    return await import(new URL(`${site.pyodide}/${name}`, document.baseURI).href);
  } catch (cause) {
    throw cause instanceof TypeError ? new DownloadFailed(name, { cause }) : cause;
  } finally {
    noteProgress(-1);
  }
}
