// The import pages keep the chosen file in the form. A browser will not send it again once it has changed on disk.

/** @type {HTMLInputElement} */
const picker = document.querySelector("input[type=file]");

picker.addEventListener("click", () => (picker.value = ""));

picker.addEventListener("change", () => {
  const tooLarge = picker.files[0]?.size > Number(picker.dataset.limit);
  picker.setCustomValidity(tooLarge ? picker.dataset.tooLarge : "");
  if (!tooLarge) return;
  document.getElementById("preview").replaceChildren();
  picker.reportValidity();
});

document.addEventListener("htmx:afterSwap", () => {
  if (document.getElementById("to-mend")) picker.value = "";
  document.getElementById("preview").scrollIntoView({ block: "nearest" });
});

document.addEventListener("htmx:sendError", () => (picker.value = ""));
