/** <live-evolution> shows a run as the server streams it. Closing the stream stops the run. */

import { FOR_A_PAGE, link, Refused, showError, UNREACHABLE } from "../api.js";
import { find, make } from "../dom.js";
import { withCard } from "../word-card.js";

/**
 * @typedef {object} Frame
 * @property {number} generation
 * @property {number} evaluations
 * @property {[letter: string, value: number][]} tiles
 * @property {number} best
 * @property {number} mean
 * @property {{text: string, generation: number, score?: number}[]} found
 */

class LiveEvolution extends HTMLElement {
  #form = find(this, "form", HTMLFormElement);
  #stop = find(this, "[data-stop]", HTMLButtonElement);
  #says = find(this, ".says", HTMLElement);
  #found = make("ol", { className: "results" });
  #run = new AbortController();
  /** @type {Frame[]} */
  #frames = [];

  connectedCallback() {
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#start();
    });
    this.#stop.addEventListener("click", () => this.#end("Stopped."));
    addEventListener("pagehide", () => this.#run.abort());
  }

  async #start() {
    this.#run.abort();
    this.#run = new AbortController();
    const { signal } = this.#run;
    this.#frames = [];
    this.#found.replaceChildren();
    find(this, ".outcome", HTMLElement).replaceChildren(this.#found);
    this.#says.textContent = "Breeding…";
    this.#stop.disabled = false;
    const fields = [...new FormData(this.#form)].map(([name, value]) => [name, `${value}`]);
    try {
      const address = link(`/api/evolve/live?${new URLSearchParams(fields)}`);
      const reply = await fetch(address, { signal, headers: FOR_A_PAGE });
      for await (const line of linesOf(reply)) {
        if (line.error) throw new Refused(line.error, reply.status);
        if (line.tiles) this.#show(line);
        else this.#end(line.stopped ? "Stopped at the time limit." : this.#verdict());
      }
    } catch (error) {
      if (!signal.aborted) this.#end(error instanceof Refused ? error.message : UNREACHABLE);
    }
  }

  #verdict() {
    const last = this.#frames.flatMap(({ found }) => found).at(-1);
    return last ? `Finished, with ${last.text}.` : "These letters make no word.";
  }

  /** @param {string} message */
  #end(message) {
    showError(this.#says, message);
    if (!this.#frames.length) this.#says.scrollIntoView({ block: "nearest" });
    if (document.activeElement === this.#stop) find(this, ".primary", HTMLElement).focus();
    this.#stop.disabled = true;
    if (message === "Stopped.") this.#run.abort();
  }

  /** @param {Frame} frame */
  #show(frame) {
    this.#frames.push(frame);
    find(this, ".fittest", HTMLElement).replaceChildren(
      ...frame.tiles.map(([letter, value]) =>
        make("span", { className: "tile" }, letter.toUpperCase(), make("sub", {}, `${value}`)),
      ),
    );
    const [generation, tried] = [frame.generation, frame.evaluations].map((n) =>
      n.toLocaleString(),
    );
    find(this, "[data-count]", HTMLElement).textContent =
      `Generation ${generation}: ${tried} tried`;
    for (const { text, generation, score } of frame.found) {
      const remark = `${score ? `scores ${score}, ` : ""}generation ${generation}`;
      const quiet = make("span", { className: "quiet" }, remark);
      this.#found.append(make("li", {}, withCard(text), quiet));
    }
    this.#plot(frame.generation);
  }

  /** @param {number} latest */
  #plot(latest) {
    const low = Math.min(...this.#frames.map(({ mean }) => mean));
    const range = Math.max(...this.#frames.map(({ best }) => best)) - low || 1;
    for (const line of /** @type {const} */ (["best", "mean"])) {
      const points = this.#frames.map((frame) => [
        (100 * (frame.generation - 1)) / Math.max(latest - 1, 20),
        95 - (90 * (frame[line] - low)) / range,
      ]);
      find(this, `.${line}`, SVGElement).setAttribute("points", points.join(" "));
    }
  }
}

/** @param {Response} reply */
async function* linesOf(reply) {
  const reader = reply.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    const lines = (rest + part.value).split("\n");
    rest = lines.pop() ?? "";
    yield* lines.map((line) => JSON.parse(line));
  }
  if (rest) yield JSON.parse(rest);
}

customElements.define("live-evolution", LiveEvolution);
