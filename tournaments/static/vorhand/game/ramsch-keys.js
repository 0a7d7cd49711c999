// A Ramsch on one screen: who, how many points, and what doubles it.
import { inRound } from "./choice.js";
import { button, el, fill, para, say, signed } from "./dom.js";
import { lacking, ramschFacts, ramschOf, ramschScore, rangeOf, withDigit } from "./ramsch.js";

const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0];

/** @param {string} className @param {string} label @param {Child[]} keys */
function group(className, label, keys) {
  const row = el("div", { className: `keys ${className}` }, keys);
  row.setAttribute("role", "group");
  row.setAttribute("aria-label", label);
  return row;
}

/** @param {Ramsch} ramsch @param {Walk} walk @param {(changes: Partial<Ramsch>) => void} change */
function keysOf({ seats, points, pushes, jungfrau, durchmarsch }, { tables, hands }, change) {
  /** @param {string} text @param {Partial<Ramsch>} changes @param {boolean} [pressed] */
  const key = (text, changes, pressed, disabled = false) => {
    const element = button(text, () => change(changes));
    if (pressed !== undefined) element.setAttribute("aria-pressed", String(pressed));
    return Object.assign(element, { disabled });
  };
  const names = hands.map(([seat, name]) => {
    const others = seats.filter((each) => each !== seat);
    return key(name, { seats: seats.includes(seat) ? others : [...others, seat] }, seats.includes(seat));
  });
  const who = group("who", tables.nodes.ramsch.text, names);
  if (tables.ramsch.rewards) return [who];
  const count = el("output", {}, points && !durchmarsch ? String(points) : "");
  const erase = key(say("erase"), { points: 0 }, undefined, durchmarsch);
  const digits = DIGITS.map((each) => key(String(each), { points: withDigit(points, each) }, undefined, durchmarsch));
  const times = [...tables.ramsch.pushes.keys()]
    .slice(1)
    .map((each) => key(`${each}×`, { pushes: each === pushes ? 0 : each }, each === pushes));
  return [
    who,
    group("count", say("points"), [el("span", {}, say("points")), count, erase]),
    group("digits", say("points"), digits),
    group("pushes", say("pushes"), [el("span", {}, say("pushes")), ...times]),
    el(
      "div",
      { className: "keys" },
      key(say("jungfrau"), { jungfrau: !jungfrau, durchmarsch: false }, jungfrau),
      key(say("durchmarsch"), { durchmarsch: !durchmarsch, jungfrau: false }, durchmarsch),
    ),
  ];
}

/** @param {Walk} walk @param {Ramsch} ramsch @param {number} score */
function status({ tables, choice, hands }, ramsch, score) {
  const problem = lacking(tables.ramsch, ramsch);
  if (problem === "ramschWho") return para(say(problem));
  if (problem) {
    const [least, most] = rangeOf(tables.ramsch, ramsch) ?? [];
    const isUnfinished = problem === "ramschRange" && ramsch.points * 10 <= most;
    return para(say(problem, { least, most }), isUnfinished ? "" : "minus");
  }
  const names = hands.filter(([seat]) => ramsch.seats.includes(seat)).map(([, name]) => name);
  const result = say(names.length > 1 ? "ramschEach" : "ramschOne", { names: names.join(", "), score: signed(score) });
  return para(choice.bock ? `${result} (${say("bock")})` : result);
}

/**
 * What has been tapped stays in `typed`, like the numbers of other questions.
 * @param {Walk} walk @param {Facts} typed @param {(facts: Facts) => unknown} give
 */
export function ramschKeys(walk, typed, give) {
  const { tables, choice } = walk;
  typed.ramsch ??= ramschOf(typed);
  const ramsch = /** @type {Ramsch} */ (typed.ramsch);
  ramsch.seats = ramsch.seats.filter((seat) => walk.hands.some(([each]) => each === seat));
  const [keys, said] = [el("div", { className: "ramsch" }), el("div", { id: "ramsch-status" })];
  said.setAttribute("role", "status");
  const onward = button("", () => give(ramschFacts(tables.ramsch, ramsch)), "primary saves");
  /** @param {Partial<Ramsch>} changes */
  function change(changes) {
    Object.assign(ramsch, changes);
    const score = ramschScore(tables, { ...ramschFacts(tables.ramsch, ramsch), ...inRound(choice) });
    fill(keys, keysOf(ramsch, walk, change));
    fill(said, status(walk, ramsch, score));
    onward.disabled = Boolean(lacking(tables.ramsch, ramsch));
    onward.textContent = say(walk.saves ? "save" : "next");
    keys.dispatchEvent(new Event("input", { bubbles: true }));
  }
  change({});
  return { body: [keys, said], onward };
}
