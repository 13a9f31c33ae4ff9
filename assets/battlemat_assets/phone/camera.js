// Which part of the map is in view. Places are in metres, and the zoom in pixels to a metre.

const ZOOMS = [2, 180];
const COMFORTABLE = 40;
const MARGIN = 50; // pixels
const ROOM = [[36, 36], [44, 72]]; // pixels kept round what is taken in, before and after, for names and buttons
const clamp = (value, low, high) => Math.min(high, Math.max(low, value));
const span = (places, axis) => [Math.min, Math.max].map((pick) => pick(...places.map((at) => at[axis])));

export class Camera {
  constructor() {
    Object.assign(this, { centre: [0, 0], zoom: COMFORTABLE, chosen: COMFORTABLE, size: [1, 1], box: null });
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

  // The centre nearest to this one that shows nothing beyond the map, unless the places lie there.
  overTheMap(centre, zoom, places) {
    return centre.map((value, axis) => {
      const half = this.size[axis] / 2 / zoom, [low, high] = span(places, axis);
      if (!this.box) return value;
      const [start, length] = [this.box[axis], this.box[axis + 2]], inset = Math.min(half, length / 2);
      const onMap = clamp(value, start + inset, start + length - inset);
      return clamp(onMap, Math.min(value, high + 1 - half), Math.max(value, low - 1 + half));
    });
  }

  zoomFor(places) {
    return Math.min(...ROOM.map(([before, after], axis) => {
      const [low, high] = span(places, axis);
      return Math.max(this.size[axis] - before - after, this.size[axis] / 3) / (high - low + 1);
    }));
  }

  // The nearest view that has these places in it, and is no closer than the player chose.
  viewOf(places) {
    const zoom = clamp(this.zoomFor(places), ZOOMS[0], this.chosen);
    const centre = this.centre.map((value, axis) => {
      const half = this.size[axis] / 2, [low, high] = span(places, axis), [before, after] = ROOM[axis];
      // A lone token gets ground to walk on.
      const around = places.length === 1 ? half / 3 : 0;
      const [least, most] = [high + 0.5 - (half - after - around) / zoom, low - 0.5 + (half - before - around) / zoom];
      return least < most ? clamp(value, least, most) : (least + most) / 2;
    });
    return { zoom, centre: this.overTheMap(centre, zoom, places) };
  }

  visit(at) {
    this.zoom = this.chosen = COMFORTABLE;
    this.centre = this.overTheMap(at, COMFORTABLE, [at]);
  }

  isVisiting(at) {
    return this.zoom === COMFORTABLE && String(this.centre) === String(this.overTheMap(at, COMFORTABLE, [at]));
  }

  fit([left, top, width, height]) {
    this.centre = [left + width / 2, top + height / 2];
    this.zoom = clamp(Math.min(this.size[0] / width, this.size[1] / height), ZOOMS[0], COMFORTABLE);
    this.chosen = COMFORTABLE;
  }
}
