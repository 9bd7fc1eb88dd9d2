// One of the games that a script made, on the map.

import { useState } from "preact/hooks";
import { call, useCall } from "../engine";
import { Review } from "../replay/Review";
import { address, go } from "../route";
import { addStudy, studyOfSave } from "../sandbox/studies";
import { Button, Select } from "../ui/controls";
import { lastRun } from "./runs";

export function RunGame({ path, number }: { path: string; number: number }) {
  const [sight, setSight] = useState("");
  const report = lastRun.value?.report;
  const targets = report?.answers.flatMap(({ rows }) => rows.map(({ opens }) => opens)) ?? [];
  const found = targets.filter((it) => it?.kind === "game").find((it) => it.number === number);
  const title = found?.title ?? report?.games[number - 1] ?? `Game ${number}`;
  const whole = { run: { number, sight: null } };
  const seats = useCall("Replay", { about: whole }).reply?.games[0]?.cast.seats ?? [];
  const sights = [{ id: "", label: "Everything" }, ...seats.map(({ id, name }) => ({ id, label: `What ${name} saw` }))];
  const toSandbox = async () => go("sandbox", addStudy(title, studyOfSave(await call("Save", { about: whole }))));
  return (
    <Review about={{ run: { number, sight: sight || null } }} from={found ? "end" : "start"}>
      <p>
        <a href={address("script", path)}>Back to the script</a> · {title}
      </p>
      <div class="picker">
        <Select label="Show" hidesLabel value={sight} options={sights} onChange={setSight} />
        <Button onClick={toSandbox}>Go on from its end</Button>
      </div>
    </Review>
  );
}
