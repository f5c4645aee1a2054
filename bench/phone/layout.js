// Runs in the playground's page: lays out each message alone, and measures it. The last one stays.
async (given) => {
  const { shown, state } = JSON.parse(given);
  const { messageNode, paintAccents } = await import("/static/messages.js");
  const CONTROLS = ".button, select, .reactions button";
  const box = (node) => node.getBoundingClientRect();
  const sizes = shown.map(({ message, now }) => {
    Date.now = () => now;
    const article = messageNode(message, state);
    document.querySelector("#channel .messages").replaceChildren(article);
    const content = [...article.querySelectorAll(`.container, .text, .gallery, ${CONTROLS}`)];
    const controls = content.filter((node) => node.matches(CONTROLS));
    const top = box(content[0] ?? article).top;
    const bottom = Math.max(top, ...content.map((node) => box(node).bottom));
    return [Math.round(bottom - top), controls.length ? Math.round(box(controls[0]).top - top) : null];
  });
  paintAccents();
  return JSON.stringify(sizes);
}
