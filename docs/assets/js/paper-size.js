// A4 or Letter, as the reader's language suggests.

/** Where the Unicode CLDR gives US Letter. */
const LETTER = ["BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"];

/** @param {string} language A tag such as "en-GB", or "fr" for the place where most speak it. */
export function paperFor(language) {
  try {
    return LETTER.includes(new Intl.Locale(language).maximize().region ?? "") ? "letter" : "a4";
  } catch {
    return "a4";
  }
}
