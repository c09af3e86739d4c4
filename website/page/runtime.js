// Starts Python in a worker, for the page or for a notebook. The plan is from website/runtime.py.
import { snapshots } from "./snapshots.js";

const SITE = new URL("../../", import.meta.url).href;
const [plainFetch, plainInstantiate] = [fetch, WebAssembly.instantiateStreaming];

class Lost extends Error {
  message = "A file did not arrive.";
}

// In a player's words, or "" if a file did not arrive.
export function reasonFor(error) {
  if (error instanceof Lost) return "";
  return `Python stopped: ${String(error?.message ?? error).trim().split("\n").at(-1).replace(/\.$/, "")}.`;
}

// `report` hears of each step, as `{ step, share }`.
export async function startPython(plan, options, report) {
  try {
    // Pyodide reports no progress, and waits for ever on a file that fails, so both are watched.
    return await new Promise((resolve, reject) => {
      const counted = counting(plan, report, () => reject(new Lost()));
      // Pyodide would ask for these only once its scripts had come.
      const [wasm, library] = ["pyodide.asm.wasm", "python_stdlib.zip"].map((name) => SITE + plan.pyodide + name);
      const early = { [wasm]: counted(fetchWithMachineCode(wasm)), [library]: counted(plainFetch(library)) };
      self.fetch = (address, ...rest) => {
        const response = early[address] ?? counted(plainFetch(address, ...rest));
        // A second try, without the snapshot, reads it again.
        if (`${address}` === library) delete early[library];
        return response;
      };
      const compiled = WebAssembly.compileStreaming(early[wasm]);
      // A file that is cut short fails here too, and is better told as lost.
      const failLater = (error) => setTimeout(reject, 100, error);
      compiled.catch(failLater);
      WebAssembly.instantiateStreaming = (_, imports) => {
        const made = compiled.then(async (module) => ({ module, instance: await WebAssembly.instantiate(module, imports) }));
        made.catch(failLater);
        return made;
      };
      start(plan, options, report).then(resolve, reject);
    });
  } finally {
    [self.fetch, WebAssembly.instantiateStreaming] = [plainFetch, plainInstantiate];
  }
}

// A browser keeps what it compiled with its own copy of the file, and not with the service worker's.
// Compiling again would be a third of a return's wait.
async function fetchWithMachineCode(address) {
  const own = await plainFetch(address, { cache: "only-if-cached", mode: "same-origin" }).catch(() => null);
  // That copy is given however old it is, so a host's mistake would outlast its mending.
  return own?.ok && own.headers.get("Content-Type") === "application/wasm" ? own : plainFetch(address);
}

function counting({ bytes: total, kept }, report, lost) {
  let arrived = 0;
  const count = async (response) => {
    if (!response.ok) throw new Lost();
    // Files that are kept on the device have no progress to show, and a copy of them costs time.
    if (kept) return report({ step: "starting" });
    const reader = response.clone().body.getReader();
    for (let part; !(part = await reader.read()).done; ) {
      arrived += part.value.length;
      report(arrived < total ? { step: "fetching", share: arrived / total } : { step: "starting" });
    }
  };
  return (response) => {
    response.then(count).catch(lost);
    return response;
  };
}

function arrival(promise) {
  const told = promise.catch(() => Promise.reject(new Lost()));
  told.catch(() => {});
  return told;
}

async function start(plan, { env, ...options }, report) {
  const indexURL = SITE + plan.pyodide;
  const kept = snapshots(`${SITE} ${plan.module}`, [plan.pyodide, ...plan.archives]);
  const snapshot = kept.take();
  const archives = arrival(Promise.all(plan.archives.map(async (address) => (await fetch(SITE + address)).arrayBuffer())));
  const paths = plan.archives.map((address) => `/lib/${address.split("/").at(-1)}`);
  const scripts = ["pyodide.mjs", "pyodide.asm.mjs"].map((name) => import(indexURL + name));
  const [{ loadPyodide }, { default: createModule }] = await arrival(Promise.all(scripts));

  const load = async (snapshot) => {
    const pyodide = await loadPyodide({
      ...options,
      indexURL,
      env: { ...env, WARWIDGET_SITE: SITE },
      lockFileContents: plan.lock,
      packageBaseUrl: SITE,
      _loadSnapshot: snapshot?.heading,
      async createPyodideModule(settings) {
        const module = await createModule(settings);
        await snapshot?.fill(module);
        return module;
      },
    });
    (await archives).forEach((data, n) => pyodide.FS.writeFile(paths[n], new Uint8Array(data), { canOwn: true }));
    return pyodide;
  };

  if (await snapshot) {
    try {
      const pyodide = await load(await snapshot);
      // Or every visit would draw the same numbers.
      pyodide.runPython("__import__('random').seed()");
      kept.passed();
      return pyodide;
    } catch (error) {
      if (error instanceof Lost) throw error;
      console.warn("The snapshot was not used.", error);
    }
  }
  const pyodide = await load();
  report({ step: "starting" });
  pyodide.runPython(`__import__('sys').path.extend(${JSON.stringify(paths)})`);
  pyodide.runPython(`__import__('importlib').import_module('${plan.module}').prepare()`);
  kept.keep(() => {
    // Given to loadPyodide, this would also put proxies round all that Python takes from JavaScript.
    pyodide._api.config._makeSnapshot = true;
    return pyodide.makeMemorySnapshot();
  });
  return pyodide;
}
