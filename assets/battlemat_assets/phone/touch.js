// Fingers on the map: one pans, taps, points or drags the player's token, and two pinch.

import { apart } from "./map.js";

const TREMOR = 9; // pixels that a tap may wander
const HOLD_MS = 500;
const ASK_EVERY_MS = 60; // well under the server's limit on messages

const between = (a, b) => a.map((value, axis) => (value + b[axis]) / 2);

export class Touch {
  // `hands` has bodyOf(figure), send(request), drop(to), tap(event, figure, at) and point(at).
  constructor(map, hands) {
    Object.assign(this, { map, hands, fingers: new Map(), press: null, grip: null });
    const on = (name, run) => map.canvas.addEventListener(name, run, { passive: false });
    on("pointerdown", (event) => this.down(event));
    on("pointermove", (event) => this.move(event));
    on("pointerup", (event) => this.up(event));
    on("pointercancel", () => this.cancel());
    on("wheel", (event) => this.wheel(event));
    // Safari would zoom the whole page, Chrome open a menu, and both click on a button that a tap brings up.
    for (const name of ["gesturestart", "contextmenu", "touchend"]) {
      on(name, (event) => event.cancelable && event.preventDefault());
    }
    document.addEventListener("visibilitychange", () => this.cancel());
  }

  pixel(event) {
    const box = this.map.canvas.getBoundingClientRect();
    return [event.clientX - box.left, event.clientY - box.top];
  }

  down(event) {
    const pixel = this.pixel(event), at = this.map.camera.toWorld(pixel);
    this.map.canvas.setPointerCapture(event.pointerId);
    this.fingers.set(event.pointerId, pixel);
    this.letGo();
    this.regrip();
    if (this.fingers.size > 1) return;
    this.press = { pixel, at, figure: this.map.figureAt(pixel) };
    this.holding = setTimeout(() => {
      // A player who holds their own token is thinking where to go.
      if (this.hands.bodyOf(this.press.figure)) return;
      this.press = null;
      this.hands.point(at);
    }, HOLD_MS);
  }

  spread() {
    const [first, second = first] = this.fingers.values();
    return first && { pixel: between(first, second), width: apart(first, second) };
  }

  regrip() {
    const now = this.spread(), { camera } = this.map;
    this.grip = now && { at: camera.toWorld(now.pixel), width: now.width, zoom: camera.zoom };
  }

  move(event) {
    if (!this.fingers.has(event.pointerId)) return;
    const pixel = this.pixel(event), { map, press, grip } = this;
    this.fingers.set(event.pointerId, pixel);
    if (press) {
      if (apart(pixel, press.pixel) < TREMOR) return;
      this.letGo();
      const body = this.hands.bodyOf(press.figure);
      if (body) {
        map.drag = { body, offset: body.token.at.map((value, axis) => value - press.at[axis]) };
        this.hands.send({ do: "grab" });
      }
    }
    if (map.drag) {
      map.drag.to = map.camera.toWorld(pixel).map((value, axis) => value + map.drag.offset[axis]);
      this.asking ||= setTimeout(() => this.ask(), ASK_EVERY_MS);
    } else {
      const now = this.spread();
      map.camera.hold(grip.at, now.pixel, grip.width ? (grip.zoom * now.width) / grip.width : grip.zoom);
    }
    map.redraw();
  }

  // One question at a time, or a hitch in the network would let them through as a flood.
  ask() {
    const { drag } = this.map;
    this.asking = 0;
    if (!drag || drag.waits || drag.asked === drag.to) return;
    Object.assign(drag, { waits: true, asked: drag.to });
    this.hands.send({ do: "drag", to: drag.to });
  }

  hear(message) {
    const { drag } = this.map;
    if (!drag) return;
    drag[message.kind] = message;
    if (message.kind === "plan") {
      drag.waits = false;
      this.asking ||= setTimeout(() => this.ask(), ASK_EVERY_MS);
    }
    this.map.redraw();
  }

  up(event) {
    if (!this.fingers.delete(event.pointerId)) return;
    const { press } = this, { drag, camera } = this.map;
    this.letGo();
    this.regrip();
    if (drag && apart(drag.to, drag.body.token.at) * camera.zoom >= TREMOR) this.hands.drop(drag.to);
    else if (press) this.hands.tap(event, press.figure, press.at);
  }

  letGo() {
    clearTimeout(this.holding);
    this.press = this.map.drag = null;
    this.map.redraw();
  }

  cancel() {
    this.fingers.clear();
    this.letGo();
  }

  wheel(event) {
    const pixel = this.pixel(event), { camera } = this.map;
    event.preventDefault();
    camera.hold(camera.toWorld(pixel), pixel, camera.zoom * 1.0015 ** -event.deltaY);
    this.map.redraw();
  }
}
