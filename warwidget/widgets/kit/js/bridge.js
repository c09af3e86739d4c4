// What only the browser knows or can do for a table. Its other scripts are put before it.
const HEARTBEAT = 1000;
// A race needs this much of the table in view. Focus and scrolling get a moment to settle.
const ENOUGH_IN_VIEW = 0.8;
const SETTLE_MS = 150;

class Bridge {
  constructor(model) {
    this.model = model;
    this.views = new Set();
    this.words = { text: "", times: "", score: "" };
    this.fresh = true;
    this.away = "";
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
    const { snapping, main } = this.model.get("controls");
    if (!snapping) this.model.send({ type: main });
    else if (cue) {
      // A press can be made just before a cue and handled just after it.
      const from = event.timeStamp < cue.at ? cue.previous : cue;
      if (from) this.model.send({ type: "snap", seat, cue: from.number, ms: event.timeStamp - from.at });
    }
  }

  follow() {
    const { seconds_left: seconds, ticking, racing, summons } = this.model.get("controls");
    if (summons !== this.summons || (racing && !this.racing)) {
      for (const view of this.views) view.comeForward();
    }
    if (racing !== this.racing) this.checkSoon();
    if (seconds !== this.seconds || ticking !== this.ticking) this.since = performance.now();
    Object.assign(this, { seconds, ticking, racing, summons });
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

  checkSoon() {
    clearTimeout(this.check);
    this.check = setTimeout(() => this.checkSight(), SETTLE_MS);
  }

  checkSight() {
    this.frames.wake();
    if (this.fresh) return;
    // Classic may play on while it is scrolled away, as it is when the options are in use.
    const { racing, snapping } = this.model.get("controls");
    const seen = [...this.views].filter((view) => (racing ? view.inSight : view.stage.checkVisibility()));
    const unreachable = snapping && !seen.some((view) => view.hasKeys());
    const away = document.hidden || !seen.length ? "hidden" : unreachable ? "keys" : "";
    if (away !== this.away) this.model.send(away ? { type: "away", why: away } : { type: "alive" });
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
  const screen = screenOf(stage);
  wakeAudioOnTouch(root, () => table.model.get("controls").sound, signal);
  const parts = Object.fromEntries(
    ["timer", "text", "times", "score"].map((name) => [name, el.querySelector(`.ww-${name}`)]),
  );
  let pressing = false;
  const view = {
    stage,
    inSight: true,
    hasKeys() {
      const focused = document.activeElement;
      const takesKeys = screen.contains(focused) && focused.matches("canvas, .ww-snap");
      // A click that is under way hands the keys back when it ends.
      return document.hasFocus() && (takesKeys || (pressing && root.contains(focused)));
    },
    comeForward() {
      const focused = document.activeElement;
      // A hosted table is inside the widget that invited the friends.
      const inUse = root.parentElement.closest(".warwidget") ?? root;
      if (!inUse.contains(focused) && focused !== document.body) return;
      screen.dispatchEvent(new Event("ww-summoned"));
      stage.querySelector("canvas")?.focus({ preventScroll: true });
      screen.scrollIntoView({ block: "nearest" });
    },
    write() {
      // In a race the narration never shrinks, so that Snap does not bob under a finger.
      el.style.minHeight = table.racing ? getComputedStyle(el).height : "";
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
  listenForInput(root, view, table, signal);
  watchRoom(stage, (room) => table.fit(room), signal);
  const sight = new IntersectionObserver(
    (entries) => {
      view.inSight = entries.at(-1).intersectionRatio >= ENOUGH_IN_VIEW;
      table.checkSoon();
    },
    { threshold: [0, ENOUGH_IN_VIEW] },
  );
  sight.observe(stage);
  for (const type of ["focus", "blur", "pointerdown", "pointerup", "pointercancel"]) {
    const note = () => {
      if (type.startsWith("pointer")) pressing = type === "pointerdown";
      table.checkSoon();
    };
    window.addEventListener(type, note, { capture: true, signal });
  }
  table.views.add(view);
  table.follow();
  signal.addEventListener("abort", () => {
    sight.disconnect();
    table.views.delete(view);
    table.follow();
    table.checkSight();
    if (!table.views.size && table.model.comm_live) table.model.send({ type: "removed" });
  });
}

export default () => {
  let table, connected;
  return {
    initialize({ model }) {
      const closing = new AbortController();
      table = new Bridge(model);
      // Not awaited: a widget that takes anywidget over two seconds never hears from its kernel.
      connected = table.connect(closing.signal);
      return () => closing.abort();
    },
    async render({ el }) {
      await connected;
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
