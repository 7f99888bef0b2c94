// CodeMirror, set up for Python. The build packs it into one file, which the page fetches late.

import { indentWithTab } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import { indentUnit } from "@codemirror/language";
import { oneDark } from "@codemirror/theme-one-dark";
import { keymap } from "@codemirror/view";
import { EditorView, basicSetup } from "codemirror";

/**
 * @param {HTMLElement} parent
 * @param {string} doc
 * @param {(text: string) => void} changed
 */
export function makeEditor(parent, doc, changed) {
  const isDark = document.documentElement.style.colorScheme !== "light";
  const extensions = [
    basicSetup,
    python(),
    EditorView.lineWrapping,
    indentUnit.of("    "),
    keymap.of([indentWithTab]), // after Escape, Tab leaves the editor
    isDark ? oneDark : [],
    EditorView.contentAttributes.of({ "aria-label": "Python" }),
    EditorView.updateListener.of((news) => news.docChanged && changed(news.state.doc.toString())),
  ];
  return new EditorView({ parent, doc, extensions });
}
