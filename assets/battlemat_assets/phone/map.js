// Draws the map from what it is sent: one picture of the ground, a sprite for each token, and a drag's marks.

import { Camera } from "./camera.js";
import { colours, healthColour } from "./dom.js";
import { loadPicture } from "./loading.js";

const GLIDE_MS = 260;
const POINTING_MS = 2200;
export const LEAST_LABELLED_ZOOM = 20;
const FINGER = 22; // pixels by which a tap may miss a door, or a small token's middle
const BADGE = 0.2; // metres by which a token's height stands over it
const CORE = 0.6; // the share of a token's radius in which no door takes a tap from it

export const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

function nearestOn([start, end], at) {
  const along = end.map((value, axis) => value - start[axis]);
  const share = ((at[0] - start[0]) * along[0] + (at[1] - start[1]) * along[1]) / (apart(start, end) ** 2 || 1);
  return start.map((value, axis) => value + along[axis] * Math.min(1, Math.max(0, share)));
}

// From the longest to the shortest, each with the creature's number: "Giant spider 12", "G12".
function shortNames(name) {
  const [, stem, number = ""] = name.match(/^(.*?)( \d{1,5})?$/su), letters = [...stem];
  const cut = (most) => (letters.length > most + 1 ? `${letters.slice(0, most).join("").trim()}…` : stem) + number;
  return [cut(12), number ? letters[0] + number.trim() : cut(4)];
}

export class MapView {
  constructor(canvas, drawn) {
    Object.assign(this, { canvas, drawn, pen: canvas.getContext("2d"), camera: new Camera(), figures: [] });
    Object.assign(this, { ground: null, drag: null, target: null, blast: null, aim: null, aims: [], scene: null });
    Object.assign(this, { images: new Map(), glides: new Map(), pointings: new Map() });
    new ResizeObserver(() => this.resize()).observe(canvas);
    document.fonts.addEventListener("loadingdone", () => this.redraw());
  }

  resize() {
    if (!this.canvas.clientWidth) return;
    this.camera.size = [this.canvas.clientWidth, this.canvas.clientHeight];
    [this.canvas.width, this.canvas.height] = this.camera.size.map((side) => Math.round(side * devicePixelRatio));
    this.keepTargetInView();
    this.draw();
  }

  aimAt(id, blast) {
    const isNew = id !== this.target || Boolean(blast) !== Boolean(this.blast);
    Object.assign(this, { target: id, blast });
    if (isNew) this.keepTargetInView();
  }

  // The drawer takes room from the map, and may take the place where the target stood.
  keepTargetInView() {
    const target = this.figures.find((each) => each.id === this.target);
    if (this.blast) this.camera.bringInCircle(this.blast.centre, this.blast.radius);
    else if (target) this.camera.bringIn(target.token.at);
  }

  show(table) {
    if (table?.scene !== this.scene) this.pointings.clear();
    const before = new Map(table?.scene === this.scene ? this.figures.map((each) => [each.id, each]) : []);
    this.scene = table?.scene;
    this.figures = (table?.figures ?? []).filter((each) => each.token);
    this.figures.sort((a, b) => a.token.height - b.token.height);
    const images = new Map();
    for (const figure of this.figures) {
      const { sprite, at } = figure.token, old = before.get(figure.id);
      images.set(sprite, images.get(sprite) ?? this.images.get(sprite) ?? this.load(sprite));
      figure.image = old?.image; // until the new one has come
      if (old && String(old.token.at) !== String(at)) {
        this.glides.set(figure.id, { from: this.placeOf(old), start: performance.now() });
      }
    }
    this.images = images;
    this.redraw();
  }

  load(name) {
    const image = new Image();
    image.onload = () => this.redraw();
    return loadPicture(image, name, () => this.images.get(name) === image);
  }

  // The old ground stays until the new one can be drawn.
  showGround(ground, shown) {
    const image = (this.coming = new Image());
    image.onload = () => {
      if (image !== this.coming) return;
      this.ground = { ...ground, image };
      this.camera.box = ground.box;
      shown();
      this.redraw();
    };
    loadPicture(image, ground.picture, () => image === this.coming);
  }

  point({ points, name }) {
    if (points.length) this.pointings.set(name, { points, start: performance.now() });
    else this.pointings.delete(name);
    this.redraw();
  }

  showAims(aims) {
    this.aims = aims;
    this.redraw();
  }

  figureAt(pixel) {
    const away = (figure) => apart(this.camera.toScreen(figure.token.at), pixel);
    const radius = (figure) => figure.token.radius * this.camera.zoom;
    const under = this.figures.filter((each) => away(each) <= radius(each));
    return under.pop() ?? this.figures.filter((each) => away(each) <= FINGER).sort((a, b) => away(a) - away(b))[0];
  }

  // The door that a tap is on, with the nearest place on it. A token stands right against a door, or in it, so
  // the tap goes to whichever is nearer: the door, or the token's core.
  doorAt(at, doors, figure) {
    const beyondCore = figure ? apart(at, figure.token.at) - CORE * figure.token.radius : Infinity;
    const most = Math.min(FINGER / this.camera.zoom, beyondCore);
    const found = doors.map(({ line, open }) => ({ at: nearestOn(line, at), open }));
    return found.filter((each) => apart(each.at, at) < most).sort((a, b) => apart(a.at, at) - apart(b.at, at))[0];
  }

  placeOf({ id, token }) {
    const glide = this.glides.get(id), share = glide ? (performance.now() - glide.start) / GLIDE_MS : 1;
    if (share >= 1) return token.at;
    this.redraw();
    return token.at.map((end, axis) => end + (glide.from[axis] - end) * (1 - share) ** 2);
  }

  redraw() {
    this.frame ||= requestAnimationFrame(() => {
      this.frame = 0;
      this.draw();
    });
  }

  draw() {
    const { pen, camera, drag } = this, ground = this.ground?.scene === this.scene && this.ground;
    pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    Object.assign(pen, { lineJoin: "round", lineCap: "round", textAlign: "center", textBaseline: "middle" });
    pen.fillStyle = ground ? ground.around : colours.ground;
    pen.fillRect(0, 0, ...camera.size);
    if (ground) {
      const [left, top, width, height] = ground.box;
      pen.drawImage(ground.image, ...camera.toScreen([left, top]), width * camera.zoom, height * camera.zoom);
    }
    if (drag?.reach) this.drawReach(drag.reach);
    if (drag?.plan?.route) this.stroke(this.line(drag.plan.route), drag.plan.bad ? colours.bad : colours.accent, 3);
    for (const figure of this.figures) {
      for (const held of this.figures.filter((each) => figure.holds.includes(each.id))) {
        this.stroke(this.line([figure.token.at, held.token.at]), colours[figure.side], 6);
      }
    }
    for (const figure of this.figures) {
      // Under its token, whose height is written where the ring goes.
      const { at, radius } = figure.token, isTarget = figure.id === this.target && !this.aim?.outlines && !this.blast;
      if (isTarget) this.stroke(this.ring(at, radius * camera.zoom + 6), colours.text, 2.5);
      this.drawToken(figure, this.placeOf(figure));
    }
    for (const { outlines } of this.aims) this.drawArea(this.outline(outlines), colours.accent);
    if (this.aim?.outlines) this.drawArea(this.outline(this.aim.outlines), this.aim.usable ? colours.accent : colours.bad, this.aim);
    else if (this.blast) this.drawArea(this.ring(this.blast.centre, this.blast.radius * camera.zoom), colours.bad, this.blast);
    if (camera.zoom >= LEAST_LABELLED_ZOOM) this.drawLabels();
    for (const { name, outlines } of this.aims.filter((each) => each.name && each.outlines.length)) {
      const [x, y] = outlines[0].reduce((top, at) => (at[1] < top[1] ? at : top));
      this.pill(name, [x, y + 44 / camera.zoom], colours.accent);
    }
    if (drag) this.drawGhost(drag);
    for (const [name, pointing] of this.pointings) this.drawPointing(name, pointing);
    this.drawn();
  }

  line(points, path = new Path2D()) {
    points.forEach((at, index) => path[index ? "lineTo" : "moveTo"](...this.camera.toScreen(at)));
    return path;
  }

  ring(at, pixels) {
    const path = new Path2D();
    path.arc(...this.camera.toScreen(at), pixels, 0, 2 * Math.PI);
    return path;
  }

  // With a dark edge, so that it shows on any ground.
  stroke(path, colour, width) {
    for (const [strokeStyle, lineWidth] of [[`${colours.ground}b0`, width + 3], [colour, width]]) {
      Object.assign(this.pen, { strokeStyle, lineWidth }).stroke(path);
    }
  }

  drawReach({ cells = [], shape, centre, radius }) {
    const path = centre ? this.ring(centre, radius * this.camera.zoom) : new Path2D();
    for (const [x, y] of cells) this.line([...shape, shape[0]].map(([dx, dy]) => [x + dx, y + dy]), path);
    if (!centre && !cells.length) return;
    // What is out of reach is dimmed, which shows on water and on paper alike.
    const beyond = new Path2D(path);
    beyond.rect(0, 0, ...this.camera.size);
    Object.assign(this.pen, { fillStyle: `${colours.ground}80`, strokeStyle: `${colours.party}b0`, lineWidth: 1 });
    this.pen.fill(beyond, "evenodd");
    this.pen.stroke(path);
  }

  outline(rings) {
    return rings.reduce((path, ring) => this.line(ring, path), new Path2D());
  }

  // Those in it are ringed, and friends whom it would harm in red.
  drawArea(path, colour, { caught = [], ours = [], harms = true } = {}) {
    const { pen, camera } = this;
    pen.fillStyle = `${colour}40`;
    pen.fill(path, "evenodd");
    this.stroke(path, colour, 2);
    for (const { id, token } of this.figures.filter((each) => caught.includes(each.id))) {
      this.stroke(this.ring(token.at, token.radius * camera.zoom + 4), harms && ours.includes(id) ? colours.bad : colours.text, 2.5);
    }
  }

  drawToken(figure, at) {
    const image = this.images.get(figure.token.sprite), side = figure.token.span * this.camera.zoom;
    if (image?.complete && image.naturalWidth) figure.image = image;
    const [x, y] = this.camera.toScreen(at);
    if (figure.image) this.pen.drawImage(figure.image, x - side / 2, y - side / 2, side, side);
  }

  // A name goes under, above or on its token, shortened if need be. It covers no other name, token or body, nor
  // loses its number off the screen. Where nothing fits, the health alone lies on the token. A rider's goes
  // under the mount.
  drawLabels() {
    const { pen, camera } = this, taken = [];
    const ridden = new Set(this.figures.map((each) => each.rides));
    const standing = this.figures.filter((each) => !each.down);
    const middles = this.figures.map((each) => [each, ...camera.toScreen(this.placeOf(each))]);
    pen.font = "600 11px Inter, system-ui, sans-serif";
    for (const figure of standing.filter((each) => !ridden.has(each.id))) {
      const base = this.figures.find((each) => each.id === figure.rides) ?? figure;
      const [x, middle] = camera.toScreen(this.placeOf(base)), radius = base.token.radius * camera.zoom;
      const isFree = ({ y, width }) =>
        Math.min(x, camera.size[0] - x) > width / 2 &&
        !taken.some((each) => Math.abs(each.x - x) < (each.width + width) / 2 && Math.abs(each.y - y) < 18) &&
        !middles.some(([each, across, down]) => {
          const core = 0.5 * each.token.radius * camera.zoom;
          const isUnder = each.down && Math.hypot(across - x, down - middle) < radius;
          return ![figure, base].includes(each) && !isUnder && Math.abs(across - x) < width / 2 + core && Math.abs(down - y) < 9 + core;
        });
      const badge = base.token.badge ? BADGE * camera.zoom : 0;
      const places = shortNames(figure.name).flatMap((name) =>
        [radius + 8, -radius - 8 - badge].map((down) => ({ name, y: middle + down, width: pen.measureText(name).width + 10 })),
      );
      places.push({ ...places[places.length - 1], y: middle + 0.6 * radius });
      const { name, y, width } = places.find(isFree) ?? { y: middle + 0.7 * radius - 6, width: 1.4 * radius + 8 };
      if (name) taken.push({ x, y, width });
      if (name) this.plate(x, y, width, 18, `${colours.ground}e6`);
      pen.fillStyle = colours.text;
      if (name) pen.fillText(name, x, y - 1);
      for (const [share, colour] of [[1, colours.raised], [figure.vigour, healthColour(figure.vigour)]]) {
        pen.fillStyle = colour;
        pen.fillRect(x - width / 2 + 4, y + 5.5, (width - 8) * share, 2);
      }
    }
  }

  plate(x, y, width, height, colour) {
    const { pen } = this, [left, right, top, bottom] = [x - width / 2, x + width / 2, y - height / 2, y + height / 2];
    pen.beginPath();
    pen.moveTo(x, top);
    for (const turn of [[right, top, right, y], [right, bottom, x, bottom], [left, bottom, left, y], [left, top, x, top]]) {
      pen.arcTo(...turn, height / 4);
    }
    pen.fillStyle = colour;
    pen.fill();
  }

  // Well above the place, where the thumb does not hide it.
  pill(text, at, colour) {
    const { pen, camera } = this, [x, y] = camera.toScreen(at);
    pen.font = "600 15px Inter, system-ui, sans-serif";
    const width = Math.min(pen.measureText(text).width + 20, camera.size[0] - 8);
    const middle = [Math.min(camera.size[0] - width / 2 - 4, Math.max(width / 2 + 4, x)), Math.max(18, y - 62)];
    this.plate(...middle, width, 28, colour);
    pen.fillStyle = colours.ground;
    pen.fillText(text, ...middle, width - 12);
  }

  drawGhost({ body, to, plan }) {
    const at = plan?.route?.[plan.route.length - 1] ?? to;
    this.pen.globalAlpha = 0.75;
    this.drawToken(body, at);
    this.pen.globalAlpha = 1;
    if (plan?.text) this.pill(plan.text, at, plan.bad ? colours.bad : colours.accent);
  }

  drawPointing(name, { points, start }) {
    const age = performance.now() - start;
    if (points.length > 1) return this.stroke(this.line(points), colours.accent, 3);
    if (age > POINTING_MS) return this.pointings.delete(name);
    for (const lead of [0, 0.5]) this.stroke(this.ring(points[0], 8 + 34 * ((age / 900 + lead) % 1)), colours.accent, 3);
    if (name) this.pill(name, points[0], colours.accent);
    this.redraw();
  }
}
