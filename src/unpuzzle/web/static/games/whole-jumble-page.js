import { find, make } from "../dom.js";
import { GamePage, letterButton } from "./game-page.js";
import { WholeJumble } from "./whole-jumble.js";

/**
 * @param {number} size
 * @param {string} known
 * @param {(place: number) => boolean} isCircled
 */
function boxes(size, known, isCircled) {
  const each = Array.from({ length: size }, (_, at) =>
    make("span", { className: isCircled(at + 1) ? "circled" : "" }, known[at]?.toUpperCase() ?? ""),
  );
  const ariaLabel = `${size} letters${known && `: ${known}`}`;
  return make("span", { className: "boxes", role: "img", ariaLabel }, ...each);
}

/** @param {string[]} letters */
function tilesOf(letters) {
  return make("span", { className: "tiles" }, ...letters.map((letter) => letterButton(letter)));
}

/** @extends {GamePage<WholeJumble>} */
class WholeJumblePage extends GamePage {
  constructor() {
    super((puzzle) => new WholeJumble(puzzle));
  }

  show() {
    const { words, lengths } = this.game.puzzle;
    const rows = words.map(({ letters, circled }, at) => {
      const answer = boxes(letters.length, this.game.known(at), (place) => circled.includes(place));
      return make("li", {}, tilesOf([...letters]), answer);
    });
    find(this, ".scrambles", HTMLElement).replaceChildren(...rows);
    const known = [...this.game.known(words.length)];
    const answer = lengths.map((size) => boxes(size, known.splice(0, size).join(""), () => true));
    find(this, ".final", HTMLElement).replaceChildren(...answer, tilesOf(this.game.circled));
  }
}

customElements.define("whole-jumble-game", WholeJumblePage);
