// The browser's storage for a kernel's store. A write happens only if the text is still what the
// kernel last saw.
const PREFIX = "warwidget.";
const BROWSER = "warwidget-browser";
// The "storage" event reaches other tabs only. This one reaches the other widgets in this tab.
const CHANGED = "warwidget-stored";
const unique = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

// Calls `action`, and names what stopped it, if anything.
function problemWith(action) {
  try {
    action();
    return "";
  } catch (error) {
    return error.name === "QuotaExceededError" ? "full" : "blocked";
  }
}

function download(name, text) {
  const type = { csv: "text/csv", json: "application/json" }[name.split(".").pop()] ?? "text/plain";
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export default () => {
  const page = unique();
  let views = 0;
  let greet;
  return {
    initialize({ model }) {
      const closing = new AbortController();
      const areaOf = (key) => (key.startsWith(model.get("tab_prefix")) ? sessionStorage : localStorage);
      const keyOf = (name) => {
        const key = name.slice(PREFIX.length);
        return name.startsWith(PREFIX) && model.get("prefixes").some((start) => key.startsWith(start)) && key;
      };
      greet = (used) => {
        const hello = { page, used, browser: page, texts: {} };
        const problem = problemWith(() => {
          for (const key of [localStorage, sessionStorage].flatMap(Object.keys).map(keyOf)) {
            if (key) hello.texts[key] = areaOf(key).getItem(PREFIX + key);
          }
          hello.browser = localStorage.getItem(BROWSER) ?? page;
          localStorage.setItem(BROWSER, hello.browser);
        });
        model.send({ ...hello, problem });
      };
      const report = (key, write) => {
        let text = null;
        const problem = problemWith(() => {
          const [area, name] = [areaOf(key), PREFIX + key];
          text = area.getItem(name);
          if (text !== write?.old) return;
          if (write.text === null) area.removeItem(name);
          else area.setItem(name, write.text);
          text = write.text;
          dispatchEvent(Object.assign(new Event(CHANGED), { key: name, page }));
        });
        model.send({ page, key, text, problem });
      };

      model.on("msg:custom", (message) => {
        if (message.page !== page) return;
        if (message.download) download(message.download, message.text);
        else report(message.key, message);
      });
      const follow = (event) => {
        if (!views || event.page === page || model.get("page") !== page) return;
        if (event.key === null) greet(false);
        else if (keyOf(event.key)) report(keyOf(event.key));
      };
      for (const type of ["storage", CHANGED]) addEventListener(type, follow, { signal: closing.signal });
      return () => closing.abort();
    },
    render({ model, el }) {
      const closing = new AbortController();
      // These come before whatever the press does, so that its result is kept in this browser.
      const claim = ({ target }) => {
        if (model.get("page") !== page && el.closest(".warwidget")?.contains(target)) greet(true);
      };
      for (const type of ["pointerdown", "keydown", "click"]) {
        addEventListener(type, claim, { capture: true, signal: closing.signal });
      }
      if (!views++) greet(false);
      const keep = () => model.get("precious") && navigator.storage?.persist?.().catch(() => {});
      model.on("change:precious", keep);
      keep();
      return () => {
        views--;
        closing.abort();
      };
    },
  };
};
