// A project's files. A browser gives only a handle to a file on disk, which stops working when the file is saved again,
// so the bytes are copied as they arrive.

import { bytes } from "../kit/format.js";

/** @typedef {import("./folder.js").Folder} Folder */

const MOST_BYTES = 256 << 20;

/** A texture or a sound, which an edit may come to name. */
const MEDIA = /\.(xpm|xpm42|png|bmp|jpe?g|gif|wav)$/i;

/**
 * A copy of a folder's scenes and the files that they name, and of its other pictures and sounds while there is room.
 * A folder with no scene gives its zip.
 * @param {Folder} folder
 * @returns {Promise<Folder>}
 */
export async function copyOf(folder) {
  const all = [...folder];
  const scenes = all.filter(([path]) => isScene(path));
  const first = scenes.length ? scenes : all.filter(([, file]) => isZip(file)).slice(0, 1);
  if (!first.length) throw new Error("There is no .cub or .zip file in that.");

  /** @type {Folder} */
  const copy = new Map();
  let room = MOST_BYTES;

  /**
   * @param {[string, File][]} files
   * @param {boolean} areNeeded
   */
  async function add(files, areNeeded) {
    for (const [path, file] of files.filter(([each]) => !copy.has(each))) {
      if (file.size <= room) {
        room -= file.size;
        copy.set(path, await copied(file));
      } else if (areNeeded) {
        throw new Error(`The scenes and their files may take ${bytes(MOST_BYTES)}. Drop fewer of them.`);
      }
    }
  }

  await add(first, true);
  if (!scenes.length) return copy;
  const texts = await Promise.all([...copy.values()].map(textOf));
  const words = new Set(texts.flatMap((text) => text.toLowerCase().split(/[\s/\\]+/)));
  await add(
    all.filter(([, file]) => words.has(file.name.toLowerCase())),
    true,
  );
  await add(
    all.filter(([path]) => MEDIA.test(path)),
    false,
  );
  return copy;
}

/**
 * A file in memory. If it cannot be read, the error says so, where an upload of it would only break off.
 * @param {File} file
 */
export async function copied(file) {
  return new File([await bytesOf(file)], file.name);
}

/**
 * A text file as the server would read it: UTF-16 by its mark, else UTF-8, else Windows-1252.
 * @param {File} file
 */
export async function textOf(file) {
  const content = await bytesOf(file);
  const encoding = { 0xff: "utf-16le", 0xfe: "utf-16be" }[content[0]] ?? "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(content);
  } catch {
    return new TextDecoder("windows-1252").decode(content);
  }
}

/** @param {File} file */
async function bytesOf(file) {
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw new Error(`This browser can no longer read ${file.name}. Drop it here again.`);
  }
}

/** @param {string} path */
export function isScene(path) {
  return /(^|\/)[^./][^/]*\.cub$/.test(path);
}

/** @param {File} file */
export function isZip(file) {
  return /\.zip$/i.test(file.name);
}

/** @param {string} path */
export function nameOf(path) {
  return path.slice(path.lastIndexOf("/") + 1);
}
