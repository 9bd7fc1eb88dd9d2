// Taking a study elsewhere: as Rhai, as a link, as a save, or to a table.

import { useState } from "preact/hooks";
import { call, host, useCall } from "../engine";
import { copy, download } from "../files";
import { address, go } from "../route";
import { addScripts } from "../script/scripts";
import { Absent, Awaited } from "../ui/Awaited";
import { Button, Listing } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import type { StudyProps } from "./StudyBar";
import { followed, variantFiles } from "./studies";

export function Sharing({ id, study }: StudyProps) {
  const [isLinking, setLinking] = useState(false);
  const line = followed(study);
  const files = variantFiles(study.start);
  const stem = study.title.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "_") || "study";
  const name = files.some(({ path }) => path === `${stem}.rhai`) ? `${stem}_test` : stem;
  const { reply: script, error, isPending } = useCall("StudyScript", { study: line, name, purpose: "test" });
  const edit = (text: string) => go("script", addScripts([{ path: `${name}.rhai`, text }, ...files], `${name}.rhai`));
  const save = async () =>
    download(`${name}.json`, await call("Save", { about: { study: { study: line, sight: null, actor: null } } }));
  // The server's own address holds its token, which must not go out with a link.
  const page = host === "site" ? location.origin + location.pathname : `${location.origin}/`;
  const makeLink = async () =>
    page + address("link", await call("Link", { linked: { title: study.title, study: line } }));
  return (
    <>
      <div class="row">
        <Button onClick={() => setLinking(true)}>Make a link</Button>
        <Button onClick={() => go("play", "from", id)}>Play on from here</Button>
        <Button onClick={save}>Download a save</Button>
      </div>
      <h3>The same as a test in Rhai</h3>
      {script ? <Listing label="The study as Rhai" text={script.text} /> : <Absent error={error} />}
      {script && (
        <div class="row">
          <Button isOff={isPending} onClick={() => copy(script.text)}>
            Copy
          </Button>
          <Button isOff={isPending} onClick={() => download(`${name}.rhai`, script.text)}>
            Download
          </Button>
          <Button isOff={isPending} onClick={() => edit(script.text)}>
            Open in Script
          </Button>
        </div>
      )}
      {files.map(({ path, text }) => (
        <p key={path}>
          The test needs <code>{path}</code> beside it.{" "}
          <Button label={`Download ${path}`} onClick={() => download(path.split("/").at(-1) ?? "", text)}>
            Download
          </Button>
        </p>
      ))}
      {isLinking && (
        <Dialog title="A link to this study" onClose={() => setLinking(false)}>
          <p>The link itself holds the position, with every seat's secrets, and this line of moves.</p>
          {host !== "site" && <p>Someone with a sandtable of their own can paste it under Studies.</p>}
          <Awaited load={makeLink}>
            {(link) => (
              <>
                <Listing label="The link" text={link} />
                <Button look="primary" onClick={() => copy(link)}>
                  Copy the link
                </Button>
              </>
            )}
          </Awaited>
        </Dialog>
      )}
    </>
  );
}
