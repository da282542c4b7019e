/** <crossword-page> turns keys, clicks and buttons into moves in the game. */

import { AnagramPanel } from "../anagram/panel.js";
import { call, showError, whenBack } from "../api.js";
import { confirmed } from "../confirm.js";
import { find, findAll } from "../dom.js";
import { listenToTyping } from "../typing.js";
import { Game, same } from "./game.js";
import { Help } from "./help.js";
import { printSize } from "./print.js";
import { Saver } from "./saver.js";
import { nameOf, View } from "./view.js";

/** @typedef {import("./game.js").Scope} Scope */

/** @type {Record<string, [question: string, yes: string]>} */
const WHOLE_GRID_QUESTIONS = {
  check: ["Check every letter in the grid?", "Check"],
  reveal: ["Reveal the whole solution?", "Reveal"],
  clear: ["Clear every letter from the grid?", "Clear"],
};

class CrosswordPage extends HTMLElement {
  /** @type {import("./game.js").Puzzle} */
  #puzzle = JSON.parse(find(this, "script", HTMLScriptElement).text);
  #typing = find(this, ".typing", HTMLInputElement);
  #says = find(this, "[data-says]", HTMLElement);
  #drawer = find(this, "#anagram", HTMLElement);
  #panel = find(this, "anagram-panel", AnagramPanel);
  #panelClue = -1;
  /** @type {Game} */
  #game = new Game(this.#puzzle, (letters, move) => {
    this.#saver.save(letters, move);
    this.#sayIfFinished();
  });
  #help = new Help(find(this, "#help", HTMLElement), this.#game);
  #changes = 0;
  #view = new View(this, this.#game);
  #saver = new Saver(this.#puzzle, (letters) => {
    const before = this.#game.lettersIn("grid");
    this.#game.replaceAll(letters);
    if (before.every((each) => same(each, this.#game.at(each.cell)))) return;
    this.#then(() => this.#sayIfFinished());
  });
  /** @type {(() => boolean) | null} Whether the last check is still about what is selected. */
  #checkStands = null;
  #forgetTyping = listenToTyping(
    this.#typing,
    (character) => this.#then(() => this.#game.type(character)),
    () => this.#then(() => this.#game.backspace()),
  );

  connectedCallback() {
    const { cells } = this.#puzzle;
    const isOpen = (/** @type {number} */ at) => cells[at]?.kind === "letter" && !cells[at].given;
    const letters = this.#saver.resume(isOpen);
    // A note on the file that was just opened should not come back with a reload.
    if (location.search.includes("taken=")) history.replaceState(null, "", location.pathname);
    this.#then(() => this.#game.replaceAll(letters));
    this.#sayIfFinished();
    this.#typing.addEventListener("keydown", (event) => this.#onGridKey(event));
    this.addEventListener("keydown", (event) => event.key === "Escape" && this.#onEscape(event));
    this.addEventListener(
      "click",
      ({ target }) => target instanceof Element && this.#onClick(target),
    );
    // If the field lost the focus even for a moment, a phone's keyboard would slide away.
    this.addEventListener("mousedown", (event) => {
      const keeps =
        event.target instanceof Element && event.target.closest(".board, .play button, summary");
      if (keeps && document.activeElement === this.#typing) event.preventDefault();
    });
    document.addEventListener("click", ({ target }) => this.#closeMenus(target));
    this.#followKeyboard();
    const clues = this.#puzzle.lights.map(({ text }) => text);
    const instructions = this.querySelector(".instructions")?.textContent ?? "";
    this.style.setProperty("--print-size", `${printSize(clues, instructions)}pt`);
    if (matchMedia("(pointer: fine)").matches) this.#typing.focus({ preventScroll: true });
  }

  /** @param {() => void} move  Made, and then shown. */
  #then(move) {
    move();
    this.#view.show();
    this.#help.follow();
    if (this.#checkStands?.() === false) this.#say("");
    for (const mode of /** @type {const} */ (["pencil", "rebus"])) {
      this.querySelector(`[data-do="${mode}"]`)?.setAttribute(
        "aria-pressed",
        `${this.#game[mode]}`,
      );
    }
  }

  /** @param {() => void} move  Made, with the keyboard left in the grid. */
  #inGrid(move) {
    this.#then(move);
    this.#forgetTyping();
    this.#typing.focus({ preventScroll: true });
    this.#typing.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** @param {KeyboardEvent} event */
  #onGridKey(event) {
    const game = this.#game;
    const turn = () => (game.rebus ? this.#toggle("rebus") : game.switchDirection());
    /** @type {Record<string, () => void>} */
    const plain = {
      ArrowLeft: () => game.arrow(-1, 0),
      ArrowRight: () => game.arrow(1, 0),
      ArrowUp: () => game.arrow(0, -1),
      ArrowDown: () => game.arrow(0, 1),
      Tab: () => game.nextClue(event.shiftKey ? -1 : 1),
      Home: () => game.goToPlace(0),
      End: () => game.goToPlace(game.places.length - 1),
      Enter: turn,
      " ": () => (game.rebus ? turn() : game.space()),
      Backspace: () => game.backspace(),
      Delete: () => game.clear("letter"),
      Insert: () => this.querySelector('[data-do="rebus"]') && this.#toggle("rebus"),
    };
    /** @type {Record<string, () => void>} */
    const withControl = {
      z: () => (event.shiftKey ? game.redo() : game.undo()),
      y: () => game.redo(),
      // Selecting the field's padding would make the next letter look like a deletion.
      a: () => {},
    };
    const move =
      event.ctrlKey || event.metaKey ? withControl[event.key.toLowerCase()] : plain[event.key];
    if (!move || event.altKey || event.isComposing) return;
    event.preventDefault();
    this.#inGrid(move);
  }

  /** @param {KeyboardEvent} event */
  #onEscape({ target }) {
    const menu = target instanceof Element && target.closest(".menu[open]");
    if (menu) find(menu, "summary", HTMLElement).focus();
    else if (target === this.#typing) find(this, ".tools button", HTMLElement).focus();
    else if (!this.#drawer.hidden) this.#closePanel();
    else this.#inGrid(() => this.#help.close());
    this.#closeMenus(null);
  }

  /** @param {EventTarget | null} clicked */
  #closeMenus(clicked) {
    for (const menu of findAll(this, ".menu[open]", HTMLDetailsElement)) {
      menu.open = menu.firstElementChild === clicked;
    }
  }

  /** @param {Element} target */
  #onClick(target) {
    const game = this.#game;
    const source = target.closest("[data-cell], [data-light], [data-do]");
    if (!(source instanceof HTMLElement || source instanceof SVGElement)) return;
    const { cell, light, scope } = source.dataset;
    const action = source.dataset.do;
    if (cell) {
      // The first tap on a phone is to bring up the keyboard, not to switch direction.
      const wakes = document.activeElement !== this.#typing && Number(cell) === game.cell;
      this.#inGrid(() => wakes || game.click(Number(cell)));
    } else if (light) this.#inGrid(() => game.selectLight(Number(light)));
    else if (action === "anagram") this.#togglePanel();
    else if (action === "close") this.#closePanel();
    else if (action === "hint") this.#withHelp(() => this.#help.hint());
    else if (action === "explain") this.#withHelp(() => this.#help.explain());
    else if (action === "explain-all") this.#withHelp(() => this.#help.explainAll());
    else if (action === "close-help") this.#inGrid(() => this.#help.close());
    else if (action === "undo") this.#then(() => game.undo());
    else if (action === "pencil" || action === "rebus") this.#inGrid(() => this.#toggle(action));
    else if (action === "previous" || action === "next") {
      this.#inGrid(() => game.nextClue(action === "next" ? 1 : -1));
    } else if (action) this.#assist(action, /** @type {Scope} */ (scope));
  }

  /** @param {"pencil" | "rebus"} mode */
  #toggle(mode) {
    this.#game[mode] = !this.#game[mode];
  }

  /**
   * @param {string} action  check, reveal or clear
   * @param {Scope} scope
   */
  async #assist(action, scope) {
    if (scope === "grid" && !(await confirmed(...WHOLE_GRID_QUESTIONS[action]))) {
      return this.#inGrid(() => {});
    }
    this.#inGrid(() => action === "clear" && this.#game.clear(scope));
    const cells = this.#game.cellsIn(scope);
    try {
      if (action === "check") await this.#check(scope);
      if (action === "reveal") {
        const reply = await call("POST", `crosswords/${this.#puzzle.id}/reveal`, { cells });
        this.#then(() => this.#game.write(reply.letters));
      }
    } catch (error) {
      this.#say(error instanceof Error ? error.message : `${error}`);
    }
  }

  /**
   * @param {string} message
   * @param {(() => boolean) | null} stands  It is taken down when this is no longer so.
   */
  #say(message, stands = null) {
    this.#checkStands = stands;
    showError(this.#says, message);
  }

  /** @param {Scope} scope */
  async #check(scope) {
    const game = this.#game;
    const [cells, changes] = [game.cellsIn(scope), this.#changes];
    const answer = nameOf(this.#puzzle.lights[game.group[0]]);
    const subject = { letter: "this letter", word: answer, grid: "the grid" }[scope];
    const stands = () => changes === this.#changes && `${game.cellsIn(scope)}` === `${cells}`;
    const letters = cells.map((cell) => game.at(cell)).filter(({ letter }) => letter);
    const reply = await call("POST", `crosswords/${this.#puzzle.id}/check`, { letters });
    const wrong = letters.filter((each) => reply.cells.includes(each.cell));
    this.#then(() => {
      for (const each of wrong) if (same(each, game.at(each.cell))) game.wrong.add(each.cell);
    });
    let verdict = letters.length === cells.length ? "all correct" : "correct so far";
    if (!letters.length) verdict = "nothing is written yet";
    if (wrong.length === 1) verdict = "1 letter is wrong";
    if (wrong.length > 1) verdict = `${wrong.length} letters are wrong`;
    if (scope === "letter" && letters.length)
      verdict = wrong.length ? "it is wrong" : "it is correct";
    if (stands()) this.#say(`Checked ${subject}: ${verdict}.`, stands);
  }

  /**
   * A full grid is checked unasked, but only a right one is remarked on.
   * @returns {Promise<void>}
   */
  async #sayIfFinished() {
    const letters = this.#game.lettersIn("grid");
    const isFull = letters.every(({ letter }) => letter);
    const offer = find(this, '[data-do="explain-all"]', HTMLElement);
    const change = ++this.#changes;
    this.#say(isFull ? "Every square is filled." : "");
    offer.hidden = true;
    if (!isFull || !this.#puzzle.has_solution) return;
    const checking = call("POST", `crosswords/${this.#puzzle.id}/check`, { letters });
    // If the server is away, the saver says so.
    const reply = await checking.catch(() => null);
    if (!reply) await whenBack();
    if (change !== this.#changes) return;
    if (!reply) return this.#sayIfFinished();
    if (reply.cells.length) return;
    this.#say("The grid is right.");
    offer.hidden = false;
    if (change > 1) offer.scrollIntoView({ block: "nearest" });
  }

  /** @param {() => void} ask  Done once the anagram panel is out of the way. */
  #withHelp(ask) {
    this.#panel.cancel();
    this.#showPanel(false);
    ask();
  }

  #togglePanel() {
    const lead = this.#game.group[0];
    if (!this.#drawer.hidden && lead === this.#panelClue) return this.#closePanel();
    const light = this.#puzzle.lights[lead];
    const title = find(this, "#anagram-title", HTMLElement);
    if (lead !== this.#panelClue) this.#panel.load(light.text, light.lengths);
    this.#panelClue = lead;
    title.textContent = `Anagram for ${nameOf(light)}`;
    this.#showPanel(true);
    title.focus({ preventScroll: true });
    const { top } = title.getBoundingClientRect();
    if (top < 0 || top > innerHeight / 2) this.#drawer.scrollIntoView();
  }

  #closePanel() {
    this.#panel.cancel();
    this.#showPanel(false);
    // On a phone, the panel was opened by scrolling the grid away.
    find(this, ".play", HTMLElement).scrollIntoView({ block: "nearest" });
    this.#inGrid(() => {});
  }

  /** @param {boolean} open */
  #showPanel(open) {
    this.#drawer.hidden = !open;
    find(this, '[data-do="anagram"]', HTMLElement).ariaExpanded = `${open}`;
  }

  /** An iPhone's keyboard pans the page rather than shrinking it, which would hide the clue and any message. */
  #followKeyboard() {
    const follow = () => {
      const seen = visualViewport?.scale === 1 ? visualViewport : null;
      const below = seen ? innerHeight - seen.offsetTop - seen.height : 0;
      this.style.setProperty("--hidden-above", `${seen?.offsetTop ?? 0}px`);
      this.style.setProperty("--hidden-below", `${Math.max(below, 0)}px`);
    };
    visualViewport?.addEventListener("scroll", follow);
    visualViewport?.addEventListener("resize", follow);
  }
}

customElements.define("crossword-page", CrosswordPage);
