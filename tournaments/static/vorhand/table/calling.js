// Calling the referee. The key only asks, so that a second tap cannot open a case about a game that is not yet dealt.
import { announced } from "../game/choice.js";
import { $, answers, button, el, para, say } from "../game/dom.js";
import { tables } from "../game/keys.js";
import { saidOf } from "./bock.js";
import { closingButton, show } from "./dialog.js";
import { link } from "./link.js";
import { numbered } from "./notices.js";
import { outlook } from "./outlook.js";
import { pad, turn } from "./pad.js";
import { roundFacts } from "./round.js";
import { kept } from "./store.js";

/** @typedef {(told: GuideAnswers, game?: Game, at?: Turn) => void} Call without a game, it is about a deal */

/**
 * The keys that are pressed answer the guide's questions about the game and its round.
 * @returns {GuideAnswers}
 */
function pressed() {
  const { declarer, game } = pad.choice;
  const contract = { ...(game && announced(tables, pad.choice)), ...roundFacts(turn()) };
  return {
    ...(declarer && { plays: String(declarer) }),
    ...((game || saidOf(kept(), turn())) && { contract: JSON.stringify(contract) }),
  };
}

/** @param {Call} call */
const earlierKey = (call) => outlook(kept()).games.length && button(say("aboutEarlier"), () => askAboutEarlier(call));

/** @param {Call} call @param {Game} [game] @param {() => unknown} [back] */
function offerCall(call, game, back) {
  const { number } = game ?? turn();
  const told = game ? {} : pressed();
  const href = `${$("table").dataset.guide.replace(/\d+\/$/, `${number}/`)}?${new URLSearchParams(told)}`;
  const guide = link.online && el("a", { href, className: "button" }, say("lookFirst"));
  const calling = closingButton(say("entry_call"), () => call(told, game), "primary");
  show(say("disputeIn", { number }), answers([calling, guide, !game && earlierKey(call)]), { back });
}

/** @param {(game: Game) => unknown} chosen */
export function askWhichGame(chosen) {
  const games = outlook(kept()).games.reverse();
  show(say("whichGame"), answers(games.map((game) => button(numbered(game), () => chosen(game)))));
}

/** @param {Call} call @returns {unknown} */
const askAboutEarlier = (call) => askWhichGame((game) => offerCall(call, game, () => askAboutEarlier(call)));

/** @param {Call} call @returns {unknown} */
export function askToCall(call) {
  const deal = turn();
  if (!deal) return askAboutEarlier(call);
  const unanswered = outlook(kept()).games.filter(({ disputed }) => disputed);
  if (!unanswered.length) return offerCall(call);
  const numbers = unanswered.map(({ number }) => number).join(", ");
  const choices = [
    closingButton(say("weWait"), () => {}, "primary"),
    button(say("aboutNew", deal), () => offerCall(call, undefined, () => askToCall(call))),
    earlierKey(call),
  ];
  show(say("alreadyCalled", { numbers }), [para(say("isNewGame")), answers(choices)]);
}
