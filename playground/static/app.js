// The page: who it is, what it shows, and the socket that keeps it live.
import { composer } from "./composer.js";
import { el, patch } from "./dom.js";
import { moment } from "./markdown.js";
import { messageNode, paintAccents } from "./messages.js";

const $ = (selector) => document.querySelector(selector);
const address = new URLSearchParams(location.search);
const HINTS = {
  channel: "Type / below to see the commands. To be somebody else, pick a name above; ↗ opens them in a tab.",
  dm: "No direct messages yet.",
};

let state, socket, channelId, undoLastRequest, toastTimer;

const channelOf = (pane) =>
  pane === "dm"
    ? state?.channels.find((channel) => channel.kind === "dm")
    : (state?.channels.find((channel) => channel.id === channelId) ?? state?.channels.find((channel) => channel.kind !== "dm"));

function connect() {
  socket = new WebSocket(`ws://${location.host}/live?${new URLSearchParams({ as: address.get("as") ?? "" })}`);
  socket.onmessage = ({ data }) => {
    const news = JSON.parse(data);
    if (news.problem) {
      toast(news.problem);
      undoLastRequest?.();
    } else {
      state = news.state;
      render();
    }
  };
  socket.onclose = () => {
    toast("The playground has stopped. Start it again and this page will reconnect.");
    setTimeout(connect, 2000);
  };
}

function send(request, undo) {
  undoLastRequest = undo;
  if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(request));
  else toast("Not connected to the playground. Is it still running?");
}

function toast(text) {
  Object.assign($("#toast"), { textContent: text, hidden: false });
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => ($("#toast").hidden = true), 5000);
}

function remember(name, value) {
  if (value) address.set(name, value);
  else address.delete(name);
  history.replaceState(null, "", `?${address}`);
}

function personNode(person) {
  const tab = new URLSearchParams({ ...Object.fromEntries(address), as: person.name });
  return el(
    "span",
    { class: "person" },
    el(
      "button",
      { "data-become": person.name, "aria-pressed": String(person.id === state.me), title: person.moderator && "A moderator" },
      person.name + (person.moderator ? " 🛡️" : ""),
    ),
    el("a", { href: `?${tab}`, target: "_blank", "aria-label": `Open ${person.name} in a new tab` }, "↗"),
  );
}

function channelNode(channel) {
  const attributes = { "data-goto": channel.id, "aria-pressed": String(channel === channelOf("channel")) };
  return el("button", attributes, `${channel.kind === "thread" ? "↳" : "#"} ${channel.name}`);
}

function render() {
  const me = state.people.find((person) => person.id === state.me);
  document.title = `${me.name} · Parlour playground`;
  document.body.dataset.me = me.name;
  $("#dm-title").textContent = `${me.name}'s DMs with Parlour`;
  $("#closed").checked = state.dmsClosed;
  patch($("#people"), state.people.map(personNode));
  patch($("#channels"), state.channels.filter((channel) => channel.kind !== "dm").map(channelNode));
  for (const pane of ["channel", "dm"]) {
    const nodes = channelOf(pane).messages.map((message) => messageNode(message, state));
    patch($(`#${pane} .messages`), nodes.length ? nodes : [el("p", { class: "hint" }, HINTS[pane])]);
  }
  paintAccents();
}

function showPane(pane) {
  document.body.dataset.shown = pane;
  for (const button of $("#panes").children) button.setAttribute("aria-pressed", button.dataset.pane === pane);
}

const messageOf = (node) => ({ channel: channelOf(node.closest("section").id).id, message: node.closest("article").dataset.key });

document.addEventListener("click", (event) => {
  const node = event.target.closest("button, a");
  const { id, emoji, dismiss, become, goto, jump, pane } = node?.dataset ?? {};
  if (id) send({ do: "click", id, ...messageOf(node) });
  if (emoji) send({ do: "react", emoji, ...messageOf(node) });
  if (dismiss !== undefined) send({ do: "dismiss", ...messageOf(node) });
  if (pane) showPane(pane);
  if (become) {
    remember("as", become);
    send({ do: "become", name: become });
  }
  if (goto) {
    channelId = goto;
    showPane("channel");
    render();
    if (jump) $(`[data-key="${jump}"]`)?.scrollIntoView({ block: "center" });
  }
});

document.addEventListener("change", ({ target }) => {
  if (target.dataset.id) send({ do: "click", id: target.dataset.id, values: [target.value], ...messageOf(target) });
});

for (const name of ["phone", "light"]) {
  const box = $(`#${name}`);
  box.checked = address.has(name);
  box.onchange = () => {
    document.body.classList.toggle(name, box.checked);
    remember(name, box.checked && "1");
  };
  document.body.classList.toggle(name, box.checked);
}
$("#closed").onchange = ({ target }) => send({ do: "close-dms", closed: target.checked });
$("#restart").onclick = () => {
  send({ do: "restart" });
  toast("The bot restarts from its database. The buttons on screen keep working.");
};
for (const pane of ["channel", "dm"]) composer($(`#${pane} form`), () => channelOf(pane), send);
setInterval(() => {
  for (const node of document.querySelectorAll("time[data-at]")) node.textContent = moment(node.dataset.at, "R");
}, 500);
showPane("channel");
connect();
