/** Calls back whenever the page is hidden or loses the focus. */
export function onAttentionLost(callback: () => void): void {
  addEventListener('blur', callback);
  addEventListener('pagehide', callback);
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) callback();
  });
}

/** The icon's file name holds a hash, so the page cannot name it. */
export function showFavicon(file: string): void {
  document.querySelector('link[rel=icon]')?.setAttribute('href', file);
}

export function hasWebGL(): boolean {
  const context = document.createElement('canvas').getContext('webgl');
  context?.getExtension('WEBGL_lose_context')?.loseContext();
  return context !== null;
}

export function reloadPage(): void {
  location.reload();
}

export function reloadAtTitle(): void {
  location.replace(location.pathname);
}

export function openInOwnTab(): void {
  open(location.pathname, '_blank', 'noopener');
}
