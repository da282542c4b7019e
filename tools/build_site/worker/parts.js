/**
 * The site's large files. Each is named by its content, checked against that as it comes, and then
 * kept. So no version can be given another's file, and what an update leaves alone is not fetched.
 */

import { announce, OWN, ROOT, Trouble, worker } from "./site.js";

const OFFLINE =
  "this needs a download, and the site cannot be reached; it will work offline once it has been used";
const REPLACED = "the site has been updated; press Restart, or close its tabs and open it again";
const TELLING_MILLISECONDS = 200;

const fromTheHost = fetch.bind(self);
/** @type {Map<string, Promise<Blob>>} */
const coming = new Map();
const progress = { come: 0, expected: 0, told: 0 };

/** @param {string} name */
function addressOf(name) {
  return `${ROOT}/${BUILD.parts[name].file}`;
}

function kept() {
  return caches.open(`${OWN} parts`);
}

/** @param {string} name */
export async function isKept(name) {
  return Boolean(await (await kept()).match(addressOf(name)));
}

/** @param {string} name */
export async function part(name) {
  const found = await (await kept()).match(addressOf(name));
  if (found) return found;
  let download = coming.get(name);
  if (!download) {
    download = downloaded(name).finally(() => coming.delete(name));
    coming.set(name, download);
  }
  return new Response(await download);
}

/** @param {string} name */
async function downloaded(name) {
  const { sha256, size, isPacked } = BUILD.parts[name];
  progress.expected += size;
  let bytes;
  try {
    const response = await fromTheHost(addressOf(name));
    if (!response.ok || !response.body) {
      worker.registration.update().catch(() => {});
      throw new Trouble(response.status === 404 ? REPLACED : OFFLINE);
    }
    bytes = await new Response(response.body.pipeThrough(counter())).arrayBuffer();
  } catch (error) {
    throw error instanceof Trouble ? error : new Trouble(OFFLINE);
  } finally {
    if (coming.size <= 1) Object.assign(progress, { come: 0, expected: 0 });
  }
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  if ([...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("") !== sha256) {
    throw new Trouble("a download was damaged on its way; try again");
  }
  const stream = new Blob([bytes]).stream();
  release(bytes);
  const content = isPacked ? stream.pipeThrough(new DecompressionStream("gzip")) : stream;
  const headers = { "Content-Type": name === "wasm" ? "application/wasm" : "" };
  const blob = await new Response(content, { headers }).blob();
  // With no room to keep it, it still serves for now.
  await (await kept()).put(addressOf(name), new Response(blob)).catch(() => {});
  return blob;
}

/** @param {any} buffer  Its memory is given back now, and not when it is next collected. */
export function release(buffer) {
  buffer.transfer?.(0);
}

function counter() {
  return new TransformStream({
    transform(chunk, controller) {
      progress.come += chunk.length;
      if (Date.now() > progress.told + TELLING_MILLISECONDS) {
        progress.told = Date.now();
        const [come, all] = [progress.come, progress.expected].map((n) => Math.ceil(n / 1e6));
        announce({ text: `Downloading: ${Math.min(come, all)} of ${all} MB` });
      }
      controller.enqueue(chunk);
    },
  });
}

/** Those of this version that an earlier one had need of, so that an update works offline too. */
export async function wereInUse() {
  const stem = (/** @type {string} */ address) => address.replace(/.*\/|-\w+\.bin$/g, "");
  const stems = (await (await kept()).keys()).map(({ url }) => stem(url));
  return Object.keys(BUILD.parts).filter((name) => stems.includes(stem(addressOf(name))));
}

export async function forgetOtherVersions() {
  const own = Object.keys(BUILD.parts).map(addressOf);
  const cache = await kept();
  for (const request of await cache.keys()) {
    if (!own.includes(new URL(request.url).pathname)) await cache.delete(request);
  }
}

/**
 * The files in a bundle, which starts with a line of JSON that has each one's path and size.
 * @param {Response} bundle
 */
export async function filesIn(bundle) {
  const bytes = new Uint8Array(await bundle.arrayBuffer());
  let at = bytes.indexOf(10) + 1;
  /** @type {[string, number][]} */
  const listing = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)));
  return new Map(
    listing.map(([path, size]) => {
      at += size;
      return [path, bytes.subarray(at - size, at)];
    }),
  );
}
