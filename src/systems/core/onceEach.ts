/** Wraps a function so that it runs once for each object, and its result goes when that object does. */
export function onceEach<Key extends object, Result extends object>(
  work: (key: Key) => Result,
): (key: Key) => Result {
  const results = new WeakMap<Key, Result>();
  return (key) => {
    let result = results.get(key);
    if (!result) results.set(key, (result = work(key)));
    return result;
  };
}
