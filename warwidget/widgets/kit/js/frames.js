// Paces the canvas's batches. ipycanvas calls the model's sleep() after each frame; this one
// takes its place, so that frames keep to the screen's own, can carry notes, and can be cut short.
class Frames {
  constructor(canvasModel, onNote) {
    this.canvas = canvasModel;
    this.onNote = onNote;
    this.batch = 0;
    this.dropped = 0;
    this.playing = false;
    this.cue = null;
    this.cut = null;
    this.wake = () => {};
    canvasModel.sleep = (wait) => this.show(typeof wait === "number" ? { ms: wait } : wait);
  }

  get skipping() {
    return this.batch <= this.dropped || document.hidden;
  }

  async show(note) {
    if (note.batch) {
      this.batch = note.batch;
      this.due = performance.now();
      this.playing = true;
      return;
    }
    if (!this.skipping) {
      this.canvas.syncViews();
      if (note.cue) {
        // Reactions count from when the browser has painted, so a slow device loses nothing.
        await new Promise((resolve) => {
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = () => resolve(port1.close());
          port2.postMessage(null);
        });
        this.due = performance.now();
        const previous = this.cue && { ...this.cue, previous: null };
        this.cue = { number: note.cue, at: this.due, previous };
      }
    }
    if ("done" in note) this.playing = false;
    if (this.batch > this.dropped) this.onNote(note, this.skipping);
    // After a stall the cards carry on from where they were, and do not rush to catch up.
    this.due = Math.max(this.due, performance.now() - 50) + (note.ms ?? 0);
    while (!this.skipping && performance.now() < this.end(note)) {
      await new Promise((resolve) => {
        this.wake = resolve;
        requestAnimationFrame(resolve);
      });
    }
  }

  end(note) {
    // Waking half a screen frame early lands on the frame nearest to the time that is due.
    if (!note.cue) return this.due - 8;
    return Math.min(this.due, this.cut?.cue === note.cue ? this.cue.at + this.cut.after : Infinity);
  }

  drop(batch) {
    this.dropped = batch;
    this.wake();
  }
}
