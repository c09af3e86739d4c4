// Runs precompile.py on the site's own Python, whose bytecode no other version can write.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

// Node would also print the line that threw, which is all of Pyodide.
process.on("uncaughtException", ({ message }) => {
  console.error(message);
  process.exit(1);
});

const [folder, work, job] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${folder}/pyodide.mjs`));
// Bytecode must not change from one build to the next.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/work", work);
pyodide.runPython(readFileSync(new URL("precompile.py", import.meta.url), "utf8"));
pyodide.globals.get(job)();
