// Runs before JupyterLite, after guard.js, and changes what JupyterLite has no setting for.
{
  const guard = window.warwidgetGuard;

  // It adds an entry to the history at each step of opening a notebook, which Back cannot get past.
  history.pushState = history.replaceState;
  // It would remove every service worker of the host, and the site's with them.
  if (navigator.serviceWorker) navigator.serviceWorker.getRegistrations = async () => [];

  // It waits for ever on a file that did not arrive.
  const plainFetch = fetch;
  window.fetch = (...given) => {
    const response = plainFetch(...given);
    const address = new URL(given[0].url ?? given[0], location);
    if (/\/notebooks\/.*\.(json|ipynb)$/.test(address.pathname)) response.catch(() => guard.fail(guard.LOST));
    return response;
  };
  addEventListener("unhandledrejection", ({ reason }) => {
    if (/import|Failed to fetch|NetworkError|Load failed/i.test(reason?.message)) guard.fail(guard.LOST);
  });

  // By kernel, what page/notebook.js gave for stopping the code that it is running.
  const stoppers = (window.warwidgetStoppers = new Map());
  window.Worker = class extends Worker {
    constructor(...given) {
      super(...given);
      this.addEventListener("error", ({ message }) => message ?? guard.fail(guard.LOST));
      this.addEventListener("message", ({ data }) => {
        const { step, stopper } = data?.warwidget ?? {};
        if (step) guard[step === "fetching" ? "wait" : "rest"]();
        if (stopper) stoppers.set(this.starting.kernelId, stopper);
        if (data?.name !== "throw" || data.id !== this.starting?.id) return;
        const why = data.value.value?.message;
        guard.fail(why?.startsWith("Python stopped") ? why : guard.LOST);
      });
    }

    postMessage(message, ...more) {
      // The call that starts a kernel, as Comlink writes it.
      const kernelId = message?.argumentList?.[0]?.value?.kernelId;
      if (kernelId) this.starting = { kernelId, id: message.id };
      super.postMessage(message, ...more);
    }
  };
}
