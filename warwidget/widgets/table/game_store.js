// Saved games in localStorage, each under a key that only one table writes.
const PREFIX = "warwidget.game.";
// The table's bridge passes on, as this event, what came with a scene.
const KEEP = "warwidget-keep";
const REMOVED = "warwidget-game-removed";

export default () => {
  let views = 0;
  return {
    initialize({ model }) {
      const closing = new AbortController();
      const serials = new Map();
      let current = null;
      let problem = "";
      const stored = (action) => {
        const before = problem;
        try {
          action();
          problem = "";
        } catch (error) {
          problem = error.name === "QuotaExceededError" ? "full" : "blocked";
        }
        if (problem !== before) model.send({ problem });
      };

      const remove = ({ key, text }) => {
        if (localStorage.getItem(PREFIX + key) !== text) return;
        localStorage.removeItem(PREFIX + key);
        window.dispatchEvent(new Event(REMOVED));
      };
      const keep = (game) => {
        // What came with a scene can be overtaken by a later message.
        if (game.store !== model.get("name") || game.serial < serials.get(game.key)) return;
        serials.set(game.key, game.serial);
        if (game.playing || game.key === current?.key) current = game.playing ? game : null;
        stored(() => {
          if (game.text === null) return localStorage.removeItem(PREFIX + game.key);
          localStorage.setItem(PREFIX + game.key, game.text);
          sessionStorage.setItem(PREFIX + game.key, "");
          // Only now that the game is safe under its new key.
          if (game.replaces) remove(game.replaces);
        });
      };
      const list = () => {
        const named = (storage) =>
          Object.keys(storage).filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
        const found = { games: {}, this_tab: [] };
        try {
          for (const key of named(localStorage)) found.games[key] = localStorage.getItem(PREFIX + key);
          found.this_tab = named(sessionStorage);
        } catch {
          // Storage is blocked, which the first write reports.
        }
        model.send(found);
      };
      // Another table may take this game up, but while it is open here it is kept here too.
      const restore = () =>
        views && current && localStorage.getItem(PREFIX + current.key) === null && keep(current);

      const { signal } = closing;
      window.addEventListener(KEEP, ({ detail }) => keep(detail), { signal });
      for (const type of ["storage", REMOVED]) window.addEventListener(type, restore, { signal });
      model.on("msg:custom", (message) => {
        if (message.keep) keep(message.keep);
        if (message.remove) stored(() => message.remove.forEach(remove));
        if (message.list) list();
      });
      list();
      return () => closing.abort();
    },
    render() {
      views++;
      return () => views--;
    },
  };
};
