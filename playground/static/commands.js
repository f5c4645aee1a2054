// Reading a typed slash command, and suggesting how it may go on.

const BOOLEAN = 5, USER = 6, CHANNEL = 7;

// "/rules game:Figure It" as a name and options. A value with no name goes to the first option.
export function parse(text, commands) {
  const typed = text.slice(1).trimStart();
  const command = commands.find(({ name }) => typed === name || typed.startsWith(`${name} `));
  if (!command) return { name: typed.trim(), options: {} };
  const [bare, ...pairs] = ` ${typed.slice(command.name.length)}`.split(/\s([\w-]+):/);
  const options = bare.trim() ? { [command.options[0]?.name ?? bare.trim()]: bare.trim() } : {};
  for (let index = 0; index < pairs.length; index += 2) options[pairs[index]] = pairs[index + 1].trim();
  return { name: command.name, options, command };
}

// The option at the end of the text, if the bot suggests its values. A space after a value ends it.
export function openOption(text, commands) {
  const { name, options, command } = parse(text, commands);
  if (!command || !text.startsWith("/")) return null;
  const [option, typed] = Object.entries(options).at(-1) ?? [];
  const isOpen = text.endsWith(` ${option}:${typed}`) && command.options.some((one) => one.name === option && one.autocomplete);
  return isOpen ? { name, option, typed } : null;
}

function valuesOf(option, state) {
  if (option.choices?.length) return option.choices.map((choice) => choice.name);
  if (option.type === BOOLEAN) return ["True", "False"];
  if (option.type === USER) return state.people.map((person) => person.name);
  if (option.type === CHANNEL) return state.channels.filter(({ kind }) => kind === "channel").map(({ name }) => name);
  return [];
}

const begins = (text, start) => text.toLowerCase().startsWith(start.toLowerCase());
const about = (option) => option.description + (option.max_value ? ` From ${option.min_value ?? 0} to ${option.max_value}.` : "");

// Each suggestion has a label, a hint, and the whole text that it leads to. One that `sends` ends the command.
export function suggest(text, commands, state) {
  if (!text.startsWith("/")) return [];
  const { name, command } = parse(text, commands);
  if (command && text.trimEnd() !== `/${name}`) return suggestOptions(text, command, state);
  const named = commands.filter((other) => other !== command && begins(other.name, name));
  return [
    ...(command ? suggestOptions(`/${name} `, command, state) : []),
    ...(command && text.endsWith(" ") ? [] : named).map((other) => ({
      label: `/${other.name}`,
      hint: other.description,
      text: `/${other.name} `,
      sends: !other.options.length,
    })),
  ];
}

function suggestOptions(text, command, state) {
  const unused = command.options.filter((option) => !text.includes(` ${option.name}:`));
  const [, before, optionName, value] = text.match(/^(.*\s)([\w-]+):(.*)$/s) ?? [];
  const option = command.options.find(({ name }) => name === optionName);
  const values = option ? valuesOf(option, state).filter((one) => begins(one, value.trimStart())) : [];
  if (values.length) {
    return values.map((one) => ({ label: one, hint: "", text: `${before}${optionName}:${one} `, sends: !unused.length }));
  }
  if (option && !value.trim()) return [{ label: `${optionName}:`, hint: about(option), text }];
  const [, done, started] = text.match(/^(.*\s)(\S*)$/s);
  const next = unused
    .filter(({ name }) => begins(name, started))
    .map((one) => ({ label: `${one.name}:`, hint: about(one), text: `${done}${one.name}:` }));
  const isWhole = !started && !unused.some((one) => one.required);
  return isWhole ? [{ label: `Send ${text.trim()}`, hint: command.description, text, sends: true }, ...next] : next;
}
