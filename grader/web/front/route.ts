// Where the student is. It lives in the address, so Back and a reload work.

import { signal } from "@preact/signals";
import { course, type Workshop } from "./course.ts";

export type Page = number | "lesson" | "finish";

export interface Route {
  workshop: Workshop;
  page: Page;
  screen?: number; // of the lesson, counted from 0
}

export const HOME = "#/";

export function link(workshop: Workshop, page: Page): string {
  return `#/${workshop.name}/${page}`;
}

export function screenLink(workshop: Workshop, screen: number): string {
  return `${link(workshop, "lesson")}/${screen + 1}`;
}

export function go(address: string): void {
  location.hash = address;
  route.value = read();
}

/** Like `go`, but Back does not stop at the address that is left. */
export function redirect(address: string): void {
  history.replaceState(null, "", address);
  route.value = read();
}

function read(): Route | null {
  const [, name, page, screen] = location.hash.split("/");
  const workshop = course.workshops.find((each) => each.name === name);
  if (!workshop) return null;
  if (page === "lesson" && screen) return { workshop, page, screen: Number(screen) - 1 };
  return { workshop, page: page === "finish" ? page : workshop.steps[Number(page) - 1] ? Number(page) : "lesson" };
}

export const route = signal(read());
addEventListener("hashchange", () => route.value = read());
