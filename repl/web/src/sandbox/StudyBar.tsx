// The head of the sandbox's panel: which study it is, and whether it is being laid out or played.

import { useState } from "preact/hooks";
import { keep } from "../drafts";
import { call } from "../engine";
import { FileButton } from "../files";
import type { TextFile } from "../protocol";
import { address, go } from "../route";
import { addScripts } from "../script/scripts";
import { Button, Form, TextField } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { messageOf } from "../ui/notices";
import { useWelcome } from "../welcome";
import { addStudy, followed, type KeptStudy, keepStudy, studies, studyOf, studyOfSave } from "./studies";

export type StudyProps = { id: string; study: KeptStudy };

/** Opens a new study at the start of the phase that this one has come to. */
export async function layOutFromHere(study: KeptStudy) {
  const start = await call("Position", { about: { study: { study: followed(study), sight: null, actor: null } } });
  go("sandbox", addStudy(study.title, studyOf(start), true));
}

export function StudyBar({ id, study, hasFaults }: StudyProps & { hasFaults?: boolean }) {
  const [isListing, setListing] = useState(false);
  const layOut = () => ("save" in study.start ? layOutFromHere(study) : keepStudy(id, { ...study, isLayingOut: true }));
  return (
    <div class="study-bar">
      <Button look="quiet" label={`Studies: ${study.title}`} onClick={() => setListing(true)}>
        {study.title} ▾
      </Button>
      <div class="switch">
        <Button isPressed={study.isLayingOut} onClick={layOut}>
          Lay out
        </Button>
        <Button
          isPressed={!study.isLayingOut}
          isOff={hasFaults}
          onClick={() => keepStudy(id, { ...study, isLayingOut: false })}
        >
          Act
        </Button>
      </div>
      {isListing && <StudyList id={id} study={study} close={() => setListing(false)} />}
    </div>
  );
}

function StudyList({ id, study, close }: StudyProps & { close: () => void }) {
  const { first_position, first_game } = useWelcome();
  const [link, setLink] = useState("");
  const empty = { position: { keys: { seats: ["atreides", "harkonnen"] }, variant: null } };
  const openSave = async ([file]: TextFile[]) => {
    if (!file) return;
    if (file.path.endsWith(".rhai")) return go("script", addScripts([file], file.path));
    await call("Study", { study: studyOfSave(file.text), sight: null, actor: null }).catch((error) => {
      throw new Error(`${file.path} cannot be opened as a save. ${messageOf(error)}`);
    });
    go("sandbox", addStudy(file.path, studyOfSave(file.text)));
  };
  const openLink = async () => {
    const letters = link.trim().split("/").at(-1) ?? "";
    await call("OpenLink", { link: letters });
    go("link", letters);
  };
  const remove = () => confirm(`Delete “${study.title}” with all its lines?`) && keep(`study/${id}`, null);
  return (
    <Dialog title="Studies" onClose={close}>
      <div class="picker">
        <TextField
          label="The name of this study"
          value={study.title}
          onInput={(title) => keepStudy(id, { ...study, title })}
        />
        <Button onClick={remove}>Delete</Button>
      </div>
      <h3>Start another</h3>
      <div class="row">
        <Button onClick={() => go("sandbox", addStudy("Position", studyOf(empty), true))}>An empty board</Button>
        <Button onClick={() => go("sandbox", addStudy("Position", studyOf(first_position), true))}>
          The sample position
        </Button>
        <Button onClick={() => go("sandbox", addStudy("Game", studyOf(first_game), true))}>
          A game from its setup
        </Button>
        <FileButton label="A save…" ending=".json" picks="one" take={openSave} />
      </div>
      <Form onSubmit={openLink}>
        <div class="picker">
          <TextField label="A link that someone sent you" value={link} onInput={setLink} />
          <button type="submit">Open</button>
        </div>
      </Form>
      <h3>Your studies</h3>
      <ul class="list">
        {studies().map(([other, { title, changed }]) => (
          <li key={other}>
            <a href={address("sandbox", other)} aria-current={other === id}>
              <b>{title || "Untitled"}</b>
              {new Date(changed).toLocaleString()}
            </a>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
