import { find, make } from "../dom.js";
import { GamePage, tile } from "./game-page.js";
import { changes, Ladder } from "./ladder.js";

/**
 * @param {string} name
 * @param {HTMLElement[]} tiles
 */
function rung(name, tiles) {
  return make(
    "li",
    {},
    make("span", { className: "tiles", role: "img", ariaLabel: name }, ...tiles),
  );
}

/** @extends {GamePage<Ladder>} */
class LadderPage extends GamePage {
  constructor() {
    super((puzzle) => new Ladder(puzzle));
  }

  /** @param {string} action */
  async act(action) {
    if (action === "back") this.move(() => this.game.back());
    else await super.act(action);
  }

  show() {
    const { state, end, par, last } = this.game;
    const rows = state.rungs.map((word, step) => {
      const [place] = changes(word, state.rungs[step - 1] ?? word);
      const tiles = [...word].map((letter, at) => tile(letter, at === place ? "changed" : ""));
      return rung(word, tiles);
    });
    const latest = rows[rows.length - 1];
    if (last !== end) {
      const gap = () =>
        rung(
          "an empty rung",
          [...end].map(() => tile("", "empty")),
        );
      rows.push(...Array.from({ length: Math.max(par - rows.length, 1) }, gap));
      rows.push(
        rung(
          `the goal, ${end}`,
          [...end].map((letter) => tile(letter)),
        ),
      );
    }
    const list = find(this, ".rungs", HTMLElement);
    list.replaceChildren(...rows);
    list.scrollTop = latest.offsetTop + 3 * latest.offsetHeight - list.clientHeight + 12;
  }
}

customElements.define("ladder-game", LadderPage);
