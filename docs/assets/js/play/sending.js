// Getting a link to a friend: by the phone's share sheet, or else by the clipboard.

import { openSheet } from "../board/sheet.js";
import { _, language } from "../language.js";
import { linkBox, makeLink } from "../links.js";
import { chooseLanguage, chosenLanguage } from "../storage.js";

/** @import { Action } from "../board/board.js" */

/** @param {import("./game.js").Game} game @param {import("../messages.js").Scene} scene */
export function turnLink({ own }, { save }) {
  /** @type {[string, string][]} */
  const key = own?.secret ? [["key", own.secret]] : [];
  return makeLink([...key, ["turn", save]]);
}

/** @param {string} link @returns {Promise<string>} What to tell the player. */
async function copy(link) {
  try {
    await navigator.clipboard.writeText(link);
    return _("The link is copied. Paste it into a message.");
  } catch {
    const box = linkBox(link);
    openSheet(_("Send this link"), () => box);
    return "";
  }
}

/** @param {string} link @param {string} [text] @returns {Promise<string | null>} Null if the player backed out. */
async function share(link, text) {
  try {
    await navigator.share({ title: document.title, text, url: link });
    return "";
  } catch (error) {
    return error instanceof DOMException && error.name === "AbortError" ? null : copy(link);
  }
}

/**
 * @param {string} link
 * @param {string} label
 * @param {(words: string) => unknown} sent
 * @param {string} [text] To go with it.
 * @returns {{ send: Action, copy: Action | false }} With no share sheet, sending is copying.
 */
export function sending(link, label, sent, text) {
  const by = (/** @type {typeof share} */ way) => async () => {
    // So that the reply opens in this language, whichever the friend plays in.
    if (!chosenLanguage()) chooseLanguage(language.code);
    const words = await way(link, text);
    if (words !== null) sent(words);
  };
  const canShare = "share" in navigator;
  return {
    send: { key: "send-link", label, act: by(canShare ? share : copy) },
    copy: canShare && { key: "copy-link", label: _("Copy link"), act: by(copy) },
  };
}
