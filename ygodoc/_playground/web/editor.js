// One CodeMirror editor, for a script or a duel.
import { apiNames } from "./names.js";
import { defaultKeymap, history, historyKeymap, isolateHistory } from "./vendor/codemirror-commands.js";
import { bracketMatching, HighlightStyle, indentOnInput, indentUnit, StreamLanguage, syntaxHighlighting } from "./vendor/codemirror-language.js";
import { lua } from "./vendor/codemirror-legacy-modes.js";
import { setDiagnostics } from "./vendor/codemirror-lint.js";
import { EditorState } from "./vendor/codemirror-state.js";
import { EditorView, keymap, lineNumbers } from "./vendor/codemirror-view.js";
import { tags } from "./vendor/lezer-highlight.js";

const { gettext } = window.ygodoc;

const colours = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--ygo-keyword)" },
  { tag: tags.string, color: "var(--ygo-string)" },
  { tag: tags.number, color: "var(--ygo-number)" },
  { tag: tags.comment, color: "var(--ygo-soft)", fontStyle: "italic" },
]);

// Tab is left to the browser, so that the keyboard can always leave. Ctrl+Enter is left to the bench.
const common = [
  lineNumbers(),
  history(),
  bracketMatching(),
  keymap.of([...defaultKeymap.filter(({ key }) => key !== "Mod-Enter"), ...historyKeymap]),
  StreamLanguage.define(lua),
  syntaxHighlighting(colours),
  indentOnInput(),
  indentUnit.of("\t"),
  EditorState.tabSize.of(2),
  // What CodeMirror itself says, to a screen reader.
  EditorState.phrases.of({ Completions: gettext("Completions"), "Selection deleted": gettext("Selection deleted") }),
  EditorView.lineWrapping,
  apiNames,
];

export class Editor {
  #view;
  #notes = { findings: [], marks: [] };
  #isBeingSet = false;

  // `onEdit` gets the text whenever the reader changes it.
  constructor(text, label, onEdit) {
    const listener = EditorView.updateListener.of(({ docChanged }) => {
      if (!docChanged) return;
      this.#notes = { findings: [], marks: [] };
      if (!this.#isBeingSet) onEdit(this.text);
    });
    this.#view = new EditorView({ doc: text, extensions: [common, listener, EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" })] });
    this.dom = this.#view.dom;
  }

  get text() {
    return this.#view.state.doc.toString();
  }

  // Whether some of the text is what an input method has yet to convert, such as pinyin.
  get isComposing() {
    return this.#view.composing;
  }

  // Ctrl+Z takes this back too.
  set text(text) {
    if (text === this.text) return;
    this.#isBeingSet = true;
    this.#view.dispatch({ changes: { from: 0, to: this.#view.state.doc.length, insert: text }, annotations: isolateHistory.of("full") });
    this.#isBeingSet = false;
  }

  // Underlines the checker's `findings`, or the `marks` of a run. A mark has only a line.
  show(notes) {
    if (this.isComposing) return; // Redrawing the line could end the composition.
    Object.assign(this.#notes, notes);
    const diagnostics = [...this.#notes.findings, ...this.#notes.marks].map((note) => {
      const from = this.#position(note.line, note.column);
      const to = note.end_line ? this.#position(note.end_line, note.end_column) : this.#view.state.doc.lineAt(from).to;
      return { from, to: Math.max(from, to), severity: note.severity ?? "error", message: note.message };
    });
    this.#view.dispatch(setDiagnostics(this.#view.state, diagnostics));
  }

  goTo(line, column) {
    this.#view.dispatch({ selection: { anchor: this.#position(line, column) }, scrollIntoView: true });
    this.#view.focus();
  }

  // Both count from 1, and a column counts characters. With none, the line's first word.
  #position(number, column) {
    const { doc } = this.#view.state;
    const line = doc.line(Math.max(1, Math.min(doc.lines, number)));
    return line.from + (column ? [...line.text].slice(0, column - 1).join("").length : Math.max(0, line.text.search(/\S/)));
  }
}
