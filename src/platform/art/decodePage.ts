export interface DecodeOrder {
  readonly bytes: Uint8Array<ArrayBuffer>;
  /** The size that is wanted, if it is not the file's own. */
  readonly shrunk?: { readonly width: number; readonly height: number };
}

/** The caller closes the result. */
export function decodePage({ bytes, shrunk }: DecodeOrder): Promise<ImageBitmap> {
  return createImageBitmap(new Blob([bytes], { type: 'image/webp' }), {
    premultiplyAlpha: 'premultiply',
    ...(shrunk && {
      resizeWidth: shrunk.width,
      resizeHeight: shrunk.height,
      resizeQuality: 'high',
    }),
  });
}
