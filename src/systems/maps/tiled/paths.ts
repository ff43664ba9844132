export function baseName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** Where a path leads that is written inside the file `holder`. */
export function pathFrom(holder: string, written: string): string {
  const path = written.replaceAll('\\', '/');
  if (/^(\/|[a-z]:\/)/i.test(path)) return path;
  const steps = holder.split('/').slice(0, -1);
  for (const step of path.split('/')) {
    if (step === '..' && !['..', '.', undefined].includes(steps.at(-1))) steps.pop();
    else if (step !== '.' && step !== '') steps.push(step);
  }
  return steps.join('/');
}
