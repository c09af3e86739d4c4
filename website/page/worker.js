// Runs Python off the page's thread, so that cards move and snaps are timed whatever it is doing.
const PYTHON = new URL("../python/", import.meta.url).href;

// Pyodide reports no progress, and can wait for ever on a file that failed, so its fetches are watched.
function watchFetches(total) {
  const plain = fetch;
  let arrived = 0;
  const count = async (response) => {
    if (!response.ok) throw Error(response.statusText);
    const reader = response.clone().body.getReader();
    for (let part; !(part = await reader.read()).done; ) {
      arrived += part.value.length;
      postMessage(arrived < total ? { step: "fetching", share: arrived / total } : { step: "starting" });
    }
  };
  self.fetch = (url, options) => {
    // The list of packages is the one file whose name outlasts its content.
    const response = plain(url, String(url).endsWith(".json") ? { cache: "no-cache" } : options);
    response.then(count).catch(() => postMessage({}));
    return response;
  };
}

async function start({ packages, bytes }) {
  watchFetches(bytes);
  const { loadPyodide } = await import(`${PYTHON}pyodide.mjs`).catch(() => postMessage({}));
  const pyodide = await loadPyodide({ packages, env: { JUPYTER_WIDGETS_ECHO: "0" } });
  postMessage({ step: "starting" });
  const post = (text, buffers) => postMessage({ text, buffers: buffers.toJs() });
  const kernel = pyodide.pyimport("warwidget.webpage.kernel").start(post);
  postMessage({ step: "dealing" });
  return ({ text, buffers }) => {
    const given = pyodide.toPy(buffers);
    kernel.receive(text, given);
    given.destroy();
    postMessage({ text: '{"type": "idle"}' });
  };
}

function fail(error) {
  console.error(error);
  postMessage({ failure: `Python stopped: ${String(error.message).trim().split("\n").at(-1)}.` });
}

onmessage = ({ data: needs }) => {
  const started = start(needs);
  started.catch(fail);
  onmessage = ({ data }) => started.then((receive) => receive(data)).catch(fail);
};
