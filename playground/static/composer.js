// The message box: chat, and slash commands with suggestions.
import { el, patch } from "./dom.js";

// "/rules game:Figure It" as a name and options. A value with no name goes to the first option.
function parse(text, commands) {
  const typed = text.slice(1).trimStart();
  const command = commands.find(({ name }) => typed === name || typed.startsWith(`${name} `));
  if (!command) return { name: typed.trim(), options: {} };
  const [bare, ...pairs] = ` ${typed.slice(command.name.length)}`.split(/\s([\w-]+):/);
  const options = bare.trim() ? { [command.options[0]?.name ?? bare.trim()]: bare.trim() } : {};
  for (let index = 0; index < pairs.length; index += 2) options[pairs[index]] = pairs[index + 1].trim();
  return { name: command.name, options, command };
}

function suggest(text, commands) {
  if (!text.startsWith("/")) return [];
  const { name, options, command } = parse(text, commands);
  const named = commands.filter((other) => other.name.startsWith(name));
  const listed = named.map((other) => ({ text: `/${other.name}`, hint: other.description }));
  if (!command || Object.keys(options).length) return listed.filter(() => !command);
  const choices = command.options.flatMap((option) =>
    (option.choices ?? []).map((choice) => ({ text: `/${name} ${option.name}:${choice.name}`, hint: option.description })),
  );
  return [...listed, ...choices];
}

export function composer(form, channel, send) {
  const input = form.querySelector("input");
  const list = form.querySelector(".suggestions");
  const suggestions = () => suggest(input.value, channel()?.commands ?? []);
  const show = () =>
    patch(
      list,
      suggestions().map(({ text, hint }) => el("button", { type: "button", value: text }, el("b", {}, text), el("small", {}, hint))),
    );

  function submit(text) {
    if (!text.trim() || !channel()) return;
    const { name, options } = parse(text, channel().commands);
    const request = text.startsWith("/") ? { do: "slash", name, options } : { do: "say", text };
    send({ ...request, channel: channel().id }, () => (input.value ||= text));
    input.value = "";
    show();
  }

  input.addEventListener("input", show);
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Tab" || !suggestions().length) return;
    event.preventDefault();
    input.value = `${suggestions()[0].text} `;
    show();
  });
  list.addEventListener("click", (event) => submit(event.target.closest("button")?.value ?? ""));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const whole = parse(input.value, channel()?.commands ?? []).command;
    submit(whole || suggestions().length !== 1 ? input.value : suggestions()[0].text);
  });
}
