// Pyodide's snapshot is a header and then all of memory. Here the memory is kept apart and without its empty blocks,
// so that a worker can read it straight into place.
const BLOCK = 65536;

// Says for each block of the memory whether it holds anything but zeros.
export function usedBlocks(memory) {
  const isUsed = (_, block) => memory.subarray(block * BLOCK, (block + 1) * BLOCK).some(Boolean);
  return Array.from({ length: memory.length / BLOCK }, isUsed);
}

// A block that was in use at the start is saved even if it is empty now, because a new worker must clear it.
export function saveSnapshot(snapshot, size, usedAtStart) {
  const memory = snapshot.subarray(snapshot.length - size);
  const blocks = usedBlocks(memory).flatMap((isUsed, block) => (isUsed || usedAtStart[block] ? [block] : []));
  const kept = new Uint8Array(blocks.length * BLOCK);
  blocks.forEach((block, at) => kept.set(memory.subarray(block * BLOCK, (block + 1) * BLOCK), at * BLOCK));
  Deno.writeFileSync("header.bin", snapshot.subarray(0, snapshot.length - size));
  Deno.writeFileSync("memory.bin", kept);
  Deno.writeTextFileSync("memory.json", JSON.stringify({ size, blocks }));
}

export function readHeader() {
  return Deno.readFileSync("header.bin");
}

export function restoreMemory(module) {
  const { size, blocks } = JSON.parse(Deno.readTextFileSync("memory.json"));
  if (size > module.HEAPU8.length && !module.growMemory(size)) throw new Error("There is not enough memory.");
  const file = Deno.openSync("memory.bin");
  for (const block of blocks) readFully(file, module.HEAPU8.subarray(block * BLOCK, (block + 1) * BLOCK));
  file.close();
}

function readFully(file, buffer) {
  for (let done = 0; done < buffer.length; ) {
    const count = file.readSync(buffer.subarray(done));
    if (count === null) throw new Error(`${Deno.cwd()} is damaged. Delete that folder, and it will be made again.`);
    done += count;
  }
}
