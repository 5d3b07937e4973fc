"use strict";

/**
 * Lights every element of a figure that stands for the same thing as the one pointed at.
 * @param {Event} event
 */
function lightTwins(event) {
  for (const lit of document.querySelectorAll(".lit")) lit.classList.remove("lit");
  const pointed = event.target instanceof Element ? event.target.closest("[data-twin]") : null;
  const key = CSS.escape(pointed?.getAttribute("data-twin") ?? "");
  for (const twin of pointed?.closest("svg")?.querySelectorAll(`[data-twin="${key}"]`) ?? []) {
    twin.classList.add("lit");
  }
}

document.addEventListener("pointerover", lightTwins);
