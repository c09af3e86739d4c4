// Stamps cards on a canvas. A pose is [number, x, y, width, angle, squeeze].
// Each card is painted once at the size needed, and kept for all the tables of the page.
// A notebook of many tables would otherwise take more canvas memory than a tablet allows.
const SPRITE_PIXELS = 6e6;

class Sprites {
  constructor({ paths, figures, size }) {
    this.paths = paths.map((path) => new Path2D(path));
    this.figures = figures;
    [this.width, this.height, this.margin] = size;
    this.painted = new Map();
    this.pixels = 0;
  }

  // Copying a picture pixel for pixel is sharpest and quickest. A card that is in flight has its
  // picture scaled instead, unless one of the right size is at hand.
  stamp(pen, scale, poses, inFlight = false) {
    for (const [number, x, y, width, angle, squeeze] of poses) {
      const wanted = Math.max(Math.round(width * scale), 1);
      const exact = !inFlight || this.painted.has(`${number} ${wanted}`);
      const size = exact ? wanted : Math.round(Math.SQRT2 ** Math.ceil(2 * Math.log2(wanted)));
      const picture = this.picture(number, size);
      pen.save();
      pen.setTransform(1, 0, 0, 1, Math.round(x * scale), Math.round(y * scale));
      pen.rotate(angle);
      pen.scale((squeeze * wanted) / size, wanted / size);
      pen.drawImage(picture, -picture.width / 2, -picture.height / 2);
      pen.restore();
    }
  }

  picture(number, size) {
    const key = `${number} ${size}`;
    const picture = this.painted.get(key) ?? this.paint(number, size / this.width);
    // A Map keeps its order, so the first is always the one unused for longest.
    this.painted.delete(key);
    for (const [oldKey, old] of this.painted) {
      if (this.pixels <= SPRITE_PIXELS) break;
      this.pixels -= old.width * old.height;
      old.width = 0;
      this.painted.delete(oldKey);
    }
    this.painted.set(key, picture);
    return picture;
  }

  paint(number, zoom) {
    const picture = document.createElement("canvas");
    picture.width = 2 * Math.ceil((this.width / 2 + this.margin) * zoom);
    picture.height = 2 * Math.ceil((this.height / 2 + this.margin) * zoom);
    this.pixels += picture.width * picture.height;
    const pen = picture.getContext("2d");
    pen.lineCap = pen.lineJoin = "round";
    for (const [path, colour, line, x, y, scale] of this.figures[number]) {
      const [left, top] = [picture.width / 2 + x * zoom, picture.height / 2 + y * zoom];
      pen.setTransform(scale * zoom, 0, 0, scale * zoom, left, top);
      Object.assign(pen, { fillStyle: colour, strokeStyle: colour, lineWidth: line });
      pen[line ? "stroke" : "fill"](this.paths[path]);
    }
    return picture;
  }
}

// Where a track's sprite is when the share `done` of its time has passed.
function poseAt(track, done) {
  const place = Math.min(Math.max(done, 0), 1) * (track.length - 1);
  const [from, to] = [track[Math.floor(place)], track[Math.ceil(place)]];
  const pose = from.map((value, n) => value + (to[n] - value) * (place % 1));
  pose[0] = track[Math.round(place)][0];
  return pose;
}
