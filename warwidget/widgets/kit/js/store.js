// localStorage for the kernel. A write happens only if the text is still what the kernel last
// saw, so that two tables or tabs never overwrite each other.
const CHANGED = "warwidget-stored";

export default {
  initialize({ model }) {
    const closing = new AbortController();
    const report = (key, change = () => {}) => {
      let text = null;
      let problem = "";
      try {
        text = localStorage.getItem(key);
        text = change(text) ?? text;
      } catch (error) {
        problem = error.name === "QuotaExceededError" ? "full" : "blocked";
      }
      model.send({ key, text, problem });
    };

    model.on("msg:custom", ({ key, old, text, download }) => {
      if (download) {
        const type = download.endsWith(".csv") ? "text/csv" : "application/json";
        const href = URL.createObjectURL(new Blob([text], { type }));
        Object.assign(document.createElement("a"), { href, download }).click();
        setTimeout(() => URL.revokeObjectURL(href), 60_000);
        return;
      }
      report(key, (current) => {
        if (current !== old) return current;
        localStorage.setItem(key, text);
        window.dispatchEvent(Object.assign(new Event(CHANGED), { key, from: closing }));
        return text;
      });
    });
    for (const type of ["storage", CHANGED]) {
      const follow = ({ key, from }) => {
        if (from === closing) return;
        for (const name of model.get("names")) if (key === name || key === null) report(name);
      };
      window.addEventListener(type, follow, { signal: closing.signal });
    }
    for (const key of model.get("names")) report(key);
    return () => closing.abort();
  },
  render() {},
};
