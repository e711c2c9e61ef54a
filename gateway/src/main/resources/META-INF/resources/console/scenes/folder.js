// The files of a dropped or chosen folder, by their paths in it.

/** @typedef {Map<string, File>} Folder */

const MOST_FILES = 20_000;

/**
 * @param {FileList} files
 * @returns {Promise<Folder>}
 */
export async function chosen(files) {
  const all = [...files].map((file) => /** @type {const} */ ([file.webkitRelativePath || file.name, file]));
  // A hidden folder, such as .git, is large and holds no scene.
  return checkSize(new Map(all.filter(([path]) => !/\/\.[^/]*\//.test(path))));
}

/** @param {Folder} folder */
function checkSize(folder) {
  if (folder.size > MOST_FILES) throw new Error(`That is more than ${MOST_FILES} files. Drop the scene's own folder.`);
  return folder;
}

/**
 * Call it during the drop event, after which the browser withdraws the items.
 * @param {DataTransfer} transfer
 * @returns {Promise<Folder>}
 */
export async function dropped(transfer) {
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.length) return chosen(transfer.files);
  const folder = new Map();
  for (const entry of entries) {
    checkSize(folder);
    if (entry.isFile) {
      folder.set(
        entry.fullPath.slice(1),
        await new Promise((done, fail) => /** @type {FileSystemFileEntry} */ (entry).file(done, fail)),
      );
    } else if (!entry.name.startsWith(".")) {
      entries.push(...(await children(/** @type {FileSystemDirectoryEntry} */ (entry))));
    }
  }
  return folder;
}

/** @param {FileSystemDirectoryEntry} directory */
async function children(directory) {
  const reader = directory.createReader();
  /** @type {FileSystemEntry[]} */
  const all = [];
  for (let count = -1; count < all.length;) {
    count = all.length;
    all.push(...(await new Promise((done, fail) => reader.readEntries(done, fail))));
  }
  return all;
}
