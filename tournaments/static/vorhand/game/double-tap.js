// A key that saves moves things on the screen, so the second half of a double tap could land on another key.

const MOMENT = 350;
const FINGER = 30;

/** @type {MouseEvent | null} */
let savingTap = null;

/** @param {MouseEvent} event */
const isSecondHalf = ({ detail, timeStamp, screenX, screenY }) =>
  savingTap &&
  detail > 0 && // a keyboard's click has no place
  timeStamp - savingTap.timeStamp < MOMENT &&
  Math.hypot(screenX - savingTap.screenX, screenY - savingTap.screenY) < FINGER;

/** @param {MouseEvent} event */
export function swallowSecondTap(event) {
  if (isSecondHalf(event)) {
    event.stopPropagation();
    event.preventDefault();
  } else savingTap = /** @type {Element} */ (event.target).closest(".saves") && event;
}
