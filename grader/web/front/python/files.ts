// The files that Python starts from. The offline page carries them, and an open class's page says where they are.

import { pause } from "../pause.ts";
import type { Boot } from "./protocol.ts";

const BETWEEN_TRIES = 3000; // ms

/** They stay in memory, so that Python can start again while the network is down. */
const fetched = new Map<string, Promise<Blob>>();

export async function pythonFiles(): Promise<Boot["files"]> {
  const files = Array.from(document.querySelectorAll<HTMLElement>("script[data-file]"), async (element) => {
    const { file, address } = element.dataset;
    if (address && !fetched.has(address)) fetched.set(address, download(address));
    return [file, address ? await fetched.get(address) : element.textContent];
  });
  return Object.fromEntries(await Promise.all(files));
}

/** It tries until the network is back. A file that is gone belongs to a page that the teacher has since replaced. */
async function download(address: string): Promise<Blob> {
  while (true) {
    const response = await fetch(address).catch(() => null);
    if (response?.status === 404) throw new Error(`${address} is gone`);
    const content = response?.ok && await response.blob().catch(() => null);
    if (content) return content;
    await pause(BETWEEN_TRIES);
  }
}
