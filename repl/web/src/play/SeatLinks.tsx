// Each player's link to a shared game. A link is shown only when it is asked for, since whoever sees it can use it.

import { useState } from "preact/hooks";
import { encode } from "uqr";
import { Emblem } from "../board/Counters";
import { useLivery } from "../board/table";
import { host, transport } from "../engine";
import { copy } from "../files";
import type { SeatLink } from "../protocol";
import { Awaited, Problem } from "../ui/Awaited";
import { Button, Listing, Select } from "../ui/controls";
import { Dialog } from "../ui/Dialog";

/** The blank margin that a scanner needs, in squares. */
const QUIET_ZONE = 4;

function QrCode({ text }: { text: string }) {
  const { size, data } = encode(text, { ecc: "M", border: QUIET_ZONE });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x},${y}h1v1h-1z` : "")));
  return (
    <svg
      class="qr"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label="The link as a QR code"
      shape-rendering="crispEdges"
    >
      <path d={squares.join("")} />
    </svg>
  );
}

function LinkCard({ links }: { links: SeatLink[] }) {
  const [url, setUrl] = useState(links[0]?.url ?? "");
  const options = links.map(({ url }) => ({ id: url, label: new URL(url).hostname }));
  return (
    <>
      <QrCode text={url} />
      <Listing label="The link" text={url} />
      <div class="picker">
        <Select
          label="If a phone cannot reach it, try another of this computer's addresses"
          value={url}
          options={options}
          onChange={setUrl}
        />
        <Button onClick={() => copy(url)}>Copy</Button>
      </div>
    </>
  );
}

export function SeatLinks({ table, seats }: { table: string; seats: string[] }) {
  const [shown, setShown] = useState<string | null>(null);
  const livery = useLivery(shown);
  return (
    <section class="stack" aria-label="The players' links">
      <h2>The players' links</h2>
      <p>
        This screen shows only what everyone may see. Give each player their own link, and take one yourself if you
        play. Their phones must be on the same network as this computer.
      </p>
      {host !== "sharing" && (
        <Problem text="Other devices cannot join until you start again with `sandtable web --share`." />
      )}
      <div class="row">
        {seats.map((seat) => (
          <Button key={seat} onClick={() => setShown(seat)}>
            <Emblem faction={seat} />
          </Button>
        ))}
      </div>
      {shown && (
        <Dialog title={`For the player of ${livery?.name} only`} onClose={() => setShown(null)}>
          <Awaited load={() => transport.links(table, [shown])}>{(links) => <LinkCard links={links} />}</Awaited>
        </Dialog>
      )}
    </section>
  );
}
