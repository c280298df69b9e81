// The queues that LeetCode gives JavaScript solutions, with the methods of datastructures-js.

/** @template T */
class Queue {
  /** @param {T[]} items */
  constructor(items = []) {
    /** @type {T[]} */
    this.items = items;
    this.head = 0;
  }

  /**
   * @param {unknown[]} items
   * @param {unknown} [order] Only a priority queue takes one.
   */
  static fromArray(items, order) {
    // biome-ignore lint/complexity/noThisInStatic: each kind of queue makes its own kind
    return Reflect.construct(this, this === Queue ? [items] : [order, items]);
  }

  /** @param {T} item */
  enqueue(item) {
    this.items.push(item);
    return this;
  }

  /** @param {T} item */
  push(item) {
    return this.enqueue(item);
  }

  dequeue() {
    return this.isEmpty() ? null : this.items[this.head++];
  }

  pop() {
    return this.dequeue();
  }

  front() {
    return this.isEmpty() ? null : this.items[this.head];
  }

  back() {
    return this.isEmpty() ? null : this.items[this.items.length - 1];
  }

  size() {
    return this.items.length - this.head;
  }

  isEmpty() {
    return this.size() === 0;
  }

  toArray() {
    return this.items.slice(this.head);
  }

  clone() {
    return new Queue(this.toArray());
  }

  clear() {
    this.head = this.items.length;
  }
}

/** @typedef {ReturnType<JSON["parse"]>} Item Anything that a solution may queue. */
/** @typedef {(a: Item, b: Item) => number} Compare */
/** @typedef {(item: Item) => number} Priority */

/**
 * A queue that is kept sorted, which is fast enough for 400 squares.
 * @extends {Queue<Item>}
 */
class PriorityQueue extends Queue {
  /**
   * @param {Compare | {compare: Compare}} order
   * @param {Item[]} items
   */
  constructor(order, items = []) {
    super();
    this.compare = typeof order === "function" ? order : order.compare;
    this.items = [...items].sort(this.compare);
  }

  /** @param {Item} item */
  enqueue(item) {
    let place = this.items.length;
    while (place > this.head && this.compare(this.items[place - 1], item) > 0) place--;
    this.items.splice(place, 0, item);
    return this;
  }

  /** @param {(item: Item) => boolean} test */
  contains(test) {
    return this.toArray().some(test);
  }

  *[Symbol.iterator]() {
    while (!this.isEmpty()) yield this.dequeue();
  }
}

/**
 * Up to version 5, the library gives `{ element, priority }` back. Version 6 gives the element.
 * @param {1 | -1} direction
 * @param {number} version
 */
function byPriority(direction, version) {
  return class extends PriorityQueue {
    /**
     * @param {Priority | {priority?: Priority, compare?: Compare}} [order]
     * @param {Item[]} [items]
     */
    constructor(order, items) {
      const options = typeof order === "function" ? { priority: order } : (order ?? {});
      const priority = options.priority ?? ((/** @type {Item} */ item) => item);
      const wraps = version < 6 && !options.compare;
      const key = wraps ? (/** @type {Item} */ entry) => entry.priority : priority;
      super(options.compare ?? ((a, b) => (key(a) > key(b) ? direction : -direction)), items);
      this.priority = priority;
      this.wraps = wraps;
    }

    /**
     * @param {Item} element
     * @param {number} priority
     */
    enqueue(element, priority = this.priority(element)) {
      return super.enqueue(this.wraps ? { element, priority } : element);
    }
  };
}

module.exports = (/** @type {number} */ version) => ({
  Queue,
  PriorityQueue,
  MinPriorityQueue: byPriority(1, version),
  MaxPriorityQueue: byPriority(-1, version),
});
