// Decodes a picture as the browser shows it. Drawn on a canvas, it keeps nothing else of its file.

import type { PixelJob, Pixels } from "./messages";

export async function decode({ content, type, longestSide, mostPixels }: PixelJob): Promise<Pixels> {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([content], { type }));
  try {
    // Loading gives the size without the cost of decoding. A drawing in an <img> can run and fetch nothing.
    await new Promise((onload, onerror) => Object.assign(image, { onload, onerror }));
    const [isDrawing, across, down] = [type.includes("svg"), image.naturalWidth || 300, image.naturalHeight || 150];
    if (!isDrawing && across * down > mostPixels) return "large";
    const scale = Math.min(longestSide / Math.max(across, down), isDrawing ? Number.POSITIVE_INFINITY : 1);
    const [width, height] = [across, down].map((side) => Math.max(1, Math.round(side * scale)));
    const canvas = new OffscreenCanvas(width, height);
    const pen = canvas.getContext("2d") as OffscreenCanvasRenderingContext2D;
    pen.imageSmoothingQuality = "high";
    pen.drawImage(image, 0, 0, width, height);
    const isOpaque = () => pen.getImageData(0, 0, width, height).data.every((level, at) => at % 4 < 3 || level === 255);
    // As a PNG, a photo would be ten times the size.
    const format = type === "image/jpeg" || (type === "image/webp" && isOpaque()) ? "jpeg" : "png";
    const saved = await canvas.convertToBlob({ type: `image/${format}`, quality: 0.9 });
    return { content: new Uint8Array(await saved.arrayBuffer()), format, width, height };
  } catch {
    return "unreadable";
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
