// Runs in Deno, in the folder that image.py makes: `host.mjs make` writes a snapshot, and `serve` works from it.
import { cpuUsage } from "./shell.mjs";
import { loadPyodide } from "./pyodide.mjs";
import { usedBlocks, readHeader, restoreMemory, saveSnapshot } from "./snapshot.mjs";

const making = Deno.args[0] === "make";
const settings = JSON.parse(Deno.readTextFileSync("settings.json"));
const SIGALRM = 14;

// Deno would search an imported file for further imports at every start, which takes longer than reading it.
const createModule = (0, eval)(Deno.readTextFileSync("pyodide.asm.js"));

let emscripten, usedAtStart;

// Runs just before Python would start.
function furnish(module) {
  emscripten = module;
  const contents = Deno.readFileSync("files.bin");
  for (const folder of settings.folders) module.FS.mkdir(folder);
  for (const [path, start, end] of settings.files) {
    module.FS.writeFile(path, contents.subarray(start, end), { canOwn: true });
  }
  // A snapshot holds memory but no machine code. Libraries loaded first, in the same order, get the same addresses.
  for (const path of settings.compiled) module.loadDynamicLibrary(path, { nodelete: true, allowUndefined: true }, {});
  module.reportUndefinedSymbols();
  if (making) usedAtStart = usedBlocks(module.HEAPU8);
  else restoreMemory(module);
}

function usedMilliseconds() {
  const { user, system } = cpuUsage();
  return (user + system) / 1000;
}

// Python polls this for signals. It gets one for each tick of processor time, so a busy machine costs nothing.
function ticks(milliseconds) {
  let polls = 0, look = 0, due = 0;
  return {
    set 0(_) {},
    get 0() {
      if (++polls % 16 || performance.now() < look) return 0;
      look = performance.now() + milliseconds / 10;
      if (usedMilliseconds() < due) return 0;
      due = usedMilliseconds() + milliseconds;
      return SIGALRM;
    },
  };
}

const pyodide = await loadPyodide({
  indexURL: "./",
  lockFileContents: Deno.readTextFileSync("pyodide-lock.json"),
  env: settings.environment,
  _sysExecutable: "/bin/python",
  _makeSnapshot: making,
  _loadSnapshot: making ? undefined : readHeader(),
  createPyodideModule: (module) => createModule(Object.assign(module, { onRuntimeInitialized: () => furnish(module) })),
});

if (making) {
  pyodide.runPython("from grader.sandbox.webassembly import guest; guest.warm_up()");
  saveSnapshot(pyodide.makeMemorySnapshot(), emscripten.HEAPU8.length, usedAtStart);
} else {
  Deno.permissions.revokeSync({ name: "read" }); // It has no other permission.
  // The first two streams carry the judge's messages. What Python writes to the third is dropped.
  pyodide.setStdin({ read: (buffer) => Deno.stdin.readSync(buffer) ?? 0 });
  pyodide.setStdout({ write: (buffer) => Deno.stdout.writeSync(buffer) });
  pyodide.setStderr({ write: (buffer) => buffer.length });
  pyodide.setInterruptBuffer(ticks(1000 * settings.tick * settings.slowness));
  try {
    pyodide.globals.get("guest").serve(Deno.args[1], () => usedMilliseconds() / 1000 / settings.slowness);
  } catch (error) {
    console.error(error.message); // If the worker never started, the judge shows this to the teacher.
  } finally {
    Deno.exit(); // Nothing that the student's code queued may run.
  }
}
