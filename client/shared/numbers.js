// Whole numbers as people type them.

const GROUPED = /^[1-9]\d{0,2}(?<mark>[.,' ])(?:\d{2,3}\k<mark>)*\d{3}$/;
/** A trailing .0 or ,00 is dropped, unless the same mark also groups the digits. */
const NO_CENTS = /(?<=^[^.]+)\.00?$|(?<=^[^,]+),00?$/;

/** Unicode lays out each script's digits from zero to nine, in a row. @param {string} digit */
function valueOfDigit(digit) {
  const code = digit.codePointAt(0) ?? 0;
  let first = code;
  while (/\p{Nd}/u.test(String.fromCodePoint(first - 1))) first--;
  return `${(code - first) % 10}`;
}

/** `1.000`, `1 000` and `١٠٠٠` are a thousand. `7.5` is null. @param {string} typed */
export function wholeNumber(typed) {
  const text = typed
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .replace(/\p{Nd}/gu, valueOfDigit)
    .replace(/[’٬]/g, "'")
    .replace("٫", ".")
    .trim()
    .replace(NO_CENTS, "");
  return /^\d+$/.test(text) || GROUPED.test(text) ? Number(text.replace(/\D/g, "")) : null;
}
