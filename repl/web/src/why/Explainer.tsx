// Opening the "why" of any rule, number or event, from anywhere below.

import { type ComponentChildren, createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import { type Board, nameOf } from "../board/table";
import type { BoardItem, Replay, WhyCard } from "../protocol";
import { Dialog } from "../ui/Dialog";
import { ItemHistory } from "./ItemHistory";
import { RuleCard } from "./RuleCard";

/** Where the answers come from: the engine, or a replay page's own data. */
export type WhySource = {
  rule(id: string): Promise<WhyCard>;
  /** The game so far. A position that is being laid out has no past. */
  past?(): Promise<Past>;
};

export type Past = { replay: Replay; game: number; steps?: number };

type Question = { rules: string[] } | { item: BoardItem; where: string };

const Context = createContext({ rules(_ids: string[]) {}, item(_item: BoardItem, _board: Board) {} });

export const useExplainer = () => useContext(Context);

export function Explainer({ source, children }: { source: WhySource; children: ComponentChildren }) {
  // A link within an answer asks a further question, and closing that returns to the one before.
  const [questions, setQuestions] = useState<Question[]>([]);
  const [explainer] = useState(() => ({
    rules: (rules: string[]) => setQuestions((earlier) => [...earlier, { rules }]),
    item: (item: BoardItem, board: Board) =>
      setQuestions((earlier) => [...earlier, { item, where: nameOf(board, item.holder) }]),
  }));
  return (
    <Context.Provider value={explainer}>
      {children}
      {questions.map((question, index) => (
        <Dialog
          key={index}
          title={"item" in question ? `${question.where} · ${question.item.title}: ${question.item.words}` : "Why"}
          onClose={() => setQuestions(questions.slice(0, index))}
        >
          {("item" in question ? question.item.rules : question.rules).map((id) => (
            <RuleCard key={id} id={id} source={source} />
          ))}
          {"item" in question && <ItemHistory item={question.item} source={source} />}
        </Dialog>
      ))}
    </Context.Provider>
  );
}
