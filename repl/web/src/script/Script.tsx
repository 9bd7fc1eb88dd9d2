// Writing and running scripts.

import { useEffect, useState } from "preact/hooks";
import { keep, useDrafts } from "../drafts";
import { call } from "../engine";
import { download, FileButton } from "../files";
import type { TextFile } from "../protocol";
import { go, redirect } from "../route";
import { Button, Form, Picker, Select, TextField } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { useStore } from "../ui/store";
import { useWelcome } from "../welcome";
import { BotGames } from "./BotGames";
import { wantedPlace } from "./Fault";
import { Results } from "./Results";
import { RunGame } from "./RunGame";
import { lastRun, run } from "./runs";
import { ScriptEditor } from "./ScriptEditor";
import { addScripts, FIRST_SCRIPT, isAVariant, keepScript, scripts, scriptText } from "./scripts";
import { VariantBar } from "./VariantBar";

export function Script({ route: [path = "", game] }: { route: string[] }) {
  useDrafts();
  const running = useStore(lastRun);
  const [dialog, setDialog] = useState<"files" | "bots">();
  const wanted = useStore(wantedPlace);
  useEffect(() => () => wantedPlace.set(undefined), []);
  const text = scriptText(path);
  useEffect(() => {
    if (text === undefined) redirect("script", scripts()[0]?.path ?? addScripts([FIRST_SCRIPT], FIRST_SCRIPT.path));
  }, [path, text]);
  if (text === undefined) return null;
  if (game) return <RunGame path={path} number={Number(game) || 0} />;

  const close = () => setDialog(undefined);
  return (
    <div class="script">
      <div class="source">
        <div class="row toolbar">
          <Select
            label="Script file"
            hidesLabel
            value={path}
            options={scripts().map(({ path }) => ({ id: path, label: path }))}
            onChange={(path) => go("script", path)}
          />
          <Button look="primary" onClick={() => run(path)}>
            Run
          </Button>
          <Button onClick={() => setDialog("files")}>Files…</Button>
          <Button onClick={() => setDialog("bots")}>Bot games…</Button>
        </div>
        {isAVariant(text) && <VariantBar path={path} />}
        <ScriptEditor key={path} path={path} text={text} report={running?.report} wanted={wanted} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which the keyboard must be able to do. */}
      <section class="results stack" aria-label="Results" tabIndex={0}>
        {running ? (
          <Results run={running} />
        ) : (
          <p class="faint">Run the script to see its tests, its games and its charts here.</p>
        )}
      </section>
      {dialog === "files" && <Files path={path} text={text} close={close} />}
      {dialog === "bots" && <BotGames close={close} />}
    </div>
  );
}

function Files({ path, text, close }: TextFile & { close: () => void }) {
  const { bundled } = useWelcome();
  const [name, setName] = useState("");
  const open = (files: TextFile[]) => {
    if (files[0]) go("script", addScripts(files, files[0].path));
    close();
  };
  const create = () => open([{ path: `${name.trim().replace(/\.rhai$/, "") || "new"}.rhai`, text: "" }]);
  const remove = () => {
    if (!confirm(`Delete ${path} from the workbench?`)) return;
    keepScript(path, null);
    close();
  };
  const takeLesson = () => {
    keep("pack", { key: path, files: scripts(), only: path });
    go("learn");
  };
  return (
    <Dialog title="Files" onClose={close}>
      <h3>{path}</h3>
      <p class="faint">
        It is kept in the workbench as you type. A file that you opened from your computer is not changed.
      </p>
      <div class="row">
        <Button onClick={() => download(path.split("/").at(-1) ?? path, text)}>Download</Button>
        <Button onClick={takeLesson}>Take it as a lesson</Button>
        <Button onClick={remove}>Delete</Button>
      </div>
      <h3>Another</h3>
      <Form onSubmit={create}>
        <div class="picker">
          <TextField label="The name of a new script" value={name} onInput={setName} />
          <button type="submit">Create</button>
        </div>
      </Form>
      <Picker
        label="A script that comes with sandtable"
        verb="Open"
        options={bundled.map((path) => ({ id: path, label: path }))}
        onPick={async (path) => open([{ path, text: await call("Bundled", { path }) }])}
      />
      <div class="row">
        <FileButton label="Open from your computer…" ending=".rhai" picks="several" take={open} />
      </div>
    </Dialog>
  );
}
