// Makes a food's picture from a painting or a photograph. Each comes back as a `data:` address.

const INK = "#3a2318";
const PAINTING = 192;
const PHOTOGRAPH = 224;

/** @param {number} side */
function canvas(side) {
  const element = Object.assign(document.createElement("canvas"), { width: side, height: side });
  return /** @type {CanvasRenderingContext2D} */ (element.getContext("2d"));
}

/** @param {Blob} blob */
function address(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    [reader.onload, reader.onerror] = [() => resolve(reader.result), () => reject(reader.error)];
    reader.readAsDataURL(blob);
  });
}

/** @param {Blob} file */
export const base64 = async (file) => String(await address(new Blob([file]))).split(",")[1] ?? "";

/**
 * Only pixels reach a canvas, and the browser has turned them the right way up.
 * @param {Blob} file
 * @param {number} mostBytes
 */
export async function photograph(file, mostBytes) {
  const [photo, pen] = [await createImageBitmap(file), canvas(PHOTOGRAPH)];
  const [side, rim, frame] = [Math.min(photo.width, photo.height), 9, 22];
  /** @type {(inset: number) => [number, number, number, number]} */
  const square = (inset) => [inset, inset, PHOTOGRAPH - 2 * inset, PHOTOGRAPH - 2 * inset];
  pen.fillStyle = INK;
  pen.fillRect(...square(0));
  pen.fillStyle = "#fff8e7";
  pen.fillRect(...square(rim));
  pen.roundRect(...square(frame), frame);
  pen.clip();
  pen.imageSmoothingQuality = "high";
  pen.drawImage(photo, (photo.width - side) / 2, (photo.height - side) / 2, side, side, ...square(frame));
  photo.close();
  const tries = [0.8, 0.5, 0.2].map((quality) => pen.canvas.toDataURL("image/jpeg", quality));
  return tries.find((it) => it.length * 0.75 < mostBytes) ?? tries[0];
}

/**
 * A few flat colours make a file that is small enough for a link.
 * @param {string} json The square to show, and its layers from the bottom up.
 */
export async function painting(json) {
  /** @type {[[number, number, number], { path: string, colour: string, width: number, is_filled: boolean }[]]} */
  const [[left, top, side], layers] = JSON.parse(json);
  const pen = canvas(PAINTING);
  pen.scale(PAINTING / side, PAINTING / side);
  pen.translate(-left, -top);
  pen.lineCap = pen.lineJoin = "round";
  for (const { path, colour, width, is_filled } of layers) {
    [pen.strokeStyle, pen.fillStyle, pen.lineWidth] = [colour, colour, width];
    if (is_filled) pen.fill(new Path2D(path));
    pen.stroke(new Path2D(path));
  }
  const colours = [...new Set(layers.map((it) => it.colour))];
  const paints = colours.map((hex) => [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16)));
  const { data: pixels } = pen.getImageData(0, 0, PAINTING, PAINTING);
  const nearest = (/** @type {number} */ pixel) => {
    const colour = pixels.subarray(4 * pixel, 4 * pixel + 4);
    const distances = paints.map((paint) => Math.hypot(...paint.map((part, at) => part - (colour[at] ?? 0))));
    return (colour[3] ?? 0) < 128 ? 0 : 1 + distances.indexOf(Math.min(...distances));
  };
  const data = Uint8Array.from({ length: PAINTING ** 2 / 2 }, (_, at) => 16 * nearest(2 * at) + nearest(2 * at + 1));
  const palette = [[0, 0, 0, 0], ...paints.map((paint) => [...paint, 255])];
  const { encode } = await import("./png.js");
  const png = encode(
    { width: PAINTING, height: PAINTING, depth: 4, channels: 1, data, palette },
    { zlib: { level: 9 } },
  );
  return address(new Blob([Uint8Array.from(png)], { type: "image/png" }));
}
