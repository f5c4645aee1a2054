// Choosing whom to play as, and having the others join.
import { el } from "./dom.js";

const IN_THE_HEADER = 4;

function nameButton(person, state) {
  const attributes = { class: "chip", "data-key": person.id, "data-become": person.name, "aria-pressed": String(person.id === state.me) };
  return el("button", attributes, person.name + (person.moderator ? " 🛡️" : ""));
}

// The first few people, of whom the last gives way to the viewer, and a button for the rest.
export function headerNodes(state) {
  const shown = state.people.slice(0, IN_THE_HEADER);
  const me = state.people.find((person) => person.id === state.me);
  if (!shown.includes(me)) shown.splice(-1, 1, me);
  const rest = { class: "chip", popovertarget: "everybody", "aria-label": "More people" };
  return [...shown.map((person) => nameButton(person, state)), el("button", rest, `+${state.people.length - shown.length}`)];
}

export function everybodyNodes(state, address) {
  return state.people.map((person) => {
    const href = `?${new URLSearchParams({ ...Object.fromEntries(address), as: person.name })}`;
    const link = el("a", { href, target: "_blank", "aria-label": `Open ${person.name} in a new tab` }, "↗");
    return el("span", { class: "person" }, nameButton(person, state), link);
  });
}

const controlsIn = (components) => components.flatMap((part) => (part.custom_id ? [part] : controlsIn(part.components ?? [])));

// Offered while a message gathers people, which it does if it has both a Join and a Start.
export function othersJoinNodes(channel, state) {
  const control = (message, verb) => controlsIn(message.components).find((part) => part.custom_id.split(/\W/).includes(verb));
  const message = channel.messages.findLast((message) => control(message, "join") && control(message, "start"));
  const join = message && control(message, "join");
  if (!join || join.disabled || channel.roomCouldTap) return []; // A phone has room for one row of such buttons.
  const button = (people, text, label) =>
    el("button", { class: "chip", "data-others": people, "data-message": message.id, "data-control": join.custom_id, "aria-label": label }, text);
  return [
    el("span", {}, "Have others join:"),
    button(1, "+1", "Have one more person join"),
    button(3, "+3", "Have three more people join"),
    button(state.people.length, "All", "Have everybody join"),
  ];
}

// Offered while a message has buttons that simulated people would tap.
export function roomNodes(channel, state) {
  if (!channel.roomCouldTap) return [];
  const button = (people, label) =>
    el("button", { class: "chip", "data-room": String(people), "aria-label": label, "aria-pressed": String(state.room === people) }, String(people));
  return [el("span", {}, "Fill the room:"), button(0, "Empty the room"), ...[20, 200].map((people) => button(people, `Fill the room with ${people} people`))];
}
