// Opening a link, which may be from anyone. A script in it is shown, and runs only if the reader agrees.

import { call } from "../engine";
import type { OpenedLink } from "../protocol";
import { redirect } from "../route";
import { Awaited } from "../ui/Awaited";
import { Button, Listing } from "../ui/controls";
import { addStudy } from "./studies";

const open = ({ title, study }: OpenedLink) => redirect("sandbox", addStudy(title.slice(0, 80), study));

export function LinkOpener({ link }: { link: string }) {
  const load = async () => {
    const opened = await call("OpenLink", { link });
    if (opened.script === null) open(opened);
    return opened;
  };
  return (
    <div class="page stack">
      <Awaited load={load}>
        {(opened) =>
          opened.script !== null && (
            <>
              <h2>This link comes with a script</h2>
              <p>
                The position is played with a variant, which is a script that its sender wrote. Nothing has been run
                yet. A variant cannot read your files or reach the network, but it can change any rule.
              </p>
              <Listing label="The variant's script" text={opened.script} />
              <div class="row">
                <Button look="primary" onClick={() => open(opened)}>
                  Run it and open the position
                </Button>
                <Button onClick={() => redirect("sandbox")}>Do not open it</Button>
              </div>
            </>
          )
        }
      </Awaited>
    </div>
  );
}
