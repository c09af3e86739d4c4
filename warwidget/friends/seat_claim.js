// A guest's page: it keeps the claim to a seat, and notices when its kernel or the host has gone.
const KEY = `warwidget.seat.${location.pathname.split("/").findLast(Boolean)}`;
const POLL = 2000;

// With storage blocked the game still plays, but a reload asks for a name again.
const quietly = (action) => {
  try {
    return action();
  } catch {
    return null;
  }
};

export default {
  initialize({ model }) {
    const hostKey = new URLSearchParams(location.hash.slice(1)).get("host");
    // Out of the address bar, so that the host cannot pass it on by mistake.
    history.replaceState(null, "", location.pathname);
    model.send({
      token: hostKey ?? quietly(() => sessionStorage.getItem(KEY)) ?? "",
      spare: quietly(() => localStorage.getItem(KEY)) ?? "",
    });

    const notice = document.createElement("main");
    notice.className = "ww-farewell";
    notice.innerHTML = '<h1 role="alert"></h1><p></p>';
    const cover = (title, text) => {
      [notice.firstChild.textContent, notice.lastChild.textContent] = [title, text];
      document.body.append(notice);
    };

    const { baseUrl, kernelId } = JSON.parse(document.getElementById("jupyter-config-data").text);
    let over = false;
    const poll = async () => {
      const signal = AbortSignal.timeout(3 * POLL);
      const answer = await fetch(`${baseUrl}api/kernels/${kernelId}`, { signal }).catch(() => null);
      if (over) return;
      if (answer?.status === 410) return location.reload();
      if (answer?.ok) notice.remove();
      else cover("The host has left", "Or your connection has dropped. If it returns, so will your seat.");
      setTimeout(poll, POLL);
    };
    setTimeout(poll, POLL);

    model.on("msg:custom", ({ token, title, text }) => {
      if (token) {
        quietly(() => sessionStorage.setItem(KEY, token));
        quietly(() => localStorage.setItem(KEY, token));
      } else {
        over = true;
        cover(title, text);
      }
    });
  },
  render() {},
};
