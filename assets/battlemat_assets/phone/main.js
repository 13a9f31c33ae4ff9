// Wires the page together. It knows no rules: it shows what it is sent, and asks for the rest.

import { Asker } from "./asker.js";
import { button, byId, fill, make } from "./dom.js";
import { chosenBlast, showDrawer } from "./drawer.js";
import { Follower } from "./follower.js";
import { Handout } from "./handout.js";
import { Link } from "./link.js";
import { loadJson } from "./loading.js";
import { Log } from "./log.js";
import { MapView } from "./map.js";
import { keep, recall } from "./memory.js";
import { Notes } from "./notes.js";
import { showBar, showOrder } from "./panels.js";
import { Taps } from "./taps.js";
import { Touch } from "./touch.js";

class Page {
  async start() {
    const all = await loadJson("words.json");
    const wanted = [location.hash.slice(1), ...navigator.languages.map((each) => each.split("-")[0])];
    const language = wanted.find((code) => Object.keys(all).includes(code)) ?? "en";
    this.otherLanguages = Object.entries(all).filter(([code]) => code !== language);
    document.documentElement.lang = language;
    Object.assign(this, { words: all[language], state: {}, opened: null, choice: null, aim: null, hero: recall("hero") });
    byId("map").setAttribute("aria-label", this.words.map);
    byId("empty").textContent = this.words.nothing_shown;
    byId("find").setAttribute("aria-label", this.words.find);
    byId("find").addEventListener("click", () => this.find(true));
    byId("log").addEventListener("click", () => this.open(this.opened === "log" ? null : "log"));
    byId("sending").textContent = this.words.sending;
    this.log = new Log(this.words);
    this.notes = new Notes(this.words, {
      ownToken: () => this.ownToken(),
      tokensOf: (ids) => this.tokensOf(ids),
      shift: (pixels) => this.shift(pixels),
    });
    const taps = new Taps();
    this.handout = new Handout(this.words);
    this.map = new MapView(byId("map"), () => this.notes.place());
    this.follower = new Follower(this.map, () => this.touch.fingers.size > 0);
    this.touch = new Touch(this.map, this.follower, {
      bodyOf: (figure) => this.bodyOf(figure),
      send: (request) => this.link.send(request),
      drop: (to) => this.act({ do: "move", to }),
      tap: (event, figure, at) => taps.take(event) && this.tap(figure, at),
      isAiming: () => Boolean(this.aim?.moves),
      aim: (at) => this.aimer.want({ do: "aim", action: this.aim.key, at }),
      point: (at) => this.link.send({ do: "point", at }),
    });
    this.aimer = new Asker((request) => this.link.send(request));
    this.link = new Link(language, {
      hear: (message) => this.hear(message),
      trouble: (why) => this.veil(why),
      wait: (isWaiting) => taps.wait(isWaiting),
      dropped: () => this.notes.warn(this.words.dropped),
    });
    this.veil("connecting");
  }

  get me() {
    return this.state.table?.figures.find((each) => each.id === this.state.you?.id);
  }

  // Why the player is asked to pick a creature again.
  get seatNews() {
    const { seated, refused, taken } = this.state;
    if (refused) return "refused";
    return !seated && this.hero ? (taken?.includes(this.hero) ? "lost_to_another" : "lost") : null;
  }

  ownToken() {
    return this.tokensOf([this.me?.id])[0] ?? null;
  }

  // In pixels, and without those that are off to a side.
  tokensOf(ids) {
    const { table } = this.state;
    if (!table?.map || !byId("handout").hidden) return [];
    return table.figures.filter((each) => each.token && ids.includes(each.id)).flatMap(({ token }) => {
      const { camera } = this.map, [x, y] = camera.toScreen(token.at), radius = token.radius * camera.zoom;
      return x > -radius && x < camera.size[0] + radius ? [{ y, radius }] : [];
    });
  }

  // Never under a finger, or while the view is on its way.
  shift(pixels) {
    const { camera } = this.map;
    if (this.touch.fingers.size || this.follower.glide) return;
    camera.centre = [camera.centre[0], camera.centre[1] - pixels / camera.zoom];
    this.map.redraw();
  }

  hear(message) {
    if (message.kind === "state") this.follow(message);
    else if (message.kind === "log") this.followLog(message);
    else if (message.kind === "retold") this.tell(message.lines);
    else if (message.kind === "ground") this.map.showGround(message, () => this.frameGround());
    else if (message.kind === "pointing") this.map.point(message);
    else if (message.kind === "aim") this.followAim(message.aim);
    else if (message.kind === "aims") this.map.showAims(message.aims);
    else if (message.kind === "done") this.done(message);
    else if (message.kind === "opened") this.rejoin(message);
    else this.touch.hear(message);
  }

  rejoin({ run }) {
    this.log.rejoin(run);
    this.touch.cancel();
    this.aimer.reset();
    this.map.pointings.clear();
    if (![null, "seats", "log"].includes(this.opened)) this.link.send({ do: "inspect", target: this.opened });
  }

  follow(state) {
    const before = this.state, { table, you } = (this.state = state);
    if (you && you.hero !== this.hero) keep("hero", (this.hero = you.hero));
    if (state.seated !== before.seated || (you && you.id !== before.you?.id)) this.opened = state.seated ? null : "seats";
    if (state.refused && !before.refused) this.opened = "seats";
    if (you?.question?.id !== before.you?.question?.id) this.choice = null;
    if (you?.question && you.question.id !== before.you?.question?.id) this.notes.drop(".told");
    if (table?.moment !== before.table?.moment || !you?.moves || you.id !== before.you?.id) this.map.drag &&= null;
    if (table?.moment !== before.table?.moment) this.notes.drop(".refusal");
    if (table?.moment !== before.table?.moment) this.unfolded = null;
    if (table?.scene !== before.table?.scene) this.notes.drop(".told, .refusal, .warning");
    const isCalled = (you?.turn && !(before.you?.turn && before.you.id === you.id)) || (you?.question && !before.you?.question);
    if (isCalled && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(80);
    this.map.show(table);
    this.handout.show(state.handout);
    this.show();
    this.frame();
    this.follower.follow(before, state, isCalled);
  }

  followLog(message) {
    const fresh = this.log.follow(message);
    this.notes.keepOnly(message.lines);
    this.show();
    if (byId("drawer").className !== "log") this.tell(fresh);
  }

  // The view stays with a player who is choosing something.
  tell(lines) {
    const { you } = this.state;
    if (!this.aim && !this.opened && !you?.question) this.follower.watch(lines.flatMap((each) => each.about).reverse());
    this.notes.tell(lines, you?.id);
  }

  followAim(aim) {
    if (aim) this.aimer.answered();
    else this.aimer.reset();
    const isNew = aim?.key !== this.aim?.key;
    this.aim = aim;
    this.show();
    if (isNew && aim) this.follower.aim(aim);
  }

  startAim(action, at) {
    this.link.send({ do: "aim", action, at });
  }

  endAim() {
    this.link.send({ do: "aim", action: null });
    this.followAim(null);
  }

  done(message) {
    const { command } = message;
    if (message.refusal) return this.notes.refuse(message, () => this.act({ ...command, haste: true }));
    // What comes of one's own command is no news, and nor is what came before the end of one's turn.
    if (command.do === "end_turn") this.log.markRead(this.logThen.last);
    else if (!this.logThen.unread) this.log.markRead();
    if (command.target || ["use", "spend_action"].includes(command.do)) this.open(null);
    else this.show();
    if (message.warning) this.notes.warn(message.warning);
  }

  show() {
    const { table } = this.state;
    byId("empty").hidden = Boolean(table);
    byId("map").hidden = byId("find").hidden = !table?.map;
    byId("log").hidden = !table || Boolean(this.aim);
    this.log.showButton(this.opened === "log");
    showOrder(this);
    showBar(this);
    showDrawer(this);
    this.map.aim = this.aim;
    const weapon = this.aim ? undefined : chosenBlast(this);
    this.map.aimAt(this.aim ? null : this.opened, weapon?.blast);
    this.shareBlast(weapon);
    this.map.redraw();
  }

  // The server ends an aim with the turn and when the table is locked, so after those it is sent again.
  shareBlast(weapon) {
    const key = weapon && String([weapon.key, this.opened, this.state.table.moment, this.state.you.acts]);
    if (key === this.sharedBlast) return;
    this.sharedBlast = key;
    this.link.send({ do: "aim_blast", weapon: weapon?.key ?? null, target: weapon ? this.opened : null });
  }

  veil(why) {
    byId("veil").hidden = !why;
    fill(byId("veil"), why, () => [
      make("p", "", this.words[why]),
      why === "replaced" && button("primary", () => this.link.open(), this.words.play_here),
    ]);
  }

  // A new battle or a new seat starts the view afresh.
  frame() {
    const key = `${this.state.table?.scene} ${Boolean(this.me?.token) && this.me.id}`;
    if (this.state.table && key !== this.framed && this.find(false)) this.framed = key;
  }

  // Until the ground has come, the map's edges are not known.
  frameGround() {
    this.frame();
    if (this.grounded !== this.map.scene) this.follower.keepOnMap();
    this.grounded = this.map.scene;
  }

  find(orAll) {
    const { camera, ground, scene } = this.map, at = this.me?.token?.at;
    this.follower.stop();
    this.map.resize();
    if (at && !(orAll && camera.isVisiting(at))) camera.visit(at);
    else if (ground?.scene === scene) camera.fit(ground.box);
    else return false;
    this.map.redraw();
    return true;
  }

  // What moves when this figure is dragged: a rider and the mount go as one.
  bodyOf(figure) {
    const { me } = this;
    if (!figure || this.aim || !this.state.you?.moves || ![me.id, me.rides].includes(figure.id)) return null;
    return this.map.figures.find((each) => each.id === (me.rides ?? me.id));
  }

  tap(figure, at) {
    if (this.aim) return;
    const door = this.map.doorAt(at, this.state.you?.doors ?? [], figure);
    if (figure && !door) this.inspect(figure.id);
    else if (this.opened) this.open(null);
    else if (this.state.you) this.act({ do: "door", at: door?.at ?? at, open: !door?.open });
  }

  inspect(id) {
    // While an area is aimed, a creature in the turn order is a place to aim at.
    const at = this.map.figures.find((each) => each.id === id)?.token.at;
    if (this.aim) return at && this.startAim(this.aim.key, at);
    if (id === this.opened) return this.open(null);
    this.follower.stop();
    this.link.send({ do: "inspect", target: id === this.me?.id ? null : id });
    this.open(id);
  }

  open(what) {
    if (this.state.you?.target && [null, "seats", "log"].includes(what)) this.link.send({ do: "inspect", target: null });
    if (this.opened === "log") this.log.markRead();
    if (what === "log") this.notes.drop(".told");
    this.opened = what;
    if (!this.state.you?.question) this.choice = null;
    this.show();
  }

  // The members of a group in the turn order, or with null, of none.
  unfold(id) {
    this.unfolded = id;
    this.show();
  }

  // In the address, so that it outlives a reload where the browser keeps nothing.
  speak(code) {
    location.replace(`#${code}`);
    location.reload();
  }

  // A defence that waits for its successes, a blast that waits to be confirmed, or weapons against a friend.
  choose(key) {
    this.choice = key;
    this.show();
  }

  act(command) {
    this.notes.drop(".refusal, .warning");
    if (!this.link.pending) this.logThen = { last: this.log.last, unread: this.log.unread };
    this.link.act({ moment: this.state.table.moment, playing: this.state.you?.id, ...command });
  }
}

export const page = new Page();
page.start();
