// Calling the referee. The key only asks, so that a second tap cannot open a case about a game that is not yet dealt.
import { answers, button, para, say } from "../game/dom.js";
import { closingButton, show } from "./dialog.js";
import { numbered } from "./notices.js";
import { outlook } from "./outlook.js";
import { turn } from "./pad.js";
import { kept } from "./store.js";

/** @typedef {(game?: Game) => void} Call without a game, it is about the deal in hand */

/** @param {Call} call */
export function callAboutEarlier(call) {
  const games = outlook(kept()).games.reverse();
  show(say("whichGame"), answers(games.map((game) => closingButton(numbered(game), () => call(game)))));
}

/** @param {Call} call @param {Turn} deal @param {() => unknown} [back] */
function callAbout(call, deal, back) {
  show(say("disputeIn", deal), answers([closingButton(say("entry_call"), call, "primary")]), { back });
}

/** @param {Call} call */
export function askToCall(call) {
  const deal = turn();
  if (!deal) return callAboutEarlier(call);
  const unanswered = outlook(kept()).games.filter(({ disputed }) => disputed);
  if (!unanswered.length) return callAbout(call, deal);
  const numbers = unanswered.map(({ number }) => number).join(", ");
  const choices = [
    closingButton(say("weWait"), () => {}, "primary"),
    button(say("aboutNew", deal), () => callAbout(call, deal, () => askToCall(call))),
  ];
  show(say("alreadyCalled", { numbers }), [para(say("isNewGame")), answers(choices)]);
}
