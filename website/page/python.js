// Python in a worker, joined to ipywidgets' own manager. The other end is warwidget/webpage/kernel.py.
const NEEDS = JSON.parse(document.getElementById("needs").text);

let manager;
function widgetManager() {
  return (manager ??= new Promise((resolve, reject) => {
    const onload = () => resolve(window.warwidgetManager);
    const onerror = () => {
      manager = null;
      reject();
    };
    const script = Object.assign(document.createElement("script"), { src: `${NEEDS.widgets}manager.js`, onload, onerror });
    script.dataset.watched = "";
    document.head.append(script);
  }));
}

export class Python {
  #comms = new Map();
  #whenIdle = [];
  #visit = { number: 0 };
  failed = false;

  constructor(waiting) {
    const fail = (why) => {
      if (this.failed) return;
      this.failed = true;
      this.worker.terminate();
      waiting.fail(why || window.warwidgetGuard.LOST);
    };
    waiting.fetching(0);
    this.worker = window.warwidgetWorker ?? new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    delete window.warwidgetWorker;
    this.worker.postMessage({ ...NEEDS.python, kept: Boolean(navigator.serviceWorker?.controller) });
    this.worker.onerror = () => fail();
    // A widget may be made only once those that it holds are, so messages are taken in turn.
    let turn;
    this.worker.onmessage = ({ data: { text, buffers, step, share, failure } }) => {
      if (this.failed) return;
      // Not before the worker has begun, which it cannot while the page is busy with this script.
      turn ??= widgetManager().then((manager) => (this.manager = manager), () => fail());
      if (text) turn = turn.then(() => this.failed || this.#hear(JSON.parse(text), buffers).catch(console.error));
      else if (step) waiting[step](share);
      else fail(failure);
    };
    this.lost = () => waiting.refuse("This could not be loaded", window.warwidgetGuard.LOST, true);
  }

  // Shows the widget at `address` in `room` until the signal. Gives the reason if there is none.
  open(address, page, room, moved, signal) {
    return new Promise((answer) => {
      const visit = (this.#visit = { number: this.#visit.number + 1, room, moved, answer, signal });
      this.#send({ type: "open", address, page, visit: visit.number });
      signal.addEventListener("abort", () => this.#send({ type: "close" }));
    });
  }

  #send(message, buffers = [], whenIdle = null) {
    this.#whenIdle.push(whenIdle);
    this.worker.postMessage({ text: JSON.stringify(message), buffers });
  }

  async #hear(message, buffers) {
    const { number, signal, room, moved, answer } = this.#visit;
    if ("visit" in message && (message.visit !== number || signal.aborted)) return;
    const id = message.content?.comm_id;
    const widgetMessage = { ...message, buffers: buffers?.map(({ buffer }) => new DataView(buffer)) };
    switch (message.type) {
      case "comm_open":
        return this.manager.handle_comm_open(this.#comm(id), widgetMessage);
      case "comm_msg":
        return this.#comms.get(id)?.heard(widgetMessage);
      case "comm_close":
        this.#comms.get(id)?.closed(widgetMessage);
        return this.#comms.delete(id);
      case "idle":
        return this.#whenIdle.shift()?.({ content: { execution_state: "idle" } });
      case "opened":
        await this.manager.show(message.model, room);
        return answer();
      case "refused":
        return answer(message.why);
      case "lost":
        return this.lost();
      case "moved":
        return moved(message.to, message.name);
    }
  }

  #comm(comm_id) {
    const comm = {
      comm_id,
      // A widget holds its next change back until it hears that Python has dealt with the last.
      send: (data, callbacks, _, buffers) =>
        this.#send({ type: "comm_msg", content: { comm_id, data } }, buffers, callbacks?.iopub?.status),
      on_msg: (heard) => (comm.heard = heard),
      on_close: (closed) => (comm.closed = closed),
      close() {},
    };
    this.#comms.set(comm_id, comm);
    return comm;
  }
}
