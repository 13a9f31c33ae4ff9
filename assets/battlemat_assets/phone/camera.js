// Which part of the map is in view. Places are in metres, and the zoom in pixels to a metre.

const ZOOMS = [2, 180];
const COMFORTABLE = 40;
const MARGIN = 50; // pixels
const clamp = (value, low, high) => Math.min(high, Math.max(low, value));

export class Camera {
  constructor() {
    Object.assign(this, { centre: [0, 0], zoom: COMFORTABLE, size: [1, 1], box: null });
  }

  toScreen(at) {
    return at.map((value, axis) => (value - this.centre[axis]) * this.zoom + this.size[axis] / 2);
  }

  toWorld(pixel) {
    return pixel.map((value, axis) => (value - this.size[axis] / 2) / this.zoom + this.centre[axis]);
  }

  // Puts a place under a pixel, without letting the map get lost off the screen.
  hold(at, pixel, zoom = this.zoom) {
    this.zoom = clamp(zoom, ...ZOOMS);
    this.centre = at.map((value, axis) => {
      const wanted = value - (pixel[axis] - this.size[axis] / 2) / this.zoom;
      return this.box ? clamp(wanted, this.box[axis], this.box[axis] + this.box[axis + 2]) : wanted;
    });
  }

  bringIn(at, margin = MARGIN) {
    this.hold(at, this.toScreen(at).map((value, axis) => clamp(value, margin, this.size[axis] - margin)));
  }

  // With room for the tokens on its edge.
  bringInCircle(centre, radius) {
    this.zoom = clamp(Math.min(...this.size) / 2 / (radius + 1), ZOOMS[0], this.zoom);
    this.bringIn(centre, (radius + 1) * this.zoom);
  }

  visit(at) {
    this.centre = at;
    this.zoom = COMFORTABLE;
  }

  isVisiting(at) {
    return this.zoom === COMFORTABLE && this.centre.every((value, axis) => value === at[axis]);
  }

  fit([left, top, width, height]) {
    this.centre = [left + width / 2, top + height / 2];
    this.zoom = clamp(Math.min(this.size[0] / width, this.size[1] / height), ZOOMS[0], COMFORTABLE);
  }
}
