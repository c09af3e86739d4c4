// Plays the canvas's batches. ipycanvas hands each note to the model's sleep(); this one takes its
// place, so that motion keeps to the screen's own frames, carries words, and can be cut short.
// ipycanvas alone can neither cancel a batch nor say when a frame shows.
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
    canvasModel.sleep = (note) => this.follow(note);
    canvasModel.ctx.rect = canvasModel.ctx.roundRect;
  }

  get skipping() {
    return this.batch <= this.dropped || document.hidden;
  }

  get scale() {
    return this.canvas.ctx.getTransform().a;
  }

  async follow(note) {
    if (note.deflated) await this.unpack(note.deflated);
    else if (note.batch) await this.begin(note);
    else if (note.sprites) this.sprites.stamp(this.canvas.ctx, this.scale, note.sprites);
    else if (!note.tracks) await this.show(note);
    else if (note.wait) await this.fly(note);
    else this.flourish(note);
  }

  async unpack(text) {
    const bytes = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
    const inflated = new Response(bytes).body.pipeThrough(new DecompressionStream("deflate"));
    await this.canvas.get("_canvas_manager").processCommand(await new Response(inflated).json(), []);
  }

  async begin(note) {
    if (note.keep) this.onNote({ keep: note.keep }, false);
    const gallery = await this.canvas.widget_manager.get_model(this.canvas.get("gallery"));
    this.sprites = gallery.sprites ??= new Sprites(JSON.parse(gallery.get("art")));
    const [width, height] = note.pixels;
    this.canvas.set_state({ width, height });
    this.batch = note.batch;
    this.due = performance.now();
    this.playing = true;
  }

  async show(note) {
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
    this.allow(note.ms ?? 0);
    while (!this.skipping && performance.now() < this.end(note)) await this.frame();
  }

  async fly(note) {
    this.allow(note.ms);
    // The frame's own time is steadier than the clock's.
    let now = performance.now();
    while (!this.skipping && performance.now() < this.end(note)) {
      this.overlay(note.tracks, 1 - (this.due - now) / note.ms);
      now = (await this.frame()) ?? performance.now();
    }
  }

  // Nothing waits for a flourish, and the next batch ends it.
  async flourish({ tracks, ms }) {
    const [batch, start] = [this.batch, performance.now()];
    for (let now = start; batch === this.batch && !this.skipping && now < start + ms; ) {
      this.overlay(tracks, (now - start) / ms);
      now = await new Promise(requestAnimationFrame);
    }
    if (!this.playing) this.canvas.syncViews();
  }

  // Moving sprites go straight on the views, so the model's canvas serves as their backdrop.
  overlay(tracks, done) {
    const [poses, { scale }] = [tracks.map((track) => poseAt(track, done)), this];
    this.canvas.forEachView((view) => {
      view.ctx.drawImage(this.canvas.canvas, 0, 0);
      this.sprites.stamp(view.ctx, scale, poses, true);
    });
  }

  frame() {
    return new Promise((resolve) => {
      this.wake = resolve;
      requestAnimationFrame(resolve);
    });
  }

  allow(ms) {
    // After a stall the cards carry on from where they were, and do not rush to catch up.
    this.due = Math.max(this.due, performance.now() - 50) + ms;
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
