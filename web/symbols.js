// Prints each symbol that a WebAssembly library imports and Pyodide does not offer.
// Usage: node symbols.js PYODIDE_FOLDER LIBRARY

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

// The dynamic linker makes these for each library.
const FROM_THE_LINKER = ["__memory_base", "__table_base"];

const [folder, file] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${folder}/pyodide.mjs`).href);
const offered = (await loadPyodide())._module.LDSO.loadedLibsByName.__main__.exports;
const library = new WebAssembly.Module(readFileSync(file));
const own = WebAssembly.Module.exports(library).map(({ name }) => name);

for (const { name } of WebAssembly.Module.imports(library)) {
  const isOffered = name in offered && !offered[name]?.stub;
  if (!isOffered && !own.includes(name) && !FROM_THE_LINKER.includes(name)) console.log(name);
}
