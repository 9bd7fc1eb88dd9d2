// CodeMirror, set up for Rhai. It is a file of its own in the bundle, and is fetched only when a script is opened.

import { autocompletion, type CompletionContext, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching, HighlightStyle, indentUnit, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { type Diagnostic, forceLinting, linter, lintGutter, lintKeymap } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { Annotation, type Text } from "@codemirror/state";
import { drawSelection, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { Completions, FaultPlace, ScriptFault } from "../protocol";

export type EditorHost = {
  changed(text: string): void;
  run(): void;
  complete(earlier: string, typed: string): Promise<Completions>;
  faults(): Promise<ScriptFault[]>;
};

export type Editor = ReturnType<typeof createEditor>;

const KEYWORDS =
  /^(let|const|fn|if|else|for|in|while|loop|do|until|break|continue|return|switch|import|export|as|try|catch|throw|true|false)$/;

/** Enough of Rhai to colour it. Its faults are found by the engine. */
const rhai = StreamLanguage.define({
  startState: () => ({ closer: "" }),
  token(stream, state) {
    if (!state.closer) {
      if (stream.match(/^\/\/.*/)) return "comment";
      if (stream.match(/^"([^"\\]|\\.)*"?/)) return "string";
      if (stream.match(/^\d[\d_]*(\.\d+)?/)) return "number";
      if (stream.match(/^\w+/))
        return KEYWORDS.test(stream.current()) ? "keyword" : stream.peek() === "(" ? "macroName" : null;
      state.closer = stream.match("/*") ? "*/" : stream.next() === "`" ? "`" : "";
      if (!state.closer) return null;
    }
    const kind = state.closer === "`" ? "string" : "comment";
    if (stream.skipTo(state.closer) && stream.match(state.closer)) state.closer = "";
    else stream.skipToEnd();
    return kind;
  },
  languageData: { commentTokens: { line: "//" } },
});

const colours = HighlightStyle.define([
  { tag: tags.comment, color: "#655a4b", fontStyle: "italic" },
  { tag: tags.string, color: "#1d6b36" },
  { tag: tags.number, color: "#9a3d00" },
  { tag: tags.keyword, color: "#7a1f8a" },
  { tag: tags.macroName, color: "#17488f" },
]);

function rangeOf(doc: Text, { line, column, length }: FaultPlace) {
  const { from: start, to: end } = doc.line(Math.max(1, Math.min(line, doc.lines)));
  const from = Math.min(start + column, end);
  return { from, to: Math.min(from + Math.max(length, 1), end) };
}

const news = Annotation.define<true>();

export function createEditor(parent: HTMLElement, text: string, host: EditorHost) {
  const complete = async ({ state, pos, explicit }: CompletionContext) => {
    const line = state.doc.lineAt(pos);
    const typed = line.text.slice(0, pos - line.from);
    if (!explicit && !/[\w."]$/.test(typed)) return null;
    const { from, endings } = await host.complete(state.sliceDoc(0, line.from), typed);
    const options = endings.map(({ word, usage, summary }) => ({
      label: word,
      info: summary ? `${usage}: ${summary}` : undefined,
    }));
    return { from: line.from + from, options };
  };
  const lint = async ({ state }: EditorView): Promise<Diagnostic[]> =>
    (await host.faults()).flatMap(({ place, message, remarks }) =>
      place ? [{ ...rangeOf(state.doc, place), severity: "error", message: [message, ...remarks].join("\n") }] : [],
    );
  const run = () => {
    host.run();
    return true;
  };
  const view = new EditorView({
    parent,
    doc: text,
    extensions: [
      // Tab is left to the browser, so that the keyboard can always leave the editor.
      keymap.of([
        { key: "Mod-Enter", run },
        ...closeBracketsKeymap,
        ...defaultKeymap,
        ...historyKeymap,
        ...searchKeymap,
        ...lintKeymap,
      ]),
      lineNumbers(),
      history(),
      drawSelection(),
      bracketMatching(),
      closeBrackets(),
      indentUnit.of("    "),
      rhai,
      syntaxHighlighting(colours),
      autocompletion({ override: [complete], icons: false }),
      linter(lint, { delay: 400, needsRefresh: ({ transactions }) => transactions.some((it) => it.annotation(news)) }),
      lintGutter(),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": "Script", tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged, state, transactions }) => {
        if (docChanged && !transactions.some((it) => it.annotation(news))) host.changed(state.doc.toString());
      }),
    ],
  });
  return {
    /** Takes in what has changed outside it: the text, in another tab, or the faults, after a run. */
    refresh(text: string) {
      const isSame = view.state.toText(text).eq(view.state.doc);
      view.dispatch({
        changes: isSame ? [] : { from: 0, to: view.state.doc.length, insert: text },
        annotations: news.of(true),
      });
    },
    showFaults: () => forceLinting(view),
    goTo(place: FaultPlace) {
      const { from, to } = rangeOf(view.state.doc, place);
      view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
      view.focus();
    },
    destroy: () => view.destroy(),
  };
}
