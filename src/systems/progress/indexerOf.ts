/** Gives a function that finds an item's index in `list`, and adds the item if it is new. */
export function indexerOf<Item>(
  list: Item[],
  keyOf: (item: Item) => string,
): (item: Item) => number {
  const indexes = new Map<string, number>();
  return (item) => {
    const key = keyOf(item);
    let index = indexes.get(key);
    if (index === undefined) indexes.set(key, (index = list.push(item) - 1));
    return index;
  };
}
