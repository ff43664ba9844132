/** Adds an entry at the front of a table, where it would move a seed the most. */
export function addFirst(table, name, entry) {
  const rest = { ...table };
  for (const key in table) delete table[key];
  Object.assign(table, { [name]: entry }, rest);
}
