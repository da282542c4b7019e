/**
 * The items in a random order, which is a new one if there is any other.
 * @template T
 * @param {readonly T[]} items
 */
export function shuffled(items) {
  const order = [...items];
  while (new Set(items).size > 1 && order.every((item, at) => item === items[at])) {
    for (let end = order.length; end > 1; end--) {
      order.push(...order.splice(Math.floor(Math.random() * end), 1));
    }
  }
  return order;
}
