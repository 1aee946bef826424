// The live frame with its ROI, and heat maps.
import { h } from "./dom.js";
import { t } from "./session.js";

const bytesOf = (base64) => Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
const tile = document.createElement("canvas");

// Blue, because red and amber mean that something is wrong.
export function drawHeat(context, bytes, x, y, width, height) {
  const side = (tile.width = tile.height = Math.round(Math.sqrt(bytes.length)));
  const pixels = new ImageData(side, side);
  bytes.forEach((heat, index) => pixels.data.set([0, 90 + heat * 0.6, 255, (0.6 * heat ** 2) / 255], 4 * index));
  tile.getContext("2d").putImageData(pixels, 0, 0);
  context.imageSmoothingQuality = "high";
  context.drawImage(tile, x, y, width, height);
}

export function livePicture() {
  const canvas = h("canvas", { hidden: true });
  const missing = h("p", {}, t("no_picture"));
  let newest;
  async function show(picture, { heat = false, roi = picture?.roi } = {}) {
    newest = picture;
    const image = picture && (await createImageBitmap(new Blob([bytesOf(picture.jpeg)])));
    if (newest !== picture) return image?.close();
    [canvas.hidden, missing.hidden] = [!image, Boolean(image)];
    if (!image) return;
    const [width, height] = picture.frame;
    const scale = Math.max(1, Math.round(960 / image.width));
    [canvas.width, canvas.height] = [image.width * scale, image.height * scale];
    canvas.style.setProperty("--ratio", width / height);
    const context = canvas.getContext("2d");
    context.scale(canvas.width / width, canvas.height / height);
    context.drawImage(image, 0, 0, width, height);
    image.close();
    if (heat && picture.heat) drawHeat(context, bytesOf(picture.heat), ...Object.values(picture.roi));
    const line = (context.lineWidth = width / 320);
    context.strokeStyle = "#fff";
    context.setLineDash([4 * line, 3 * line]);
    context.strokeRect(roi.x + line / 2, roi.y + line / 2, roi.width - line, roi.height - line);
  }
  return { node: h("div", { class: "picture" }, canvas, missing), canvas, show };
}
