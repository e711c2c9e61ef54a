// A browser shows only the top 8 of a depth picture's 16 bits, which is one shade for each cell of distance. So the
// console reads the file itself. It is always a grey PNG of 16 bits, with no interlacing.

const BYTES_A_PIXEL = 2;

/** The distance, in 1/256 cell, that is drawn half as bright as the nearest. */
const HALF_BRIGHT = 3 * 256;

/**
 * A depth picture as a canvas on which near is bright.
 * @param {Blob} png
 */
export async function depthCanvas(png) {
  const file = new DataView(await png.arrayBuffer());
  const [width, height] = [file.getUint32(16), file.getUint32(20)];
  const stride = 1 + BYTES_A_PIXEL * width;
  const rows = unfilter(await inflate(file), stride);
  const image = new ImageData(width, height);
  for (let y = 0, out = 0; y < height; y++) {
    for (let at = y * stride + 1; at < (y + 1) * stride; at += BYTES_A_PIXEL, out += 4) {
      const shade = (255 * HALF_BRIGHT) / (HALF_BRIGHT + 256 * rows[at] + rows[at + 1]);
      image.data[out] = image.data[out + 1] = image.data[out + 2] = shade;
      image.data[out + 3] = 255;
    }
  }
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}

/**
 * The content of the IDAT chunks. A chunk is its length, its type, its data and a checksum.
 * @param {DataView<ArrayBuffer>} file
 */
async function inflate(file) {
  const parts = [];
  for (let at = 8; at < file.byteLength; at += 12 + file.getUint32(at)) {
    if (file.getUint32(at + 4) === 0x49444154) parts.push(new Uint8Array(file.buffer, at + 8, file.getUint32(at)));
  }
  return new Uint8Array(
    await new Response(new Blob(parts).stream().pipeThrough(new DecompressionStream("deflate"))).arrayBuffer(),
  );
}

/**
 * Undoes, in place, the filter that each row's first byte names.
 * @param {Uint8Array} rows
 * @param {number} stride
 */
function unfilter(rows, stride) {
  for (let start = 0; start < rows.length; start += stride) {
    for (let at = start + 1; at < start + stride; at++) {
      const hasLeft = at - start > BYTES_A_PIXEL;
      const left = hasLeft ? rows[at - BYTES_A_PIXEL] : 0;
      const up = start ? rows[at - stride] : 0;
      rows[at] += predict(rows[start], left, up, start && hasLeft ? rows[at - stride - BYTES_A_PIXEL] : 0);
    }
  }
  return rows;
}

/**
 * @param {number} filter None, Sub, Up, Average or Paeth.
 * @param {number} left
 * @param {number} up
 * @param {number} corner
 */
function predict(filter, left, up, corner) {
  if (filter < 3) return filter === 0 ? 0 : filter === 1 ? left : up;
  if (filter === 3) return (left + up) >> 1;
  const miss = (/** @type {number} */ value) => Math.abs(left + up - corner - value);
  return [left, up, corner].reduce((best, each) => (miss(each) < miss(best) ? each : best));
}
