/**
 * Tells the site's time on a device whose own clock may be wrong, or may be changed. It counts on
 * from the site's last word. Nothing here knows the DOM.
 */

/**
 * A device's two clocks, in seconds. The steady one cannot be set, but may stop during sleep.
 * @typedef {{wall: number, steady: number}} Reading
 */

/** By more than this, the two clocks do not drift apart. */
const DRIFT_SECONDS = 0.25;

/** @returns {Reading} */
export function readClocks() {
  return { wall: Date.now() / 1000, steady: performance.now() / 1000 };
}

export class SiteClock {
  #site;
  #then;

  /**
   * @param {number} site  The site's time.
   * @param {Reading} then  When the device heard it.
   */
  constructor(site, then) {
    this.#site = site;
    this.#then = then;
  }

  /**
   * The `likely` time is later than the `earliest` if the device has slept, or if its clock has
   * been put forward. Only the site can tell which.
   * @param {Reading} now
   */
  at(now) {
    const steady = now.steady - this.#then.steady;
    const wall = now.wall - this.#then.wall;
    const likely = wall > steady + DRIFT_SECONDS ? wall : steady;
    return { earliest: this.#site + steady, likely: this.#site + likely };
  }

  /**
   * A reply that was slow to come does not put back a clock that may well be right.
   * @param {number} site  The site's time, at some moment between the two readings.
   * @param {Reading} asked
   * @param {Reading} heard
   * @returns {number} The latest that it can be now.
   */
  set(site, asked, heard) {
    const latest = site + heard.steady - asked.steady;
    this.#site = Math.min(Math.max(site, this.at(heard).earliest), latest);
    this.#then = heard;
    return latest;
  }
}
