// What this device's player calls themself among friends.
import { recallObject, remember } from "../storage.js";

const KEY = "own-name";

/** @returns {string} */
export const ownName = () => recallObject(KEY, ({ name }) => typeof name === "string")?.name ?? "";

/** @param {string} name */
export const rememberName = (name) => remember(KEY, JSON.stringify({ format: 1, name }));
