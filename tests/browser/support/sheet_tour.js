// Evaluated in a page. Gives the means to press any button of any sheet without changing the table.
(sharesImports = false) => {
  const tick = () => new Promise((passed) => setTimeout(passed));
  const sheet = () => document.querySelector("dialog[open]");

  let requests = 0;
  const realFetch = fetch;
  function counted(promise) {
    requests++;
    return promise.finally(() => requests--);
  }
  window.fetch = (...request) => counted(realFetch(...request));
  for (const kind of ["json", "text"]) {
    const read = Response.prototype[kind];
    Response.prototype[kind] = function () {
      return counted(read.call(this));
    };
  }
  const realSend = WebSocket.prototype.send;
  WebSocket.prototype.send = function (text) {
    const { id } = JSON.parse(text);
    if (!id) return realSend.call(this, text);
    const data = JSON.stringify({ type: "ack", id, seq: 0 });
    setTimeout(() => this.dispatchEvent(new MessageEvent("message", { data })));
  };
  // `settle` cannot see an import, so what the menu loads on demand is loaded first. By a tag,
  // since Firefox keeps a driver's imports apart from the page's.
  const src = new URL("recovery.js", document.querySelector("script[type=module]").src);
  const loaded = new Promise((onload) =>
    document.head.append(
      Object.assign(document.createElement("script"), { type: "module", src: src.href, onload }),
    ),
  );
  // No downloads.
  HTMLAnchorElement.prototype.click = () => {};

  async function settle() {
    // Chromium takes a while even over a module that it has. This one ends after the page's own.
    if (sharesImports) await import(src);
    for (let quietTicks = 0; quietTicks < 2; ) {
      await tick();
      quietTicks = requests ? 0 : quietTicks + 1;
    }
  }

  // A form's own button would carry out what the sheet asks, such as closing the table,
  // and a language's would load the page again.
  const buttonsIn = (part) =>
    [...part.querySelectorAll("button:not([lang])")].filter(({ form, type }) => !form || type !== "submit");

  return {
    /** Presses the first step's button on the page, and each later one in the sheet that it led to. */
    async follow(openers, [first, ...steps]) {
      await loaded;
      sheet()?.close();
      document.querySelectorAll(openers)[first].click();
      await settle();
      for (const step of steps) {
        buttonsIn(sheet())[step].click();
        await settle();
      }
      if (!sheet()) return null;
      const buttons = buttonsIn(sheet()).map((button) => button.ariaLabel ?? button.textContent);
      return { title: sheet().ariaLabel, buttons };
    },

    async faults() {
      for (const details of sheet().querySelectorAll("details")) details.open = true;
      await settle();
      const { left, right, top, bottom, height } = sheet().getBoundingClientRect();
      // Held by its top alone, it has no screen to stretch to.
      Object.assign(sheet().style, { bottom: "auto", height: "auto", minHeight: "0" });
      const needed = sheet().getBoundingClientRect().height;
      Object.assign(sheet().style, { bottom: "", height: "", minHeight: "" });
      return [
        height > needed + 1 && `is ${height} px tall, and needs ${needed}`,
        sheet().scrollWidth > sheet().clientWidth + 1 && "overflows sideways",
        (left < 0 || top < 0 || right > innerWidth + 1 || bottom > innerHeight + 1) &&
          "is off the screen",
      ].filter(Boolean);
    },
  };
}
