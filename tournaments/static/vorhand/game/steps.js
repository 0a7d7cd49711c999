// A form's state, kept in the tab's history: a reload finds it again, and Back steps back one question.

/**
 * A state that was kept for other `given` facts is dropped: the server's have changed since.
 * @param {string} given @param {FormState} first @param {() => void} draw
 */
export function steps(given, first, draw) {
  const recalled = () => (history.state?.keys?.given === given ? history.state.keys.state : first);
  const entry = () => ({ ...history.state, keys: { given, state: self.state } });
  /** @type {Partial<FormState> | null} */
  let brought = null;

  const self = {
    /** @type {FormState} */
    state: recalled(),
    keep: () => history.replaceState(entry(), ""),
    /** @param {Partial<FormState>} changes */
    change(changes) {
      self.state = { ...self.state, ...changes };
      self.keep();
      draw();
    },
    /** @param {Partial<FormState>} changes */
    forward(changes) {
      self.keep();
      self.state = { ...self.state, ...changes, depth: self.state.depth + 1 };
      history.pushState(entry(), "");
      draw();
    },
    /**
     * Back to where the questions began, so that Back then leaves the page.
     * @param {Partial<FormState>} changes
     */
    unwind(changes) {
      if (!self.state.depth) return self.change(changes);
      if (!brought) history.go(-self.state.depth);
      brought = changes;
    },
  };
  addEventListener("popstate", () => {
    if (!history.state?.keys) return self.keep(); // a link within the page
    self.change({ ...recalled(), typed: self.state.typed, ...brought });
    brought = null;
  });
  return self;
}
