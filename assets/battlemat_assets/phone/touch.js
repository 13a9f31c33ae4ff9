// Fingers on the map: one pans, taps, points, aims an area or drags the player's token, and two pinch.

import { Asker } from "./asker.js";
import { apart } from "./map.js";

const TREMOR = 9; // pixels that a tap may wander
const HOLD_MS = 500;

const between = (a, b) => a.map((value, axis) => (value + b[axis]) / 2);

export class Touch {
  // `hands` has bodyOf(figure), send(request), drop(to), tap(event, figure, at), isAiming(), aim(at) and point(at).
  constructor(map, follower, hands) {
    Object.assign(this, { map, follower, hands, fingers: new Map(), press: null, grip: null, aims: false, asker: new Asker(hands.send) });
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
    this.follower.stop();
    this.letGo();
    this.regrip();
    if (this.fingers.size > 1) return;
    this.press = { pixel, at, figure: this.map.figureAt(pixel) };
    if (this.hands.isAiming()) return;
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
      this.aims = this.hands.isAiming();
      const body = this.hands.bodyOf(press.figure);
      if (body) {
        map.drag = { body, offset: body.token.at.map((value, axis) => value - press.at[axis]) };
        this.hands.send({ do: "grab" });
      }
    }
    if (this.aims) {
      if (this.hands.isAiming()) this.hands.aim(map.camera.toWorld(pixel));
    } else if (map.drag) {
      map.drag.to = map.camera.toWorld(pixel).map((value, axis) => value + map.drag.offset[axis]);
      this.asker.want({ do: "drag", to: map.drag.to });
    } else {
      const now = this.spread();
      map.camera.hold(grip.at, now.pixel, grip.width ? (grip.zoom * now.width) / grip.width : grip.zoom);
      this.follower.steered(grip.width > 0);
    }
    map.redraw();
  }

  hear(message) {
    const { drag } = this.map;
    if (!drag) return;
    drag[message.kind] = message;
    if (message.kind === "plan") this.asker.answered();
    this.map.redraw();
  }

  up(event) {
    if (!this.fingers.delete(event.pointerId)) return;
    const { press } = this, { drag, camera } = this.map;
    this.letGo();
    this.regrip();
    if (drag && apart(drag.to, drag.body.token.at) * camera.zoom >= TREMOR) this.hands.drop(drag.to);
    else if (press && this.hands.isAiming()) this.hands.aim(press.at);
    else if (press) this.hands.tap(event, press.figure, press.at);
    this.follower.resume();
  }

  letGo() {
    clearTimeout(this.holding);
    this.press = this.map.drag = null;
    this.aims = false;
    this.asker.reset();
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
    this.follower.steered(true);
    this.map.redraw();
  }
}
