/** A browser extension's errors reach the page too. */
function isOurs(error: unknown): error is Error {
  return error instanceof Error && !/-extension:\/\//.test(error.stack ?? '');
}

/** Calls back with the first error that nothing caught. */
export function onUnexpectedError(callback: (error: Error) => void): void {
  let hasHappened = false;
  const report = (error: unknown): void => {
    if (hasHappened || !isOurs(error)) return;
    hasHappened = true;
    callback(error);
  };
  addEventListener('error', ({ error }) => report(error));
  addEventListener('unhandledrejection', ({ reason }) => {
    // Sound, sharing and full screen are refused this way, and play can go on without them.
    if (!(reason instanceof DOMException)) report(reason);
  });
}
