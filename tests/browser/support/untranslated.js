// Evaluated before a page in a made-up language. Any English that it ever shows is a console error.
(words) => {
  const english = new Set(words);
  const ATTRIBUTES = ["aria-label", "alt", "placeholder", "title"];
  // The catalogue itself, what people typed, and addresses, codes and options.
  const NOT_OURS = `template, noscript, .said, .bubble, #chat .words, .listing .name, #leaders .name, #languages,
    [dir=ltr]:not(html, input)`;
  const told = new Set();

  function check(text, element) {
    if (!text || told.has(text) || element?.closest(NOT_OURS)) return;
    const found = text.toLowerCase().match(/(?<![\p{L}./-])[a-z]+(?![\p{L}/-]|\.\w)/gu) ?? [];
    if (!found.some((word) => english.has(word))) return;
    told.add(text);
    console.error(`Not from the catalogue: ${text}`);
  }

  function checkAll(node) {
    if (node instanceof Text) return check(node.data, node.parentElement);
    if (!(node instanceof Element)) return;
    for (const name of ATTRIBUTES) check(node.getAttribute(name), node);
    node.childNodes.forEach(checkAll);
  }

  new MutationObserver((changes) => {
    for (const { type, target, addedNodes } of changes)
      for (const node of type === "childList" ? addedNodes : [target]) checkAll(node);
  }).observe(document, { subtree: true, childList: true, characterData: true, attributeFilter: ATTRIBUTES });

  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
    check(text);
    fillText.call(this, text, ...place);
  };
}
