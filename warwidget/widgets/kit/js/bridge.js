// What only the browser knows or can do for a table. Its other scripts are put before it.
const HEARTBEAT = 1000;

class Table {
  constructor(model) {
    this.model = model;
    this.views = new Set();
    this.words = { text: "", times: "", score: "" };
    this.fresh = true;
    this.away = false;
  }

  async connect(signal) {
    const canvas = await this.model.widget_manager.get_model(this.model.get("canvas"));
    this.frames = new Frames(canvas, (note, skipping) => this.hear(note, skipping));
    this.model.on("msg:custom", (message) => {
      if (message.drop) this.frames.drop(message.drop);
      if (message.cut) this.frames.cut = message.cut;
    });
    this.model.on("change:controls", () => this.follow());
    document.addEventListener("visibilitychange", () => this.checkSight(), { signal });
    signal.addEventListener("abort", () => clearInterval(this.ticker));
    this.follow();
  }

  hear(note, skipping) {
    if (note.words) {
      Object.assign(this.words, note.words);
      for (const view of this.views) view.write();
    }
    if (skipping) return;
    if (note.sound && this.model.get("controls").sound) playSound(note.sound);
    if ("done" in note && !this.away) {
      this.spoke = performance.now();
      this.model.send({ type: "done", scene: note.done });
    }
  }

  press(seat, event) {
    const { cue } = this.frames;
    if (!this.model.get("controls").snapping) this.model.send({ type: "flip" });
    else if (cue) {
      // A press can be made just before a cue and handled just after it.
      const from = event.timeStamp < cue.at ? cue.previous : cue;
      if (from) this.model.send({ type: "snap", seat, cue: from.number, ms: event.timeStamp - from.at });
    }
  }

  follow() {
    const { seconds_left: seconds, ticking } = this.model.get("controls");
    if (seconds !== this.seconds || ticking !== this.ticking) this.since = performance.now();
    Object.assign(this, { seconds, ticking });
    clearInterval(this.ticker);
    if (ticking && this.views.size) this.ticker = setInterval(() => this.tick(), 200);
    for (const view of this.views) view.write();
  }

  tick() {
    for (const view of this.views) view.write();
    if (this.away || this.frames.playing || performance.now() - this.spoke < HEARTBEAT) return;
    this.spoke = performance.now();
    this.model.send({ type: "alive" });
  }

  get timer() {
    if (this.seconds == null) return "";
    const passed = this.ticking ? (performance.now() - this.since) / 1000 : 0;
    const left = Math.max(Math.ceil(this.seconds - passed), 0);
    return `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  }

  checkSight() {
    this.frames.wake();
    if (this.fresh) return;
    // Classic may play on while it is scrolled away, as it is when the options are in use.
    const { snapping } = this.model.get("controls");
    const seen = (view) => view.inSight || (!snapping && view.stage.checkVisibility());
    const away = document.hidden || ![...this.views].some(seen);
    if (away !== this.away) this.model.send({ type: away ? "away" : "alive" });
    this.away = away;
  }

  fit(room) {
    if (JSON.stringify(room) === JSON.stringify(this.room)) return;
    this.model.send({ type: this.fresh ? "hello" : "resize", ...room });
    Object.assign(this, { room, fresh: false });
  }
}

function attach(table, el, stage, signal) {
  const root = stage.closest(".warwidget") ?? stage;
  // Keys that are meant for a control must not also fire JupyterLab's shortcuts.
  root.dataset.lmSuppressShortcuts = "true";
  listenForInput(root, stage, table, signal);
  const parts = Object.fromEntries(
    ["timer", "text", "times", "score"].map((name) => [name, el.querySelector(`.ww-${name}`)]),
  );
  const view = {
    stage,
    inSight: true,
    write() {
      for (const [name, text] of Object.entries({ ...table.words, timer: table.timer })) {
        if (parts[name].textContent !== text) parts[name].textContent = text;
      }
      const { label, snapping } = table.model.get("controls");
      stage.classList.toggle("ww-snapping", Boolean(snapping));
      const canvas = stage.querySelector("canvas");
      canvas?.setAttribute("role", "application");
      canvas?.setAttribute("aria-label", label ?? "");
    },
  };
  watchRoom(stage, (room) => table.fit(room), signal);
  const sight = new IntersectionObserver((entries) => {
    view.inSight = entries.at(-1).isIntersecting;
    table.checkSight();
  });
  sight.observe(stage);
  table.views.add(view);
  table.follow();
  signal.addEventListener("abort", () => {
    sight.disconnect();
    table.views.delete(view);
    table.follow();
    table.checkSight();
    if (!table.views.size) table.model.send({ type: "removed" });
  });
}

export default () => {
  let table;
  return {
    async initialize({ model }) {
      const closing = new AbortController();
      table = new Table(model);
      mendLostOutputs(model.widget_manager);
      await table.connect(closing.signal);
      return () => closing.abort();
    },
    render({ el }) {
      const closing = new AbortController();
      el.classList.add("ww-bridge");
      el.innerHTML = `<span class="ww-timer" role="timer"></span><p class="ww-text" role="status"></p>
        <p class="ww-times"></p><p class="ww-score"></p>`;
      // A view is rendered before it is put in the page, so wait until it has a size.
      const placed = new ResizeObserver(() => {
        const stage = el.closest(".ww-stage");
        if (!stage?.isConnected) return;
        placed.disconnect();
        attach(table, el, stage, closing.signal);
      });
      placed.observe(el);
      return () => {
        placed.disconnect();
        closing.abort();
      };
    },
  };
};
