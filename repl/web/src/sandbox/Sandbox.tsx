// The sandbox: one study, being laid out or played through.

import { useEffect } from "preact/hooks";
import { draft, useDrafts } from "../drafts";
import { redirect } from "../route";
import { useWelcome } from "../welcome";
import { Acting } from "./Acting";
import { LayingOut } from "./LayingOut";
import { addStudy, type KeptStudy, studies, studyOf } from "./studies";

export function Sandbox({ id }: { id?: string }) {
  useDrafts();
  const { first_position } = useWelcome();
  const study = draft<KeptStudy>(`study/${id}`);
  useEffect(() => {
    if (!study) redirect("sandbox", studies()[0]?.[0] ?? addStudy("First position", studyOf(first_position)));
  }, [study, id, first_position]);
  if (!study || !id) return null;
  return study.isLayingOut ? <LayingOut key={id} id={id} study={study} /> : <Acting key={id} id={id} study={study} />;
}
