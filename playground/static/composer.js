// The message box: chat, and slash commands with suggestions.
import { openOption, parse, suggest } from "./commands.js";
import { el, patch } from "./dom.js";

export function composer(form, getChannel, getState, send) {
  const input = form.querySelector("input");
  const list = form.querySelector(".suggestions");
  const commands = () => getChannel()?.commands ?? [];
  let suggestions = [];
  let marked = -1;

  function show() {
    const row = ({ label, hint }, index) =>
      el("button", { type: "button", value: index, "aria-current": index === marked && "true" }, el("b", {}, label), el("small", {}, hint));
    patch(list, suggestions.map(row));
    list.children[marked]?.scrollIntoView({ block: "nearest" });
  }

  function refresh() {
    suggestions = suggest(input.value, commands(), getState());
    marked = -1;
    show();
    const open = openOption(input.value, commands());
    if (open) send({ do: "suggest", channel: getChannel().id, ...open });
  }

  // The bot's suggestions. The text may have changed since they were asked for.
  function offer({ option, typed, choices }) {
    const open = openOption(input.value, commands());
    if (open?.option !== option || open.typed !== typed) return;
    const before = input.value.slice(0, input.value.length - typed.length);
    const offered = choices.map(({ name, value }) => ({ label: name, hint: "", text: `${before}${value} ` }));
    suggestions = [...suggest(input.value, commands(), getState()), ...offered];
    show();
  }

  function submit(text) {
    if (!text.trim() || !getChannel()) return;
    const { name, options } = parse(text, commands());
    const request = text.startsWith("/") ? { do: "slash", name, options } : { do: "say", text };
    send({ ...request, channel: getChannel().id }, () => (input.value ||= text));
    input.value = "";
    refresh();
  }

  function fill({ text }) {
    input.value = text;
    input.focus();
    refresh();
  }

  const take = (suggestion) => (suggestion.sends ? submit(suggestion.text) : fill(suggestion));

  input.addEventListener("input", refresh);
  input.addEventListener("keydown", (event) => {
    const count = suggestions.length;
    if (!count || !["Tab", "ArrowDown", "ArrowUp", "Escape"].includes(event.key)) return;
    event.preventDefault();
    if (event.key === "Tab") return fill(suggestions[marked] ?? suggestions.find(({ text }) => text !== input.value) ?? suggestions[0]);
    if (event.key === "Escape") suggestions = [];
    else marked = (event.key === "ArrowDown" ? marked + 1 : Math.max(marked, 0) - 1 + count) % count;
    show();
  });
  list.addEventListener("click", (event) => {
    const button = event.target.closest("button");
    if (button) take(suggestions[button.value]);
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (suggestions[marked]) return take(suggestions[marked]);
    const isCutShort = suggestions.length === 1 && !parse(input.value, commands()).command;
    submit(isCutShort ? suggestions[0].text : input.value);
  });
  return { offer };
}
