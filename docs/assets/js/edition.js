// A page's files are asked for by edition, so that old and new cannot mix. The build does the same to its links.

export const EDITION = document.querySelector("meta[name=edition]")?.getAttribute("content") ?? "";

/** @param {string | URL} address */
export async function fetchOwn(address) {
  const response = await fetch(EDITION ? `${address}?edition=${EDITION}` : address);
  if (!response.ok) throw new Error(`The host answered ${response.status}.`);
  return response;
}
