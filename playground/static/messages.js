// Messages and their components, laid out as Discord does.
import { el } from "./dom.js";
import { linkTo, markdown } from "./markdown.js";

const BUTTON_STYLES = { 1: "primary", 2: "secondary", 3: "success", 4: "danger", 5: "secondary" };
const QUICK_REACTIONS = ["👍", "❤️", "😂", "🎉"];

const local = (url) => new URL(url).pathname;
const all = (components, state) => components.map((component) => COMPONENTS[component.type]?.(component, state));

const COMPONENTS = {
  1: (row, state) => el("div", { class: "row", "data-key": "row" }, all(row.components, state)),
  2: (button) =>
    el(
      button.url ? "a" : "button",
      {
        class: `button ${BUTTON_STYLES[button.style]}`,
        disabled: button.disabled,
        ...(button.url ? linkTo(button.url) : { "data-id": button.custom_id }),
      },
      [button.emoji?.name, button.label, button.url && "↗"].filter(Boolean).join(" "),
    ),
  3: (menu) =>
    el(
      "select",
      { "data-id": menu.custom_id, "aria-label": menu.placeholder, disabled: menu.disabled },
      el("option", { disabled: true, selected: !menu.options.some((option) => option.default) }, menu.placeholder),
      menu.options.map((option) =>
        el("option", { value: option.value, selected: option.default, title: option.description }, option.label),
      ),
    ),
  5: (menu, state) => COMPONENTS[3]({ ...menu, options: state.people.map(({ id, name }) => ({ value: id, label: name })) }),
  6: (menu, state) => COMPONENTS[3]({ ...menu, options: state.roles.map(({ id, name }) => ({ value: id, label: `@${name}` })) }),
  8: (menu, state) =>
    COMPONENTS[3]({
      ...menu,
      options: state.channels.filter(({ kind }) => kind === "channel").map(({ id, name }) => ({ value: id, label: `#${name}` })),
    }),
  10: (text, state) => markdown(text.content, state),
  12: (gallery, state) => el("div", { class: "gallery", "data-key": "gallery" }, gallery.items.map((item) => picture(item, state))),
  13: (file) => el("a", { href: local(file.file.url), download: file.name }, file.name),
  14: () => el("hr"),
  17: (container, state) =>
    el("div", { class: "container", "data-accent": container.accent_color }, all(container.components, state)),
};

function picture({ media, description }, { pictureSizes }) {
  const [width, height] = pictureSizes[media.url] ?? [];
  return el("img", { loading: "lazy", width, height, src: local(media.url), alt: description, title: description });
}

// The page's security policy forbids style attributes, so each frame gets its colour once it is in the page.
export function paintAccents() {
  for (const frame of document.querySelectorAll("[data-accent]")) {
    frame.style.borderLeftColor = `#${Number(frame.dataset.accent).toString(16).padStart(6, "0")}`;
  }
}

export function messageNode(message, state) {
  const time = new Date(message.time).toLocaleTimeString([], { hour: "2-digit", minute: "2-digit" });
  const classes = ["message", message.private && "private", message.pinged && "pinged"].filter(Boolean).join(" ");
  return el(
    "article",
    { class: classes, "data-key": message.id },
    el("div", { class: `avatar ${message.bot ? "bot" : ""}`, "data-key": "avatar" }, [...message.author][0]),
    el(
      "div",
      { class: "body", "data-key": "body" },
      el(
        "div",
        { class: "byline", "data-key": "byline" },
        el("b", {}, message.author),
        message.bot && el("span", { class: "tag" }, "APP"),
        el("small", {}, [time, message.command].filter(Boolean).join(" · ")),
        message.apps.map((name) => el("button", { class: "link", "data-app": name, "data-person": message.author }, name)),
      ),
      message.loading && el("em", {}, `${message.author} is thinking…`),
      message.content && markdown(message.content, state),
      all(message.components, { ...state, pictureSizes: message.pictureSizes }),
      state.failures?.has(message.id) && el("div", { class: "failure", role: "alert", "data-key": "failure" }, state.failures.get(message.id)),
      message.private ? privateNote() : reactions(message),
    ),
  );
}

function privateNote() {
  return el("small", {}, "Only you can see this · ", el("button", { class: "link", "data-dismiss": true }, "Dismiss message"));
}

function reactions(message) {
  const chip = (emoji, text, more = {}) => el("button", { "data-key": emoji, "data-emoji": emoji, ...more }, text);
  return [
    el(
      "div",
      { class: "reactions", "data-key": "reactions" },
      message.reactions.map(({ emoji, count, mine }) => chip(emoji, `${emoji} ${count}`, { "aria-pressed": String(mine) })),
    ),
    el(
      "div",
      { class: "quick", "data-key": "quick" },
      QUICK_REACTIONS.map((emoji) => chip(emoji, emoji, { "aria-label": `React with ${emoji}` })),
    ),
  ];
}
