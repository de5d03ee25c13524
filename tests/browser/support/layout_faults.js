// Evaluated in the table page. Gives a sentence for everything that is covered, cut off or too small.
() => {
  const faults = [];
  // A party's opened hands lie over the page, and scroll.
  const sheet = document.querySelector("dialog #guests");
  const all = (selector) =>
    [...(sheet ?? document).querySelectorAll(selector)].filter((e) => e.checkVisibility());
  const box = (element) => element.getBoundingClientRect();
  const label = (e) => `${e.ariaLabel ?? e.textContent} (${e.closest("[role=group]")?.ariaLabel})`;
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;

  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push("the page scrolls");

  const parts = all(
    ".fan, .total, .hand .bet, .plate, #prompt, #detail, #dock button, #coach, header .icon, h1," +
      "#fill-table, #progress > b, .see-all",
  );
  parts.forEach((part, index) => {
    const { left, top, right, bottom } = box(part);
    if (left < -1 || top < -1 || right > innerWidth + 1 || (bottom > innerHeight + 1 && !sheet)) {
      faults.push(`${label(part)} is off the screen`);
    }
    for (const other of parts.slice(index + 1)) {
      if (overlap(box(part), box(other))) faults.push(`${label(part)} overlaps ${label(other)}`);
    }
  });

  const onTheFelt = all(".fan, .total, .plate, .plate .clock");
  for (const cover of all("#dock, #notices span, #coach *, header")) {
    for (const part of onTheFelt) {
      if (overlap(box(cover), box(part))) faults.push(`${label(cover)} covers ${label(part)}`);
    }
  }

  for (const cover of all("main #notices span, #advice button")) {
    for (const part of all("header")) {
      if (overlap(box(cover), box(part))) faults.push(`${label(cover)} covers the header`);
    }
  }

  for (const outcome of all("#guests .outcome")) {
    for (const part of all(".plate, .total")) {
      if (overlap(box(outcome), box(part))) faults.push(`${label(outcome)} covers ${label(part)}`);
    }
  }

  const isCut = (e) => e.scrollWidth > e.clientWidth + 1 || e.scrollHeight > e.clientHeight + 3;
  for (const text of all("#prompt, #detail, #dock button, #notices span, .plate, #progress > b")) {
    if (isCut(text)) faults.push(`${label(text)} is cut off`);
  }
  for (const button of all(".repeat")) {
    const words = new Range();
    words.selectNodeContents(button);
    if (box(button).width - box(words).width < 8) faults.push(`${label(button)} touches its border`);
  }
  for (const name of all(".plate .name")) {
    const ems = box(name).width / parseFloat(getComputedStyle(name).fontSize);
    const cut = isCut(name) || [...name.children].some(isCut);
    if (cut && ems < 4) faults.push(`${label(name)} is cut down to ${ems.toFixed(1)} em`);
  }

  for (const rank of all(".index .rank")) {
    const card = rank.closest(".card");
    const { right, top, height } = box(rank);
    if (height < 8) faults.push(`${label(card)} has a rank ${height} px tall`);
    if (sheet && top + height > box(sheet.parentNode).bottom) continue;
    if (document.elementFromPoint(right - 2, top + height / 2)?.closest(".card") !== card) {
      faults.push(`${label(card)} is covered`);
    }
  }
  for (const text of all(".total, .outcome, .plate .name, .facts > *")) {
    if (parseFloat(getComputedStyle(text).fontSize) < 9.5) faults.push(`${label(text)} is tiny`);
  }
  for (const button of all("#moves button, #join button")) {
    if (box(button).height < 36) faults.push(`${label(button)} is too small for a thumb`);
  }
  return faults;
}
