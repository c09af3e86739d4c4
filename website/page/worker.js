// Runs Python off the page's thread, so that cards move and snaps are timed whatever it is doing.
import { reasonFor, startPython } from "./runtime.js";

async function start(plan) {
  const pyodide = await startPython(plan, { env: { JUPYTER_WIDGETS_ECHO: "0" } }, postMessage.bind(self));
  const post = (text, buffers) => postMessage({ text, buffers: buffers.toJs() });
  const kernel = pyodide.pyimport(plan.module).PageKernel(post);
  postMessage({ step: "dealing" });
  return ({ text, buffers }) => {
    const given = pyodide.toPy(buffers);
    kernel.receive(text, given);
    given.destroy();
    postMessage({ text: '{"type": "idle"}' });
  };
}

function fail(error) {
  const failure = reasonFor(error);
  if (failure) console.error(error);
  postMessage({ failure });
}

onmessage = ({ data: plan }) => {
  const started = start(plan);
  started.catch(fail);
  onmessage = ({ data }) => started.then((receive) => receive(data)).catch(fail);
};
