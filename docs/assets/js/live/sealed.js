// What goes over the relay: AES-GCM, under a key that only the players' links hold, in pieces that the relay will take.

const FORMAT = "1";
const IV_BYTES = 12;
/** ntfy takes 4,096 bytes a message. */
const PIECE = 3900;
/** The IV's first letters, which tell one message's pieces from another's. */
const NAME = 12;
const A_PIECE = new RegExp(`^${FORMAT}\\.([\\w+/]{${NAME}})\\.(\\d{1,3})\\.(\\d{1,3})\\.([\\w+/=]+)$`);

/** @param {Uint8Array} bytes */
const toHex = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
/** @param {string} text */
const digest = async (text) => new Uint8Array(await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text)));

export const newSecret = () => toHex(crypto.getRandomValues(new Uint8Array(16)));

/** Each game has its own topic and its own key. Neither gives the secret away. @param {string} id @param {string} secret */
export async function channelFor(id, secret) {
  const [topic, key] = await Promise.all(["topic", "key"].map((use) => digest(`${use} ${id} ${secret}`)));
  return {
    topic: toHex(topic.slice(0, 16)),
    key: await crypto.subtle.importKey("raw", key, "AES-GCM", false, ["encrypt", "decrypt"]),
  };
}

/** @param {CryptoKey} key @param {object} message @returns {Promise<string[]>} */
export async function seal(key, message) {
  const iv = crypto.getRandomValues(new Uint8Array(IV_BYTES));
  const locked = await crypto.subtle.encrypt(
    { name: "AES-GCM", iv },
    key,
    new TextEncoder().encode(JSON.stringify(message)),
  );
  const text = btoa(Array.from([...iv, ...new Uint8Array(locked)], (byte) => String.fromCharCode(byte)).join(""));
  const count = Math.ceil(text.length / PIECE);
  return Array.from({ length: count }, (_, at) =>
    [FORMAT, text.slice(0, NAME), at, count, text.slice(at * PIECE, (at + 1) * PIECE)].join("."),
  );
}

/** Puts pieces together, in any order. */
export class Opener {
  /** @type {Map<string, Map<number, string>>} */
  #pieces = new Map();

  /** @param {CryptoKey} key */
  constructor(key) {
    this.key = key;
  }

  /** @param {string} piece @returns {Promise<unknown>} The message that it completes, once. Undefined for anything else. */
  async take(piece) {
    const [, name, at, count, text] = piece.match(A_PIECE) ?? [];
    const found = this.#pieces.get(name) ?? new Map();
    if (!name || found.has(Number(at))) return undefined;
    this.#pieces.set(name, found.set(Number(at), text));
    if (found.size !== Number(count)) return undefined;
    try {
      const whole = Array.from({ length: found.size }, (_, each) => found.get(each)).join("");
      const bytes = Uint8Array.from(atob(whole), (letter) => letter.charCodeAt(0));
      const plain = await crypto.subtle.decrypt(
        { name: "AES-GCM", iv: bytes.slice(0, IV_BYTES) },
        this.key,
        bytes.slice(IV_BYTES),
      );
      return JSON.parse(new TextDecoder().decode(plain));
    } catch {
      return undefined;
    }
  }
}
