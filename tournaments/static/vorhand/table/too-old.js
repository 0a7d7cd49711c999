// Not a module and in old syntax, as it has to run where nothing else does.
// Of all that the page needs, <dialog> came last to Safari and Firefox, and `at` to Chrome.
if (!(window.HTMLDialogElement && "at" in Array.prototype)) {
  document.getElementById("too-old").removeAttribute("hidden");
}
