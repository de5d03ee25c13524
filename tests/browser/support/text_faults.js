// Evaluated in any page. Gives a sentence for each of our own texts that is cut off, spills out of its
// button, breaks inside a word, runs the wrong way or lies over another. What people typed may be cut.
() => {
  const THEIRS = ".name, .said, .bubble, .avatar, #chat, #operator-notice, h1[dir=auto], textarea, option";
  // It comes and goes by itself, so test_moments.py stops the clock to read it.
  const FLEETING = ".banner";
  // These lie over others by design.
  const FLOATING = ".card, #notices, #unread, #last-call, #reactions, #dock > #outlook, main:has(#felt) > #cut";
  const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u;
  const faults = new Set();

  const around = (element) => (element ? [element, ...around(element.parentElement)] : []);
  const isForReaders = (element) => getComputedStyle(element).clipPath.startsWith("inset(50%");
  const sticks = (element) => element.id !== "dock" && getComputedStyle(element).position === "sticky";
  const isSeen = (element) =>
    element.checkVisibility({ checkOpacity: true, checkVisibilityCSS: true }) &&
    !around(element).some(isForReaders);

  function boxesOf(node, from = 0, to = node.length) {
    const range = new Range();
    range.setStart(node, from);
    range.setEnd(node, to);
    // A line's box is taller than its letters.
    return [...range.getClientRects()]
      .filter(({ width }) => width > 1)
      .map(({ left, right, top, bottom, height }) => {
        return { left, right, top: top + height / 4, bottom: bottom - height / 4 };
      });
  }

  /** The part of a line that has not been scrolled out of sight. */
  function inSight(line, element, complain) {
    for (const holder of around(element)) {
      const style = getComputedStyle(holder);
      if (style.display === "contents" || holder === document.body) continue;
      const isPage = holder === document.documentElement;
      const edge = isPage ? new DOMRect(0, 0, innerWidth, 1e6) : holder.getBoundingClientRect();
      const beside = line.left < edge.left - 1 || line.right > edge.right + 1;
      const beyond = line.top < edge.top - 1 || line.bottom > edge.bottom + 1;
      if ((beside && /auto|scroll/.test(style.overflowX)) || (beyond && /auto|scroll/.test(style.overflowY))) return false;
      if (beside && (isPage || style.overflowX !== "visible")) complain("is cut off");
      if (beyond && !isPage && style.overflowY !== "visible") complain("is cut off below");
      if ((beside || beyond) && holder.matches("button, .button, .outcome")) complain("spills");
      if (style.position === "fixed") break;
    }
    return true;
  }

  const lines = [];
  const walker = document.createTreeWalker(document.querySelector("dialog[open], #picker:not([hidden])") ?? document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { currentNode: node } = walker;
    const element = node.parentElement;
    if (!node.data.trim() || /^\u2068[^\u2069]+\u2069$/.test(node.data) || element.closest(`${THEIRS}, ${FLEETING}`) || !isSeen(element)) continue;
    const where = element.closest("[id], dialog");
    const label = `"${node.data.slice(0, 40)}" in ${where?.id || where?.ariaLabel}`;
    const complain = (fault) => faults.add(`${label} ${fault}`);

    if (/\p{sc=Arabic}/u.test(node.data) && getComputedStyle(element).direction === "ltr")
      complain("runs the wrong way");
    if (element instanceof SVGTextPathElement) {
      const room = document.querySelector(element.href.baseVal).getTotalLength();
      if (element.getComputedTextLength() > room) complain("is longer than its arc");
      continue;
    }
    for (const { 0: word, index } of node.data.matchAll(/\p{L}{2,}/gu)) {
      const tops = boxesOf(node, index, index + word.length).map(({ top }) => Math.round(top / 6));
      const mayBreak = UNSPACED.test(word) || element.closest("[dir=ltr]:not(html)");
      if (Math.max(...tops) - Math.min(...tops) > 1 && !mayBreak) complain(`breaks inside "${word}"`);
    }
    const seen = boxesOf(node).filter((line) => inSight(line, element, complain));
    const floats = element.closest(FLOATING) || around(element).some(sticks);
    if (!floats) lines.push(...seen.map((line) => ({ ...line, label, node })));
  }

  lines.forEach((a, index) => {
    for (const b of lines.slice(index + 1)) {
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (a.node !== b.node && across > 1 && down > 1) faults.add(`${a.label} lies over ${b.label}`);
    }
  });
  for (const card of document.querySelectorAll(".card"))
    if (getComputedStyle(card).direction === "rtl") faults.add(`${card.ariaLabel} is mirrored`);
  return [...faults];
}
