// The drawer holds one thing at a time: a question, an area being aimed, a target, the log, the sheet, or the seats to pick from.

import { button, byId, face, fill, health, looks, make, marks, named } from "./dom.js";
import { figureButton } from "./panels.js";

const UNFOLDED = true; // a choice that is no weapon's key
const AT_THE_END = 24; // pixels

export function chosenBlast({ state: { you }, opened, choice }) {
  const isAiming = you?.target?.id === opened && !you.question;
  return isAiming ? you.target.weapons.find((each) => each.key === choice && each.blast && each.usable) : undefined;
}

export function showDrawer(page) {
  const { table, you, wish, taken } = page.state, drawer = byId("drawer"), blast = chosenBlast(page);
  drawer.dataset.about = [you?.question?.id ?? page.opened, you?.id, (page.aim ?? blast?.blast)?.caught];
  const target = table?.figures.find((each) => each.id === page.opened);
  const show = (kind, facts, build) => {
    const subject = String([kind, page.opened]);
    if (drawer.dataset.subject !== subject) drawer.scrollTop = 0;
    drawer.dataset.subject = subject;
    drawer.className = kind;
    drawer.hidden = !kind;
    return fill(drawer, [kind, facts], build);
  };
  if (you?.question) {
    show("question", [you.question, page.choice], () => question(page, you.question));
  } else if (page.aim) {
    show("aim", { ...page.aim, outlines: null, at: Boolean(page.aim.at) }, () => confirmArea(page, page.aim));
  } else if (table && page.opened === "log") {
    const isOpen = drawer.className === "log", wasAtEnd = drawer.scrollHeight - drawer.scrollTop - drawer.clientHeight < AT_THE_END;
    const build = () => [head(page, make("h2", "grow", page.words.log)), ...page.log.list()];
    if (show("log", [page.log.lines, page.log.unread], build) && (!isOpen || wasAtEnd)) scrollToNews(drawer, !isOpen);
  } else if (table && page.opened === "seats") {
    const party = table.figures.filter((each) => each.side === "party");
    show("seats", [party.map(looks), wish, taken, you?.hero, page.seatNews], () => seats(page, party));
  } else if (blast) {
    show("blast", [target.id, blast], () => confirmBlast(page, target, blast));
  } else if (target && target !== page.me) {
    const options = you?.target?.id === target.id ? you.target : null;
    show("target", [looks(target), options, page.choice], () => onTarget(page, target, options));
  } else if (you) {
    // Sideways there is room for the sheet all the time.
    show(target ? "sheet" : "resting", [you.sheet, you.stairs, you.torch, you.actions, you.spends, you.lifts, looks(page.me)], () => sheet(page, you, Boolean(target)));
  } else {
    show("", null, () => []);
  }
}

// The log opens at its first new line, and then follows its end.
function scrollToNews(drawer, toFirst) {
  const first = toFirst && drawer.querySelector("h3");
  drawer.scrollTop = first ? first.offsetTop - drawer.firstChild.offsetHeight - AT_THE_END : drawer.scrollHeight;
}

function head(page, ...children) {
  const close = button("close", () => page.open(null), "×");
  close.setAttribute("aria-label", page.words.close);
  return make("div", "line", ...children, close);
}

const portrait = (figure) => [face(figure), make("div", "grow", named("h2", "", figure.name), health(figure), marks(figure))];

function seats(page, party) {
  const { words } = page, { wish, taken, you } = page.state;
  const seat = (figure) => {
    const note = figure.id !== you?.hero && taken.includes(figure.id) && make("small", "", words.taken);
    const pressed = () => (figure.id === you?.hero ? page.open(null) : page.link.send({ do: "sit", creature: figure.id }));
    const made = figureButton({ ...figure, acting: false, next: false }, pressed, note);
    made.classList.toggle("chosen", figure.id === wish);
    return made;
  };
  return [
    head(page, make("div", "grow", make("h2", "", words.who), wish && make("small", "accent", words.asked))),
    !wish && page.seatNews && make("b", "bad", words[page.seatNews]),
    party.length ? make("div", "pairs", party.map(seat)) : make("small", "", words.nobody),
    ...page.otherLanguages.map(([code, { language }]) => Object.assign(button("plain", () => page.speak(code), language), { lang: code })),
  ];
}

function option({ name, summary, note, dice, left, usable }, pressed) {
  const text = make("span", "grow", name, summary && make("small", "", summary), note && make("small", "why", note));
  const made = button("option line", pressed, text, make("span", "odds", usable && make("span", "accent", dice), left && make("small", "", left)));
  made.disabled = !usable;
  return made;
}

// An area is aimed before it is used, starting from the target if there is one.
function actionOption(page, action, target) {
  const use = () => page.act({ do: "use", action: action.key, target: target?.id });
  const aim = () => page.startAim(action.key, page.map.figures.find((each) => each.id === target?.id)?.token.at);
  return option(action, action.aimed ? aim : use);
}

function onTarget(page, target, options) {
  if (!options) return [head(page, portrait(target))];
  const { words } = page, act = (command) => page.act({ ...command, target: target.id });
  const weapons = options.weapons.map(({ key, distance, blast, ...shown }) =>
    option({ ...shown, summary: blast?.size }, () => (blast ? page.choose(key) : act({ do: "attack", weapon: key, distance }))),
  );
  const actions = options.actions.map((each) => actionOption(page, each, target));
  const folded = weapons.length > 0 && button("quiet", () => page.choose(UNFOLDED), words.attack_friend);
  return [
    head(page, portrait(target)),
    options.plays && button("primary", () => page.link.send({ do: "pick", creature: target.id }), options.plays),
    options.mounts && button("primary", () => act({ do: "mount" }), words.mount),
    // What can be done now comes first, so that no spell hides under weapons that do not reach.
    options.friend ? actions : [...weapons, ...actions].sort((a, b) => a.disabled - b.disabled),
    options.friend && (page.choice ? [make("h3", "", words.weapons), ...weapons] : folded),
  ];
}

function confirmArea(page, { key, name, summary, dice, left, note, usable, at, moves, harms, names, friends }) {
  const { words } = page;
  const use = button("primary", () => page.act({ do: "use", action: key, at: page.aim.at }), words.use, dice && make("small", "", dice));
  use.disabled = !usable;
  const told = [
    note && make("b", "accent", note),
    friends && make("b", harms ? "bad" : "", friends),
    names && make("b", "", names),
    moves && !at && make("b", "accent", words.aim),
  ];
  return [
    make("div", "", make("div", "line", make("h2", "grow short", name), make("small", "fixed", left)), make("small", "", summary)),
    make("div", "caught", told),
    make("div", "pairs", button("", () => page.endAim(), words.cancel), use),
  ];
}

function confirmBlast(page, target, { key, name, dice, note, blast }) {
  const attack = () => page.act({ do: "attack", weapon: key, target: target.id });
  return [
    head(page, make("div", "grow", make("h2", "short", name), make("small", "", blast.size), note && make("small", "", note))),
    make("b", "", blast.names),
    blast.friends && make("b", "bad", blast.friends),
    make("div", "pairs", button("", () => page.choose(null), page.words.back), button("primary", attack, page.words.attack, make("small", "", dice))),
  ];
}

function sheet(page, { sheet: { tiles, supplies, lists }, actions, spends, torch, lifts, stairs }, isOpened) {
  const { me, words } = page;
  const action = (allowed, verb) => allowed && button("", () => page.act({ do: verb }), words[verb]);
  const row = (wide) => ([name, value]) => make("div", "line", make("span", wide ? "" : "grow", name), make(wide ? "small" : "b", wide ? "grow" : "fixed", value));
  return [
    isOpened && head(page, portrait(me)),
    make("div", "tiles", tiles.map(([name, value]) => make("div", "", make("b", "", value), make("small", "", name)))),
    supplies.length > 0 && make("div", "rows", supplies.map(row(false))),
    lifts.length > 0 && make("div", "pairs", lifts.map(([name, height]) => button("", () => page.act({ do: "set_height", height }), name))),
    stairs && button("", () => page.act({ do: "stairs" }), stairs),
    action(me.rides, "dismount"),
    action(me.holds.length, "release"),
    !!torch && button("", () => page.act({ do: "torch", lit: torch.lit }), torch.text),
    (actions.length > 0 || spends) && make("h3", "", words.actions),
    actions.map((each) => actionOption(page, each)),
    spends && button("", () => page.act({ do: "spend_action" }), spends),
    ...lists.map(({ title, rows, wide }) => [make("h3", "", title), make("div", wide ? "rows wide" : "rows", rows.map(row(wide)))]),
    isOpened && button("", () => page.open("seats"), words.change),
  ];
}

function question(page, { id, title, about, wants, best, choices }) {
  const { words } = page;
  const chosen = choices.find((each) => each.key === page.choice) ?? choices.find((each) => each.key === best);
  const answer = (key, successes = null) => page.act({ do: "answer", question: id, defence: key || null, successes });
  const choice = ({ key, name, dice, numbers }) => {
    const pressed = () => (numbers ? page.choose(key) : answer(key));
    const lit = key !== chosen.key ? "" : numbers ? "chosen" : "primary";
    return button(lit, pressed, name, make("small", "", dice));
  };
  const lines = [
    make("div", "", make("small", "", about), make("h2", "", title)),
    chosen.key && make("div", "choices", choices.map(choice)),
  ];
  if (!chosen.numbers) return lines;
  const numbers = chosen.numbers.map((count) => button("", () => answer(chosen.key, count), count));
  const typed = Object.assign(make("input", "grow"), { inputMode: "numeric", maxLength: 3, placeholder: words.more });
  const send = () => {
    if (!/^\d+$/.test(typed.value)) return;
    answer(chosen.key, Number(typed.value));
    typed.value = "";
  };
  typed.addEventListener("keydown", (event) => event.key === "Enter" && send());
  return [
    ...lines,
    make("h3", "", wants),
    make("div", numbers.length > 12 ? "numbers many" : "numbers", numbers),
    make("div", "line", chosen.more && [typed, button("fixed", send, words.send)], button("grow", () => answer(chosen.key), words.roll)),
  ];
}
