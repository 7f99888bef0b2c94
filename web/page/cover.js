// The page's own words, and the cover that shows them. It is part of index.html, and written for
// any browser, so that it speaks even where nothing else can be fetched or run.

/* exported stopWith, wear, LOOK */

var LOOK = "marubatsu look";

var WORDS = {
  loading: ["Loading…", "読み込み中…"],
  starting: ["Starting…", "起動中…"],
  webgl: [
    "Marubatsu needs WebGL 2, which this browser lacks or has switched off.",
    "WebGL 2が必要ですが、このブラウザでは使えないか、オフになっています。",
  ],
  wasm: [
    "Marubatsu needs WebAssembly, which this browser lacks or has switched off.",
    "WebAssemblyが必要ですが、このブラウザでは使えないか、オフになっています。",
  ],
  old: [
    "This browser is too old for Marubatsu. Update it, or try another.",
    "このブラウザは古いため動きません。更新するか、別のブラウザをお試しください。",
  ],
  download: [
    "The download failed. Check your connection, and try again.",
    "ダウンロードできませんでした。接続を確かめて、もう一度お試しください。",
  ],
  crash: [
    "Something went wrong, and Marubatsu has stopped.",
    "問題が起きたため停止しました。",
  ],
  graphics: [
    "The browser has taken the graphics away. Load the page again to go on.",
    "ブラウザが画面の描画を止めました。読み込み直すと続けられます。",
  ],
  elsewhere: [
    "Marubatsu is open in another tab. Your games are saved, and go on there.",
    "別のタブで開かれています。対局は保存されていて、そちらで続けられます。",
  ],
  again: ["Try again", "もう一度"],
  here: ["Play here", "ここで遊ぶ"],
  pasteHere: ["Paste here", "ここに貼り付けてください"],
  copyThis: ["This browser would not copy it. Copy it from here.", "コピーできませんでした。ここからコピーしてください。"],
  close: ["Close", "閉じる"],
  cancel: ["Cancel", "キャンセル"],
  paste: ["Paste", "貼り付ける"],
};

/** @param {keyof typeof WORDS} name */
function words(name) {
  return WORDS[name][document.documentElement.lang === "ja" ? 1 : 0];
}

/**
 * The one element of index.html that a selector names.
 * @param {string} selector
 * @returns {any}
 */
function the(selector) {
  return document.querySelector(selector);
}

/**
 * Cover the app with a sentence, and with a button that loads it anew if that can help.
 * @param {keyof typeof WORDS} reason
 */
function stopWith(reason) {
  var button = the("#cover button");
  if (the("#cover progress").hidden) return; // the first reason is the cause of any others
  document.documentElement.removeAttribute("data-ready");
  the("#cover").hidden = false;
  the("#cover progress").hidden = the("#mirror").hidden = true;
  the("#cover p").textContent = words(reason);
  button.hidden = reason === "webgl" || reason === "wasm" || reason === "old";
  button.textContent = words(reason === "elsewhere" ? "here" : "again");
  button.onclick = function () {
    location.reload();
  };
}

/** @param {string[]} look The language, the theme, and the background, panel and ink colours. */
function wear(look) {
  var colours = "--background:" + look[2] + ";--panel:" + look[3] + ";--ink:" + look[4];
  document.documentElement.lang = look[0];
  document.documentElement.style.cssText = "color-scheme:" + look[1] + ";" + colours;
  the("meta[name=theme-color]").content = look[2];
}

try {
  wear(JSON.parse(localStorage.getItem(LOOK) || ""));
} catch (firstVisit) { // eslint-disable-line no-unused-vars
  if (/^ja/.test(navigator.language)) document.documentElement.lang = "ja";
}
the("#cover p").textContent = words("loading");
setTimeout(function () {
  if (!document.documentElement.hasAttribute("data-scripts")) stopWith("download");
}, 60000);
if (typeof WebAssembly !== "object") stopWith("wasm");
else if (!("Tag" in WebAssembly && "DecompressionStream" in window)) stopWith("old");
