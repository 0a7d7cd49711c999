// At the prize table, the key for the next name appears just where the last one was.

import { swallowSecondTap } from "./game/double-tap.js";

addEventListener("click", swallowSecondTap, true);
// A key that is held down would run through the names.
addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());
