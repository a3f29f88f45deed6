// Joins screenshots side by side, and compresses them with the browser's WebP encoder.
/// <reference lib="dom" />

/** @import { Browser } from "@playwright/test" */

/**
 * @typedef {object} Picture
 * @property {Buffer[]} pngs all of one size
 * @property {number} [height] to scale them to, in pixels
 */
/** @typedef {(browser: Browser) => Promise<Picture>} Recipe */

/**
 * @param {Browser} browser
 * @param {Picture} picture
 */
export async function toWebp(browser, { pngs, height }) {
  const page = await browser.newPage();
  const sources = pngs.map((png) => `data:image/png;base64,${png.toString("base64")}`);
  const dataUrl = await page.evaluate(sideBySide, { sources, scaledHeight: height });
  return Buffer.from(dataUrl.split(",")[1], "base64");
}

/**
 * Runs in the page.
 * @param {{ sources: string[], scaledHeight?: number }} options
 */
async function sideBySide({ sources, scaledHeight }) {
  const images = sources.map((src) => Object.assign(new Image(), { src }));
  await Promise.all(images.map((image) => image.decode()));
  const height = scaledHeight ?? images[0].height;
  const [width, gap] = [Math.round((height * images[0].width) / images[0].height), height / 20];
  const canvas = document.createElement("canvas");
  const totalWidth = images.length * width + (images.length - 1) * gap;
  Object.assign(canvas, { width: totalWidth, height });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.imageSmoothingQuality = "high";
  for (const [index, image] of images.entries())
    context.drawImage(image, index * (width + gap), 0, width, height);
  return canvas.toDataURL("image/webp", 0.8);
}
