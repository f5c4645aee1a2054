// The page: who it is, what it shows, and the socket that keeps it live.
import { composer } from "./composer.js";
import { el, patch } from "./dom.js";
import { moment } from "./markdown.js";
import { messageNode, paintAccents } from "./messages.js";
import { everybodyNodes, headerNodes, othersJoinNodes, roomNodes } from "./people.js";
import { welcomeNode } from "./welcome.js";

const $ = (selector) => document.querySelector(selector);
const PANES = ["channel", "dm"];
const EMPTY = {
  thread: "No messages yet.",
  dm: "When a game has secrets, yours arrive here.",
  elsewhere: "The bot is not here, but you have Parlour on your account. Type /play.",
};
const SIGNS = { channel: "#", thread: "↳", elsewhere: "@" };

// The address holds the person, the channel and the switches, so that a reload keeps them.
const address = new URLSearchParams(location.search);
// By message: what Discord says under it when the bot did not answer a tap.
const failures = new Map();
// By person and channel: the newest message that they have had on screen.
const lastRead = new Map();
let state, socket, undoLastRequest, toastTimer;

function channelOf(pane) {
  const channels = state?.channels.filter((channel) => (channel.kind === "dm") === (pane === "dm")) ?? [];
  return channels.find((channel) => channel.id === address.get("channel")) ?? channels[0];
}

function connect() {
  socket = new WebSocket(`ws://${location.host}/live?${new URLSearchParams({ as: address.get("as") ?? "" })}`);
  socket.onmessage = ({ data }) => {
    const news = JSON.parse(data);
    if (news.problem) {
      toast(news.problem);
      undoLastRequest?.();
      return;
    }
    if (news.suggested) return composers.forEach((one) => one.offer(news.suggested));
    if (news.failure) failures.set(news.failure.message, news.failure.text);
    state = { ...(news.state ?? state), failures };
    if (news.goto) goTo(news.goto);
    else render();
  };
  socket.onclose = () => {
    toast("The playground has stopped. Start it again and this page will reconnect.");
    setTimeout(connect, 2000);
  };
}

function send(request, undo) {
  undoLastRequest = undo;
  failures.delete(request.message);
  if (request.do === "slash" || request.do === "say") {
    const pane = PANES.find((pane) => channelOf(pane).id === request.channel);
    $(`#${pane} .scroll`).scrollTop = 0;
  }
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

const readKey = (channel) => `${state.me} ${channel.id}`;
const isUnread = (channel) => BigInt(channel.messages.at(-1)?.id ?? 0) > BigInt(lastRead.get(readKey(channel)) ?? 0);

function channelNode(channel) {
  const attributes = {
    class: isUnread(channel) && "unread",
    "data-key": channel.id,
    "data-goto": channel.id,
    "aria-pressed": String(channel === channelOf("channel")),
  };
  return el("button", attributes, `${SIGNS[channel.kind]} ${channel.name}`);
}

function renderPane(pane) {
  const channel = channelOf(pane);
  const nodes = channel.messages.map((message) => messageNode(message, state));
  $(`#${pane} .scroll`).classList.toggle("empty", !nodes.length);
  if (channel.kind === "channel") nodes.unshift(welcomeNode(state.welcome));
  patch($(`#${pane} .messages`), nodes.length ? nodes : [el("p", { class: "hint" }, EMPTY[channel.kind])]);
  if ($(`#${pane}`).offsetParent) lastRead.set(readKey(channel), channel.messages.at(-1)?.id);
  $(`[data-pane="${pane}"]`).classList.toggle("unread", isUnread(channel));
}

function render() {
  const me = state.people.find((person) => person.id === state.me);
  document.title = `${me.name} · Parlour playground`;
  document.body.dataset.me = me.name;
  document.body.dataset.shown = address.get("pane") === "dm" ? "dm" : "channel";
  $("#dm-title").textContent = `${me.name}'s DMs with Parlour`;
  document.body.dataset.locale = state.locale;
  patch($("#locale"), Object.entries(state.welcome.languages).map(([value, name]) => el("option", { value }, name)));
  $("#locale").value = state.locale;
  $("#closed").checked = state.dmsClosed;
  $("#restarting").toggleAttribute("hidden", !state.restarting);
  PANES.forEach(renderPane);
  paintAccents();
  patch($("#people"), headerNodes(state));
  patch($("#everybody nav"), everybodyNodes(state, address));
  patch($("#others"), [othersJoinNodes, roomNodes].flatMap((nodes) => nodes(channelOf("channel"), state)));
  patch($("#channels"), state.channels.filter((channel) => channel.kind !== "dm").map(channelNode));
}

function showPane(pane) {
  remember("pane", pane === "dm" && pane);
  render();
}

function goTo(channelId, messageId) {
  remember("channel", channelId);
  showPane("channel");
  $("#channel .scroll").scrollTop = 0;
  $("#channels [aria-pressed='true']").scrollIntoView({ block: "nearest", inline: "nearest" });
  if (messageId) $(`[data-key="${messageId}"]`)?.scrollIntoView({ block: "center" });
}

const messageOf = (node) => ({ channel: channelOf(node.closest("section").id).id, message: node.closest("article").dataset.key });

document.addEventListener("click", (event) => {
  const node = event.target.closest("button, a");
  const { id, emoji, dismiss, become, goto, jump, pane, command, options, others, room, message, control } = node?.dataset ?? {};
  const channel = channelOf("channel")?.id;
  if (id) send({ do: "click", id, ...messageOf(node) });
  if (emoji) send({ do: "react", emoji, ...messageOf(node) });
  if (dismiss !== undefined) send({ do: "dismiss", ...messageOf(node) });
  if (command) send({ do: "slash", channel, name: command, options: JSON.parse(options) });
  if (others) send({ do: "others-click", channel, message, id: control, people: Number(others) });
  if (node?.dataset.app) send({ do: "use-on", channel, name: node.dataset.app, person: node.dataset.person });
  if (room) send({ do: "fill-room", people: Number(room) });
  if (pane) showPane(pane);
  if (goto) goTo(goto, jump);
  if (become) {
    remember("as", become);
    failures.clear();
    send({ do: "become", name: become });
    $("#everybody").hidePopover();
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
$("#locale").onchange = ({ target }) => send({ do: "locale", locale: target.value });
$("#add-bot").onclick = () => send({ do: "add-bot" });
$("#restart").onclick = () => send({ do: "restart" });
const composers = PANES.map((pane) => composer($(`#${pane} form`), () => channelOf(pane), () => state, send));
setInterval(() => {
  for (const node of document.querySelectorAll("time[data-at]")) node.textContent = moment(node.dataset.at, "R");
}, 500);
connect();
