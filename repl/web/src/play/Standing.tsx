// What a screen is asked for now, or what it is waiting for.

import { useState } from "preact/hooks";
import { Emblem } from "../board/Counters";
import { useLivery } from "../board/table";
import { ActionPanel } from "../compose/ActionPanel";
import type { Composer } from "../compose/useComposer";
import type { SeatDecision, TableDeed, TableScene } from "../protocol";
import { Lines, Sentence } from "../story/Lines";
import { Button, Fold, NumberField } from "../ui/controls";

type StandingProps = { table: TableScene; composer?: Composer; isBusy: boolean; send: (deed: TableDeed) => unknown };

const HIGHEST_BID = 999;

export function Standing({ table, composer, isBusy, send }: StandingProps) {
  const { standing, stamp, may } = table;
  const handedTo = useLivery(standing.kind === "hand_over" ? standing.seat : null);
  const decide = (decision: SeatDecision) => send({ decide: { stamp, decision } });
  const button = (label: string, deed: TableDeed, look?: "primary") => (
    <Button look={look} isOff={isBusy} onClick={() => send(deed)}>
      {label}
    </Button>
  );
  const actions = composer && (
    <ActionPanel key={stamp} composer={composer} isBusy={isBusy} commit={(act) => decide({ act })} />
  );
  switch (standing.kind) {
    case "asked":
      return (
        <>
          {actions}
          {!composer?.composition.heading.prompt && button("Carry on", "put_away", "primary")}
          {(may.skip_turn || may.bid_up_to) && (
            <Fold title="Be asked less often">
              <div class="row">
                {may.skip_turn && button("Pass the like this turn", { decide: { stamp, decision: "skip_turn" } })}
                {may.skip_game && button("Pass the like all game", { decide: { stamp, decision: "skip_game" } })}
              </div>
              {may.bid_up_to && <StandingBid bid={(most) => decide({ bid_up_to: most })} />}
            </Fold>
          )}
        </>
      );
    case "hand_over":
      return (
        <div class="card stack">
          <h2>
            Hand the screen to <Emblem faction={standing.seat} />
          </h2>
          <p>No secret is shown until that player has it.</p>
          {button(
            `I play ${handedTo?.name}, and the others are not looking`,
            { handed_over: standing.seat },
            "primary",
          )}
        </div>
      );
    case "roll_call":
      return (
        <div class="card stack">
          <h2>
            <Sentence line={standing.occasion} />
          </h2>
          <p>Ask aloud whether anyone wants to act. Everyone is asked, so that nobody's silence gives anything away.</p>
          <div class="row">
            {button("Nobody does", { pass_roll_call: { stamp, for_the_turn: false } }, "primary")}
            {button("Nobody will, this turn", { pass_roll_call: { stamp, for_the_turn: true } })}
          </div>
          <div class="row">
            {standing.seats.map((seat) => (
              <Button key={seat} isOff={isBusy} onClick={() => send({ turn_to: seat })}>
                <Emblem faction={seat} /> does
              </Button>
            ))}
          </div>
        </div>
      );
    case "waiting":
      return (
        <>
          <p class="card" role="status">
            {standing.words}
          </p>
          {composer && composer.composition.offers.length > 0 && actions}
        </>
      );
    case "ended":
      return (
        <h2 class="card ending">
          <Sentence line={standing.result} />
        </h2>
      );
    case "failed":
      return <Lines lines={[standing.reason]} />;
  }
}

function StandingBid({ bid }: { bid: (most: number) => unknown }) {
  const [most, setMost] = useState<number | null>(null);
  return (
    <div class="picker">
      <NumberField
        label="Bid for me on this card, up to"
        value={most}
        least={0}
        most={HIGHEST_BID}
        onChange={setMost}
      />
      <Button isOff={most === null} onClick={() => bid(most ?? 0)}>
        Bid for me
      </Button>
    </div>
  );
}
