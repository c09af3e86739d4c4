// Covers a guest's page whenever it has no table to show, with the reason. It needs no widget,
// and no new syntax, so that it can speak when nothing else has loaded.
(function () {
  const POLL_MS = 2000;
  const MOST_RETRIES = 2;
  const config = JSON.parse(document.getElementById("jupyter-config-data").text);
  const notice = document.createElement("main");
  notice.className = "ww-farewell";
  notice.innerHTML = '<h1 role="alert"></h1><p></p><button>Try again</button>';
  const [heading, words, retry] = notice.children;
  let seated = false;
  let final = false;

  function cover(title, text, again) {
    if (heading.textContent !== title) heading.textContent = title;
    words.textContent = text;
    retry.hidden = !again;
    if (!notice.isConnected) document.body.append(notice);
  }
  function giveUp(title, text, again) {
    final = true;
    cover(title, text, again);
  }
  function uncover() {
    if (seated) notice.remove();
    else cover("Joining the table…", "This takes a few seconds.");
  }

  // The count lives in the tab's history, which a reload keeps.
  function startAfresh() {
    const retries = (history.state && history.state.retries) || 0;
    if (retries === MOST_RETRIES) {
      return giveUp("The table would not open", "The page took too long to connect. Your connection may be slow.", true);
    }
    history.replaceState({ retries: retries + 1 }, "");
    location.reload();
  }
  retry.onclick = function () {
    history.replaceState(null, "");
    location.reload();
  };

  // A proxy that drops WebSockets may refuse one, or leave it hanging.
  function socketsPass() {
    return new Promise(function (resolve) {
      const socket = new WebSocket(location.origin.replace("http", "ws") + config.baseUrl + "probe");
      socket.onopen = () => resolve(true);
      socket.onerror = () => resolve(false);
      setTimeout(() => resolve(false), 10 * POLL_MS);
    });
  }
  function askAfterKernel() {
    const answer = fetch(config.baseUrl + "api/kernels/" + config.kernelId).catch(() => null);
    return Promise.race([answer, new Promise((resolve) => setTimeout(resolve, 5 * POLL_MS, null))]);
  }

  let probed = false;
  async function poll() {
    const answer = await askAfterKernel();
    if (final) return;
    if (answer && answer.status === 410) return startAfresh();
    if (answer && answer.status === 404) return giveUp("This table has closed", "Ask the host for a new link.");
    if (answer && answer.ok) {
      uncover();
      if (!probed && !seated && !(await socketsPass()) && !seated && (await askAfterKernel())) {
        const cause = "Something on the way to it, such as a proxy or a tunnel, does not pass WebSockets.";
        return giveUp("The table cannot be reached", cause + " Tell the host, or try another network.", true);
      }
      probed = true;
    } else if (navigator.onLine) {
      cover("The connection is lost", "It may be your network, or the host's. If it returns, so will your seat.");
    } else {
      cover("You are offline", "Your seat is kept. The table will return when your connection does.");
    }
    setTimeout(poll, POLL_MS);
  }

  if (window.warwidgetNeeds) return giveUp("This browser is too old", window.warwidgetNeeds);
  addEventListener("warwidget-news", function ({ detail }) {
    if (detail.title) return giveUp(detail.title, detail.text, detail.again);
    seated = true;
    if (history.state) history.replaceState(null, "");
    uncover();
  });
  uncover();
  poll();
})();
