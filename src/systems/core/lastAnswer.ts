/** Remembers its last answer, for as long as it is asked about the same things. */
export function lastAnswer<T>(): (keys: readonly unknown[], work: () => T) => T {
  let last: { keys: readonly unknown[]; answer: T } | undefined;
  return (keys, work) => {
    if (!last?.keys.every((key, index) => key === keys[index])) last = { keys, answer: work() };
    return last.answer;
  };
}
