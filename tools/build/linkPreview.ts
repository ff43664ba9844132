import type { HtmlTagDescriptor, Plugin } from 'vite';

export const PREVIEW = { file: 'preview.jpg', width: 1200, height: 630 };

/** Most link previews need a picture's full address, which only `siteUrl` can give. */
export function previewTags(siteUrl?: string): Record<string, string> {
  if (siteUrl && !(/^https?:\/\//.test(siteUrl) && URL.canParse(siteUrl))) {
    throw new Error(`SITE_URL must be a full address, starting with https://, not "${siteUrl}".`);
  }
  const home = siteUrl ? siteUrl.replace(/\/*$/, '/') : '';
  return {
    ...(home && { 'og:url': home }),
    'og:image': home + PREVIEW.file,
    'og:image:width': String(PREVIEW.width),
    'og:image:height': String(PREVIEW.height),
    'og:image:alt': 'A knight runs from the horde, beside an island fort.',
  };
}

export function linkPreview(siteUrl?: string): Plugin {
  return {
    name: 'duskward:link-preview',
    apply: 'build',
    transformIndexHtml: () =>
      Object.entries(previewTags(siteUrl)).map(([property, content]): HtmlTagDescriptor => ({
        tag: 'meta',
        attrs: { property, content },
        injectTo: 'head',
      })),
  };
}
