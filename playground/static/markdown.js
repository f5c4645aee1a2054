// The part of Discord's markdown that bots use, as DOM nodes.
import { el } from "./dom.js";

const wrap = (tag) => (match, state) => el(tag, {}, inline(match[1], state));
const mention = (sign, list, id) => el("span", { class: "mention" }, sign + (list.find((x) => x.id === id)?.name ?? "unknown"));

const RULES = [
  [/^\\([^\p{L}\p{N}\s])/u, (match) => match[1]],
  [/^`([^`]+)`/, (match) => el("code", {}, match[1])],
  [/^\*\*((?:\\.|[^\\])+?)\*\*(?!\*)/, wrap("strong")],
  [/^__((?:\\.|[^\\])+?)__/, wrap("u")],
  [/^\*((?:\\.|[^\\*])+?)\*/, wrap("em")],
  [/^_((?:\\.|[^\\_])+?)_\b/, wrap("em")],
  [/^~~(.+?)~~/, wrap("s")],
  [/^\|\|(.+?)\|\|/, wrap("mark")],
  [/^<@!?(\d+)>/, (match, state) => mention("@", state.people, match[1])],
  [/^<@&(\d+)>/, (match, state) => mention("@", state.roles, match[1])],
  [/^<#(\d+)>/, (match, state) => el("a", { "data-goto": match[1] }, mention("#", state.channels, match[1]))],
  [/^<t:(\d{1,12})(?::(\w))?>/, (match) => el("time", { "data-at": match[2] === "R" && match[1] }, moment(match[1], match[2]))],
  [/^\[([^\]]+)\]\((https:\/\/[^\s)]+)\)/, (match, state) => el("a", linkTo(match[2]), inline(match[1], state))],
];

// A link into Discord stays in the playground.
export function linkTo(url) {
  const [, channel, message] = url.match(/^https:\/\/discord\.com\/channels\/\w+\/(\d+)(?:\/(\d+))?/) ?? [];
  return channel ? { "data-goto": channel, "data-jump": message } : { href: url, target: "_blank", rel: "noreferrer" };
}

const TIME_STYLES = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
};

export function moment(seconds, style = "f") {
  if (style !== "R") return new Date(seconds * 1000).toLocaleString(document.body.dataset.locale, TIME_STYLES[style]);
  const ahead = seconds - Date.now() / 1000;
  const [unit, size] = [["day", 86400], ["hour", 3600], ["minute", 60]].find(([, size]) => Math.abs(ahead) >= size) ?? ["second", 1];
  return new Intl.RelativeTimeFormat(document.body.dataset.locale).format(Math.round(ahead / size), unit);
}

function inline(text, state) {
  const nodes = [];
  while (text) {
    const [pattern, make] = RULES.find(([pattern]) => pattern.test(text)) ?? [/^.[\p{L}\p{N} ]*/su, (match) => match[0]];
    const match = text.match(pattern);
    nodes.push(make(match, state));
    text = text.slice(match[0].length);
  }
  return nodes;
}

const LINE_KINDS = { "#": "h1", "##": "h2", "###": "h3", "-#": "small", "-": "bullet", ">": "quote" };

export function markdown(text, state) {
  const lines = text.split("\n").map((line) => {
    const [, mark, rest] = line.match(/^(?:(#{1,3}|-#|-|>) )?(.*)$/s);
    return el("div", { class: `line ${LINE_KINDS[mark] ?? ""}` }, inline(rest, state));
  });
  return el("div", { class: "text", "data-key": "text" }, lines);
}
