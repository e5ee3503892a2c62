// Runs Pyodide from the files that the page carries. It is a worker so that the page can end it.

import type { Boot, News } from "./protocol.ts";

interface Pyodide {
  runPython(code: string): (tellPage: (turn: number) => void) => (message: string) => string;
  unpackArchive(content: ArrayBuffer, format: string, options: { extractDir: string }): void;
}

const SITE = "/site";
const BLOATED = 512 * 2 ** 20; // WebAssembly never gives memory back
const START = `
import sys
sys.dont_write_bytecode = True
sys.path.insert(0, "${SITE}")
from grader.web.inside.bridge import Bridge
lambda tell_page: Bridge(tell_page).answer
`;

const tell = (news: News) => postMessage(news);
const browserFetch = fetch;
let memoryUsed = 0;
let answer: (message: string) => string;

async function unpacked(file: string | Blob): Promise<ArrayBuffer> {
  const { body } = typeof file === "string" ? await browserFetch(`data:;base64,${file}`) : new Response(file);
  return new Response(body!.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

async function imported(file: string | Blob) {
  return import(`data:text/javascript,${encodeURIComponent(new TextDecoder().decode(await unpacked(file)))}`);
}

/** Past the limit, Python gets a MemoryError, long before a small computer would lose the tab. */
function limitMemory(most: number): void {
  const grow = WebAssembly.Memory.prototype.grow;
  WebAssembly.Memory.prototype.grow = function (pages: number) {
    const wanted = this.buffer.byteLength + pages * 2 ** 16;
    if (wanted > most) throw new RangeError("memory limit");
    memoryUsed = wanted;
    return grow.call(this, pages);
  };
}

async function boot({ files, mostMemory }: Boot): Promise<void> {
  limitMemory(mostMemory);
  globalThis.fetch = async (address) => {
    const name = String(address).split("/").pop()!;
    return new Response(await unpacked(files[name]), { headers: { "Content-Type": "application/wasm" } });
  };
  const [loader, module] = await Promise.all([imported(files["pyodide.mjs"]), imported(files["pyodide.asm.mjs"])]);
  const [pyodide, ...archives]: [Pyodide, ArrayBuffer, ArrayBuffer] = await Promise.all([
    loader.loadPyodide({ indexURL: "file:///pyodide/", createPyodideModule: module.default }),
    unpacked(files["numpy.zip"]),
    unpacked(files["course.zip"]),
  ]);
  for (const archive of archives) pyodide.unpackArchive(archive, "zip", { extractDir: SITE });
  answer = pyodide.runPython(START)((turn) => tell({ kind: "turn", turn }));
}

onmessage = async ({ data }: MessageEvent<Boot | string>) => {
  try {
    const json = typeof data === "string" ? answer(data) : await boot(data).then(() => "null");
    tell({ kind: "answer", json, isBloated: memoryUsed > BLOATED });
  } catch (error) {
    tell({ kind: (error as Error)?.name === "PythonError" ? "error" : "crash", why: String(error) });
  }
};
