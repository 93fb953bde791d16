// Plays the play page at random through its controls, as tests/site/test_random_taps.py directs.
(() => {
  const random = () => {
    sessionStorage.luck = (Number(sessionStorage.luck ?? SEED) * 48271) % 2147483647;
    return sessionStorage.luck / 2147483647;
  };
  const anyOf = (options) => options[Math.floor(random() * options.length)];
  const all = (selector) => [...document.querySelectorAll(selector)];
  const named = (words) => all("#app button").find((button) => button.textContent.includes(words));
  const goTo = (view) =>
    new Promise((arrived) => {
      if (location.hash.endsWith(`view=${view}`)) return arrived();
      addEventListener("hashchange", () => setTimeout(arrived), { once: true });
      document.querySelector(`#views a[href$="view=${view}"]`).click();
    });
  crypto.getRandomValues = (words) => words.fill(Math.floor(random() * 2 ** 31));
  navigator.clipboard.writeText = async (text) => Object.assign(window, { copied: text });

  function use(control) {
    if (control.matches("select")) control.value = anyOf(control.options).value;
    else if (control.matches(".number")) control.value = anyOf(["", "0", "1", "2", "3", "30", "-1", "x"]);
    else if (control.matches("input")) control.value = anyOf(["Ilsa", "ilsa", "no", "null", "a: #b", "Łowcy", ""]);
    else return control.click();
    for (const kind of ["input", "change"]) control.dispatchEvent(new Event(kind));
  }

  window.tapAtRandom = async (taps) => {
    for (let tap = 0; tap < taps; tap++) {
      const chance = random();
      const within = sheet.open ? "#sheet" : ".view";
      const controls = all(`${within} :is(button, select, input):not(.games *, .actions:not(.next) *, .mark, .link)`);
      if (sheet.open && chance < 0.3) sheet.close();
      else if (!sheet.open && chance < 0.12) await goTo(anyOf(["setup", "round", "round", "tally", "tally", "lookup", "score"]));
      else if (!sheet.open && chance < 0.2) undo.click();
      else if (controls.length) use(anyOf(controls));
    }
    sheet.close();
  };

  // Answers what Score asks, and undoes whatever it calls a contradiction. True once there are results.
  window.finishBattle = async () => {
    await goTo("score");
    for (let tries = 0; tries < 400 && !document.querySelector(".scored"); tries++) {
      const open = [
        ...all(".view .segments:not(:has([aria-pressed=true])) button"),
        ...all(".view .hand :is(.primary, [aria-pressed=false])"),
        ...all(".view select").filter((menu) => ["", "?"].includes(menu.value) && !menu.closest(".log")),
        ...all(".view input.number").filter((field) => !field.value).map((field) => field.nextElementSibling),
      ];
      if (named("Reveal and score")) named("Reveal and score").click();
      else if (document.querySelector(".faults")) undo.click();
      else use(named("Count these as") ?? anyOf(open));
    }
    named("Copy as text")?.click();
    return Boolean(document.querySelector(".scored"));
  };
})();
