// JupyterLite's kernel loads this in place of Pyodide. The other end is website/lite.js.
import { reasonFor, startPython } from "./runtime.js";

const LOOK_MS = 200;
const SIGINT = 2;
const tell = (news) => postMessage({ warwidget: news });

export async function loadPyodide({ plan, stdout, stderr }) {
  try {
    const pyodide = await startPython(plan, { stdout, stderr }, tell);
    pyodide.pyimport(plan.module).start();
    pyodide.setInterruptBuffer(stopSignal());
    tell({ step: "started" });
    return pyodide;
  } catch (error) {
    throw Error(reasonFor(error));
  }
}

// A busy worker hears no message, and a static host allows no shared memory. So code that runs for
// long gives the page the address of a blob, and stops when it finds that the page has revoked it.
function stopSignal() {
  let due, stopper;
  const rest = () => {
    if (stopper) URL.revokeObjectURL(stopper);
    due = stopper = undefined;
  };
  const isRevoked = () => {
    try {
      const request = new XMLHttpRequest();
      request.open("GET", stopper, false);
      request.send();
      return request.status !== 200;
    } catch {
      return true;
    }
  };
  return {
    // Python reads this every few steps.
    get 0() {
      const now = Date.now();
      if (due === undefined) {
        due = now + LOOK_MS;
        setTimeout(rest);
      }
      if (now < due) return 0;
      due = now + LOOK_MS;
      if (!stopper) tell({ stopper: (stopper = URL.createObjectURL(new Blob())) });
      else if (isRevoked()) {
        // Once only: the report of it must not be interrupted too.
        due = Infinity;
        return SIGINT;
      }
      return 0;
    },
    set 0(_) {},
  };
}
