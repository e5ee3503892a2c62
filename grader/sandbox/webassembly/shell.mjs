// Makes Deno look like a bare JavaScript shell, and must be imported before Pyodide.
//
// Where Pyodide finds Node's `process`, it uses Node's files and streams. Those are slow to load, and they sync a
// stream when it closes, which macOS refuses on a pipe or the null device. In a shell Pyodide only calls `readbuffer`,
// so it runs the same code on Windows, macOS and Linux.
export const cpuUsage = Deno.cpuUsage ?? process.cpuUsage;
delete globalThis.process;
globalThis.read = globalThis.load = () => {}; // Pyodide knows a shell by these two names.
globalThis.readbuffer = (path) => Deno.readFileSync(path).buffer;
globalThis.window = globalThis; // With this, Emscripten takes random numbers from `crypto`.

// No timer ever fires in a worker, and the first look at a real one would load Node's.
for (const name of ["setTimeout", "clearTimeout", "setImmediate"]) {
  Object.defineProperty(globalThis, name, { value: () => 0 });
}
