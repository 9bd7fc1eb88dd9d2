// What a bot would do in the seat's place, and why.

import { call } from "../engine";
import type { GameSubject, JsonValue } from "../protocol";
import { Awaited } from "../ui/Awaited";
import { Dialog } from "../ui/Dialog";
import { Quote } from "./Quote";

type SuggestionDialogProps = {
  about: GameSubject;
  isBusy: boolean;
  commit: (action: JsonValue) => unknown;
  onClose: () => void;
};

export function SuggestionDialog({ about, isBusy, commit, onClose }: SuggestionDialogProps) {
  const take = (action: JsonValue) => {
    onClose();
    return commit(action);
  };
  return (
    <Dialog title="What a bot would do" onClose={onClose}>
      <p class="faint">The bot sees only what this seat can see.</p>
      {about === "lesson" && (
        <p class="note aside">
          The bot plays to win the game. It does not know this lesson's goal, so its move may miss it. For help with the
          goal, close this and press <b>Hint</b>.
        </p>
      )}
      <Awaited load={() => call("Suggest", { about })}>
        {({ quote, reason }) => <Quote quote={quote} reason={reason} isOff={isBusy} commit={take} />}
      </Awaited>
    </Dialog>
  );
}
