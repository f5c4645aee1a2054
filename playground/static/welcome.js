// The top of a channel: what this page is, and commands that one tap sends.
import { el } from "./dom.js";

const sends = ({ command, options }) => ({ "data-command": command, "data-options": JSON.stringify(options) });

function posterNode({ title, facts, play, more }, number) {
  const link = (shortcut) => el("button", { class: "link", "aria-label": `${shortcut.label}: ${title}`, ...sends(shortcut) }, shortcut.label);
  return el(
    "div",
    { class: "poster" },
    el("button", { class: "cover", "aria-label": play.label, ...sends(play) }, el("img", { src: `/posters/${number}`, alt: "" })),
    el("div", { class: "facts" }, el("small", {}, facts), more.map(link)),
  );
}

export function welcomeNode({ posters, shortcuts }) {
  return el(
    "div",
    { class: "welcome", "data-key": "welcome" },
    el("h2", {}, "Welcome to Parlour"),
    el("p", {}, "The real bot, on a pretend Discord. ", el("b", {}, "Tap a game"), " to play it against a computer."),
    el(
      "div",
      { class: "posters" },
      posters.map(posterNode),
      el("div", { class: "shortcuts" }, shortcuts.map((shortcut) => el("button", { class: "chip", ...sends(shortcut) }, shortcut.label))),
    ),
    el("p", { class: "hint" }, "To play every seat yourself, open a lobby, and switch between the names at the top."),
  );
}
