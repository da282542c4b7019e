import { draw, find } from "../dom.js";
import { GamePage } from "./game-page.js";
import { Pie } from "./pie.js";

const RADIUS = 100;

/**
 * @param {number} turns  Clockwise from the top.
 * @param {number} radius
 */
function point(turns, radius) {
  const angle = 2 * Math.PI * turns;
  return { x: radius * Math.sin(angle), y: -radius * Math.cos(angle) };
}

/** @extends {GamePage<Pie>} */
class PiePage extends GamePage {
  constructor() {
    super((puzzle) => new Pie(puzzle));
  }

  show() {
    const { puzzle, state, letter } = this.game;
    const pie = find(this, ".pie", SVGElement);
    pie.replaceChildren(
      ...puzzle.groups.map((_, at) => this.#slice(at)),
      draw("circle", { r: 19 }),
      draw("text", { "font-size": 22 }, letter),
    );
    const slices = puzzle.groups.map((group, at) => state.words[at] || [...group].join(" "));
    pie.ariaLabel = `The slices: ${slices.join(", ").toUpperCase()}. In the middle: ${letter}`;
  }

  /** @param {number} at */
  #slice(at) {
    const { groups } = this.game.puzzle;
    const word = this.game.state.words[at].toUpperCase();
    const along = (/** @type {number} */ share, /** @type {number} */ radius) =>
      point((at + share) / groups.length, radius);
    const [from, to] = [along(0, RADIUS), along(1, RADIUS)];
    const d = `M0 0L${from.x} ${from.y}A${RADIUS} ${RADIUS} 0 0 1 ${to.x} ${to.y}Z`;
    const letters = [...groups[at].toUpperCase()];
    const outer = Math.ceil(0.6 * letters.length);
    const scattered = letters.map((letter, place) => {
      const [share, radius] =
        place < outer
          ? [(place + 0.75) / (outer + 0.5), 80]
          : [(place - outer + 1) / (letters.length - outer + 1), 50];
      return draw("text", along(share, radius), letter);
    });
    const size = Math.min(15, 340 / groups.length / word.length);
    const content = word
      ? [draw("text", { ...along(0.5, 60), "font-size": size }, word)]
      : scattered;
    return draw("g", { class: word ? "solved" : "" }, draw("path", { d }), ...content);
  }
}

customElements.define("pie-game", PiePage);
