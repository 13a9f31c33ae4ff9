// Moves the view to what matters, from the tokens that this phone was sent. The player's own hand comes first.

import { apart, LEAST_LABELLED_ZOOM } from "./map.js";

const GLIDE_MS = 400;
const STEERED_MS = 4000; // for which a pan or a pinch is left alone
const LEAST_ZOOM = 10; // at which a token can still be tapped
const BESIDE = 3.5; // metres within which a friend is kept in view with the player
const EDGE = 16; // pixels between a token that is in view and the edge

const placeOf = (figure) => figure.token.at;

export class Follower {
  // `isHeld()` says whether a finger is on the map.
  constructor(map, isHeld) {
    Object.assign(this, { map, isHeld, steeredAt: -Infinity, glide: null, heading: null, glidedAt: 0, waiting: null, me: null });
    new ResizeObserver(() => this.refit()).observe(map.canvas);
  }

  // Standing, and the nearest first.
  others(isFoe) {
    const { me } = this, away = (figure) => apart(placeOf(figure), placeOf(me));
    const found = this.map.figures.filter((each) => !each.down && each.id !== me.id && (each.side === "foe") === isFoe);
    return found.sort((a, b) => away(a) - away(b));
  }

  follow(before, { table, you }, isCalled) {
    const me = (this.me = this.map.figures.find((each) => each.id === you?.id));
    if (!me) return this.stop();
    const earlier = before.table?.scene === table.scene ? before.table.figures : [];
    const seen = new Map(earlier.filter((each) => each.token).map((each) => [each.id, each]));
    const foes = this.others(true), fresh = foes.filter((each) => !seen.has(each.id));
    const hasMoved = String(seen.get(me.id)?.token.at) !== String(placeOf(me));
    if (you.question) {
      const other = this.map.figures.filter((each) => each.id === you.question.other);
      if (you.question.id !== before.you?.question?.id) this.takeIn(other.map(placeOf), other.length ? [] : foes);
    } else if (isCalled || hasMoved || fresh.length || (table.round && !before.table?.round)) {
      this.takeIn([...fresh, ...foes].slice(0, 1).map(placeOf), [...fresh, ...foes]);
    }
  }

  aim({ outlines = [], harms, range }) {
    if (!this.me) return;
    const others = this.others(harms), near = others.filter((each) => apart(placeOf(each), placeOf(this.me)) <= range);
    this.takeIn([...outlines.flat(), ...near.map(placeOf)], others.slice(0, 1));
  }

  // Those whom a result names, if any is out of view. What the view is already on its way to is kept.
  watch(ids) {
    const { map } = this, { camera } = map, coming = this.waiting ?? (this.glide && this.heading);
    const named = [...new Set(ids)].flatMap((id) => map.figures.filter((each) => each.id === id));
    const isCut = ({ token }) =>
      camera.toScreen(token.at).some((value, axis) => Math.min(value, camera.size[axis] - value) < token.radius * camera.zoom + EDGE);
    if (!this.me || !named.length || !(coming || named.some(isCut))) return;
    const [places, figures] = coming || [[], this.others(true)];
    this.takeIn([...named.map(placeOf), ...places], figures);
  }

  // The player's token, those of the places that fit at all, and those of the figures that fit with their names.
  takeIn(places, figures) {
    const { map } = this, { camera } = map, shown = [placeOf(this.me)];
    this.stop();
    if (performance.now() - this.steeredAt < STEERED_MS) return;
    if (this.isHeld()) return void (this.waiting = [places, figures]);
    map.resize();
    const add = (wanted, least) => {
      for (const at of wanted) {
        if (camera.zoomFor([...shown, at]) >= Math.min(least, camera.zoomFor(shown))) shown.push(at);
      }
    };
    add(places, LEAST_ZOOM);
    add(figures.map(placeOf), LEAST_LABELLED_ZOOM);
    // A token that is alone in the view gets ground round it anyway.
    if (shown.length > 1) add(this.others(false).map(placeOf).filter((at) => apart(at, shown[0]) <= BESIDE), LEAST_LABELLED_ZOOM);
    this.glideTo(() => camera.viewOf(shown), [places, figures]);
  }

  // A drawer that closes may uncover what lies beyond the map.
  refit() {
    const { camera } = this.map, hasGrown = camera.size[1] > this.height;
    this.height = camera.size[1];
    if (hasGrown) this.keepOnMap();
  }

  keepOnMap() {
    const { camera } = this.map;
    if (!this.me || this.glide || this.isHeld() || this.steeredAt > this.glidedAt) return;
    this.glideTo(() => ({ zoom: camera.zoom, centre: camera.overTheMap(camera.centre, camera.zoom, [placeOf(this.me)]) }));
  }

  glideTo(view, heading = null) {
    this.heading = heading;
    const { map } = this, { camera } = map, from = { centre: camera.centre, zoom: camera.zoom };
    const time = matchMedia("(prefers-reduced-motion: reduce)").matches ? 1 : GLIDE_MS;
    const start = (this.glidedAt = performance.now());
    const step = () => {
      // Worked out afresh, since the drawer may change the map's size on the way.
      const to = (Object.assign(camera, from), view()), share = Math.min(1, (performance.now() - start) / time);
      const mix = (begin, end) => end + (begin - end) * (1 - share * share * (3 - 2 * share));
      Object.assign(camera, { zoom: mix(from.zoom, to.zoom), centre: to.centre.map((end, axis) => mix(from.centre[axis], end)) });
      const isThere = share === 1 || (to.zoom === from.zoom && apart(to.centre, from.centre) < 0.01);
      this.glide = isThere ? null : requestAnimationFrame(step);
      map.draw();
    };
    this.glide = requestAnimationFrame(step);
  }

  stop() {
    cancelAnimationFrame(this.glide);
    this.glide = this.waiting = null;
  }

  steered(isZoom) {
    this.stop();
    this.steeredAt = performance.now();
    if (isZoom) this.map.camera.chosen = this.map.camera.zoom;
  }

  // What came while a finger was down.
  resume() {
    if (this.waiting) this.takeIn(...this.waiting);
  }
}
