import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';

function hashesOf(html: string, tag: 'script' | 'style'): string[] {
  const blocks = html.matchAll(new RegExp(`<${tag}>(.*?)</${tag}>`, 'gs'));
  return Array.from(blocks, ([, text = '']) => {
    // A browser hashes the text as parsed, and its parser drops a Windows checkout's carriage returns.
    const hash = createHash('sha256').update(text.replaceAll('\r\n', '\n')).digest('base64');
    return `'sha256-${hash}'`;
  });
}

function policyFor(html: string): string {
  const sources = {
    'default-src': ["'none'"],
    'script-src': ["'self'", ...hashesOf(html, 'script')],
    'style-src': ["'self'", ...hashesOf(html, 'style')],
    // Phaser's built-in textures are data addresses, and the picture of a fort is a blob.
    'img-src': ["'self'", 'data:', 'blob:'],
    'font-src': ["'self'"],
    'connect-src': ["'self'"],
    'manifest-src': ["'self'"],
    'worker-src': ["'self'"],
    'base-uri': ["'none'"],
    'form-action': ["'none'"],
  };
  return Object.entries(sources)
    .map(([directive, allowed]) => [directive, ...allowed].join(' '))
    .join('; ');
}

/** Puts the policy in the built page, as a static host may set no headers. The dev server has none. */
export function contentSecurityPolicy(): Plugin {
  return {
    name: 'duskward:content-security-policy',
    apply: 'build',
    transformIndexHtml: {
      order: 'post',
      // It binds only what follows it, and the charset must stay in the first kilobyte.
      handler: (html) =>
        html.replace(
          /<meta charset.*?>/,
          `$&\n    <meta http-equiv="Content-Security-Policy" content="${policyFor(html)}" />`,
        ),
    },
  };
}
