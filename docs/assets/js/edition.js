// A page's files are asked for by edition, so that old and new cannot mix. The build does the same to its links.
import { _ } from "./language.js";

export const EDITION = document.querySelector("meta[name=edition]")?.getAttribute("content") ?? "";

/** @param {string | URL} address */
export async function fetchOwn(address) {
  const response = await fetch(EDITION ? `${address}?edition=${EDITION}` : address);
  if (!response.ok) throw new Error(_("The host answered {status}.", { status: response.status }));
  return response;
}
