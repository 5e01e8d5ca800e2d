// What search knows of scripts, whatever the language.
window.ygodoc ??= {};
(() => {
  // Writing in which spaces do not show where a word ends.
  const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
  const UNSPACED_RUN = new RegExp(`${UNSPACED.source}+`, "gu");

  // Full-width letters, digits and punctuation become the usual ones, one for one.
  const narrow = (text) => text.replace(/[\uff01-\uff5e]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0)).replace(/\u3000/g, " ");

  const withoutUnspaced = (text) => text.replace(UNSPACED_RUN, " ");

  // The start of a word, as a pattern for the `u` flag. \b knows only ASCII, but is far quicker.
  const wordStart = (word) => (/^\w/.test(word) ? `\\b${word}` : `(?<![\\p{L}\\p{M}])${word}`);

  Object.assign(ygodoc, { UNSPACED, narrow, withoutUnspaced, wordStart });
})();
