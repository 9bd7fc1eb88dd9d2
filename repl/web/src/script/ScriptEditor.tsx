import { useEffect, useRef, useState } from "preact/hooks";
import { call } from "../engine";
import type { FaultPlace, RunReport, ScriptFault } from "../protocol";
import { attempt } from "../ui/notices";
import type { Editor } from "./editor";
import { run } from "./runs";
import { amongTheOthers, keepScript, scriptText } from "./scripts";

type ScriptEditorProps = { path: string; text: string; report?: RunReport; wanted?: FaultPlace };

/** `wanted` is a place to put the cursor. */
export function ScriptEditor({ path, text, report, wanted }: ScriptEditorProps) {
  const frame = useRef<HTMLDivElement>(null);
  const [editor, setEditor] = useState<Editor>();
  // The faults of a run are shown in the text until it is edited, after which their places would be wrong.
  const ofTheRun = useRef<ScriptFault[]>([]);

  useEffect(() => {
    let made: Editor | undefined;
    attempt(async () => {
      const { createEditor } = await import("./editor.js");
      if (!frame.current) return;
      made = createEditor(frame.current, scriptText(path) ?? "", {
        changed(text) {
          ofTheRun.current = [];
          keepScript(path, text);
        },
        run: () => run(path),
        complete: (earlier, typed) => call("Complete", { earlier, typed }),
        async faults() {
          const found = await call("Proofread", { script: amongTheOthers(path) });
          return (found ? [found] : ofTheRun.current).filter(({ place }) => place?.path === path);
        },
      });
      setEditor(made);
    });
    return () => made?.destroy();
  }, [path]);

  useEffect(() => editor?.refresh(scriptText(path) ?? ""), [editor, path, text]);
  useEffect(() => {
    ofTheRun.current = [report?.fault, ...(report?.tests.map(([, fault]) => fault) ?? [])].flatMap(
      (fault) => fault ?? [],
    );
    editor?.refresh(scriptText(path) ?? "");
    editor?.showFaults();
  }, [editor, path, report]);
  useEffect(() => void (wanted?.path === path && editor?.goTo(wanted)), [editor, path, wanted]);
  return <div ref={frame} class="editor" />;
}
