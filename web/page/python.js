// Starts Pyodide, with Kivy and the app in its file system.

import { download, downloadBundle, downloadModule, site } from "./download.js";

const LIBRARY = "/app";
const PATIENCE = 10_000; // milliseconds

/** Pyodide, and the files that were put into it, by path. */
export async function loadPython() {
  const bundles = Promise.all([site.runtime, site.app].map((at) => downloadBundle(`${at}/bundle`)));
  const [python, both] = await Promise.all([loadInterpreter(), bundles]);
  const files = new Map(both.flatMap((each) => [...each].map(([n, c]) => [`${LIBRARY}/${n}`, c])));
  for (const [path, content] of files) writeFile(python.FS, path, content);
  // A browser refuses to compile a large library on the spot, as an import would ask it to.
  await python._api.loadDynlib(`${LIBRARY}/kivy/compiled.so`, false);
  python.runPython(`import gc, sys; gc.disable(); sys.path[0] = "${LIBRARY}"`);
  return { python, files };
}

/**
 * @param {any} FS Pyodide's file system
 * @param {string} path
 * @param {Uint8Array} content which the file keeps for its own
 */
export function writeFile(FS, path, content) {
  FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  FS.writeFile(path, content, { canOwn: true });
}

/**
 * Pyodide has two small modules that use wasm-gc, and falls back on JavaScript where they do not
 * compile. On iOS 18 they compile, and then crash the tab (Pyodide's issues 5428 and 5670). That
 * fallback cannot pause, so it is forced only where there is no JSPI.
 */
function avoidWasmGc() {
  const { compile, Module } = WebAssembly;
  const refuse = (/** @type {any} */ bytes) => {
    if (bytes.byteLength < 2000 && /JsvError_Check|trampoline_call/.test(new TextDecoder().decode(bytes))) {
      throw new WebAssembly.CompileError("wasm-gc is not safe here");
    }
    return bytes;
  };
  WebAssembly.compile = async (bytes) => compile(refuse(bytes));
  WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => new Module(refuse(bytes)) });
}

async function loadInterpreter() {
  const isIos = navigator.vendor.startsWith("Apple") && navigator.maxTouchPoints > 0;
  if (isIos && !("Suspending" in WebAssembly)) avoidWasmGc();
  const [loader, glue, wasm, library] = await Promise.all([
    downloadModule("pyodide.js"),
    downloadModule("pyodide.asm.js"),
    download(`${site.pyodide}/pyodide.asm.wasm`),
    download(`${site.pyodide}/library`, { gzipped: true }),
  ]);
  // Pyodide waits for ever if its WebAssembly is too new for the browser.
  const doubt = setTimeout(() => WebAssembly.validate(wasm) || stopWith("old"), PATIENCE);
  const python = await loader.loadPyodide({
    // It would fetch these itself, without progress or a word of failure. The name that it adds
    // to `indexURL` falls behind the "#".
    indexURL: `${URL.createObjectURL(new Blob([wasm], { type: "application/wasm" }))}#`,
    stdLibURL: URL.createObjectURL(new Blob([library])),
    createPyodideModule: glue.default,
    lockFileContents: site.lock,
  });
  clearTimeout(doubt);
  return python;
}
