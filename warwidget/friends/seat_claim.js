// Keeps a guest's claim to their seat, and passes the table's news on to page.js.
const KEY = `warwidget.seat.${location.pathname.split("/").filter(Boolean).pop()}`;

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
    model.on("msg:custom", (news) => {
      if (news.token) {
        quietly(() => sessionStorage.setItem(KEY, news.token));
        quietly(() => localStorage.setItem(KEY, news.token));
        // Out of the address bar, so that the host cannot pass it on by mistake.
        history.replaceState(null, "", location.pathname);
      }
      dispatchEvent(new CustomEvent("warwidget-news", { detail: news }));
    });
  },
  // No sooner: the answer changes other widgets, which miss it if they are still loading.
  render({ model }) {
    const hostKey = new URLSearchParams(location.hash.slice(1)).get("host");
    model.send({
      token: hostKey ?? quietly(() => sessionStorage.getItem(KEY)) ?? "",
      spare: quietly(() => localStorage.getItem(KEY)) ?? "",
    });
  },
};
