// Runs precompile.py on the site's own Python, whose bytecode no other version can write.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

// Node would also print the line that threw, which is all of Pyodide.
process.on("uncaughtException", ({ message }) => {
  console.error(message);
  process.exit(1);
});

const [folder, archive, ...packages] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${folder}/pyodide.mjs`));
const pyodide = await loadPyodide();
await pyodide.loadPackage(packages, { messageCallback() {} });
pyodide.mountNodeFS("/site", folder);
pyodide.runPython(readFileSync(new URL("precompile.py", import.meta.url), "utf8"));
pyodide.globals.get("precompile")("/site/python_stdlib.zip", `/site/${archive}`);
