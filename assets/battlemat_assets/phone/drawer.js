// The drawer holds one thing at a time: a question, a target, the sheet, or the seats to pick from.

import { button, byId, face, fill, health, looks, make, marks } from "./dom.js";
import { figureButton } from "./panels.js";

export function chosenBlast({ state: { you }, opened, choice }) {
  const isAiming = you?.target?.id === opened && !you.question;
  return isAiming ? you.target.weapons.find((each) => each.key === choice && each.blast && each.usable) : undefined;
}

export function showDrawer(page) {
  const { table, you, wish, taken } = page.state, drawer = byId("drawer"), blast = chosenBlast(page);
  drawer.dataset.about = [you?.question?.id ?? page.opened, blast?.blast.caught];
  const target = table?.figures.find((each) => each.id === page.opened);
  const show = (kind, facts, build) => {
    drawer.className = kind;
    drawer.hidden = !kind;
    fill(drawer, [kind, facts], build);
  };
  if (you?.question) {
    show("question", [you.question, page.choice], () => question(page, you.question));
  } else if (table && page.opened === "seats") {
    const party = table.figures.filter((each) => each.side === "party");
    show("seats", [party.map(looks), wish, taken, you?.id], () => seats(page, party));
  } else if (blast) {
    show("blast", [target.id, blast], () => confirmBlast(page, target, blast));
  } else if (target && target !== page.me) {
    const options = you?.target?.id === target.id ? you.target : null;
    show("target", [looks(target), options], () => aim(page, target, options));
  } else if (you) {
    // Sideways there is room for the sheet all the time.
    show(target ? "sheet" : "resting", [you.sheet, looks(page.me)], () => sheet(page, you.sheet, Boolean(target)));
  } else {
    show("", null, () => []);
  }
}

function head(page, ...children) {
  const close = button("close", () => page.open(null), "×");
  close.setAttribute("aria-label", page.words.close);
  return make("div", "line", ...children, close);
}

const portrait = (figure) => [face(figure), make("div", "grow", make("h2", "short", figure.name), health(figure), marks(figure))];

function seats(page, party) {
  const { words } = page, { wish, taken, you } = page.state;
  const seat = (figure) => {
    const note = figure.id !== you?.id && taken.includes(figure.id) && make("small", "", words.taken);
    const pressed = () => (figure.id === you?.id ? page.open(null) : page.link.send({ do: "sit", creature: figure.id }));
    const made = figureButton({ ...figure, acting: false }, pressed, note);
    made.classList.toggle("chosen", figure.id === wish);
    return made;
  };
  return [
    head(page, make("div", "grow", make("h2", "", words.who), wish && make("small", "accent", words.asked))),
    party.length ? make("div", "pairs", party.map(seat)) : make("small", "", words.nobody),
    ...page.otherLanguages.map(([code, { language }]) => Object.assign(button("plain", () => page.speak(code), language), { lang: code })),
  ];
}

function aim(page, target, options) {
  const act = (command) => page.act({ ...command, target: target.id });
  const weapon = ({ key, distance, name, dice, note, usable, blast }) => {
    const text = make("span", "grow", name, blast && make("small", "", blast.size), note && make("small", "", note));
    const pressed = () => (blast ? page.choose(key) : act({ do: "attack", weapon: key, distance }));
    const made = button("option line", pressed, text, usable && make("span", "accent fixed", dice));
    made.disabled = !usable;
    return made;
  };
  return [
    head(page, portrait(target)),
    options?.mounts && button("primary", () => act({ do: "mount" }), page.words.mount),
    options?.weapons.map(weapon),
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

function sheet(page, { tiles, lists }, isOpened) {
  const { me, words } = page;
  const action = (allowed, verb) => allowed && button("", () => page.act({ do: verb }), words[verb]);
  const row = (wide) => ([name, value]) => make("div", "line", make("span", "grow short", name), make(wide ? "small" : "b", "fixed", value));
  return [
    isOpened && head(page, portrait(me)),
    make("div", "tiles", tiles.map(([name, value]) => make("div", "", make("b", "", value), make("small", "short", name)))),
    action(me.rides, "dismount"),
    action(me.holds.length, "release"),
    ...lists.map(({ title, rows, wide }) => [make("h3", "", title), make("div", wide ? "rows wide" : "rows", rows.map(row(wide)))]),
    isOpened && button("", () => page.open("seats"), words.change),
  ];
}

function question(page, { id, title, about, best, choices }) {
  const { words } = page;
  const chosen = choices.find((each) => each.key === page.choice) ?? choices.find((each) => each.key === best);
  const answer = (key, successes = null) => page.act({ do: "answer", question: id, defence: key || null, successes });
  const choice = ({ key, name, dice, most }) => {
    const pressed = () => (most === null ? answer(key) : page.choose(key));
    const lit = key !== chosen.key ? "" : most === null ? "primary" : "chosen";
    return button(lit, pressed, name, make("small", "", dice));
  };
  const lines = [
    make("div", "", make("small", "", about), make("h2", "", title)),
    chosen.key && make("div", "choices", choices.map(choice)),
  ];
  if (chosen.most === null) return lines;
  const numbers = Array.from({ length: chosen.most + 1 }, (_, count) => button("", () => answer(chosen.key, count), count));
  const typed = Object.assign(make("input", "grow"), { inputMode: "numeric", maxLength: 3, placeholder: words.more });
  const send = () => {
    if (!/^\d+$/.test(typed.value)) return;
    answer(chosen.key, Number(typed.value));
    typed.value = "";
  };
  typed.addEventListener("keydown", (event) => event.key === "Enter" && send());
  return [
    ...lines,
    make("h3", "", words.successes),
    make("div", "numbers", numbers),
    make("div", "line", chosen.more && [typed, button("fixed", send, words.send)], button("grow", () => answer(chosen.key), words.roll)),
  ];
}
