// The referees' queue rings and vibrates when a table calls.

const KEY = "vorhand-bell";
const PITCHES = [988, 784, 988, 784]; // a door bell, low enough for old ears
const NOTE_SECONDS = 0.4;
const SHAKES = [400, 200, 400, 200, 400];
const START_MS = 300; // a browser that allows sound needs a moment to start it

const toggle = /** @type {HTMLInputElement} */ (document.getElementById("bell"));
const queue = document.getElementById("queue");
const calls = () => [...queue.querySelectorAll("[data-call]")].map((call) => call.getAttribute("data-call"));
const known = new Set(calls());
/** @type {AudioContext | undefined} */
let audio;
/** @type {Promise<WakeLockSentinel | void> | undefined} */
let awake;

function ring() {
  navigator.vibrate?.(SHAKES);
  // Notes given to a silenced context would sound at some later tap.
  if (audio.state !== "running") return;
  PITCHES.forEach((frequency, index) => {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const note = new OscillatorNode(audio, { type: "triangle", frequency });
    const loudness = new GainNode(audio);
    loudness.gain.setValueAtTime(1, start).exponentialRampToValueAtTime(0.05, start + NOTE_SECONDS);
    note.connect(loudness).connect(audio.destination);
    note.start(start);
    note.stop(start + NOTE_SECONDS);
  });
}

function askForTap() {
  const mayShake = !navigator.vibrate || navigator.userActivation?.hasBeenActive !== false;
  document.getElementById("bell-tap").hidden = !toggle.checked || (audio.state === "running" && mayShake);
}

/** Resolves once the browser allows sound, which on a fresh page may take a tap. */
function allowSound() {
  // Or an iPhone that is set to silent, and cannot vibrate for a page, would give no sign at all.
  if ("audioSession" in navigator) Object.assign(navigator.audioSession, { type: "playback" });
  audio ??= Object.assign(new AudioContext(), { onstatechange: askForTap });
  return audio.resume().catch(() => {});
}

/** Also on coming back: a hidden page loses its hold on the screen, and on an iPhone its sound. */
function followSwitch() {
  queue.toggleAttribute("data-also-hidden", toggle.checked);
  document.getElementById("bell-limit").hidden = !toggle.checked;
  awake?.then((lock) => {
    if (lock) lock.release();
  });
  // Only a secure origin has it.
  awake = toggle.checked ? navigator.wakeLock?.request("screen").catch(() => {}) : undefined;
  if (toggle.checked) allowSound();
  else audio?.suspend();
  setTimeout(askForTap, START_MS);
}

toggle.addEventListener("change", () => {
  followSwitch();
  if (toggle.checked) allowSound().then(ring); // so that he can set the volume
  try {
    localStorage.setItem(KEY, toggle.checked ? "on" : "off");
  } catch {
    // Storage is forbidden, so the switch holds for this page only.
  }
});

document.addEventListener("click", () => toggle.checked && allowSound().then(askForTap));
document.addEventListener("visibilitychange", () => document.hidden || followSwitch());

queue.addEventListener("htmx:afterSwap", () => {
  const fresh = calls().filter((call) => !known.has(call));
  for (const call of fresh) known.add(call);
  if (fresh.length && toggle.checked) ring();
});

try {
  toggle.checked = localStorage.getItem(KEY) === "on";
} catch {
  toggle.checked = false; // storage is forbidden
}
followSwitch();
