// The workbench: its five parts, and the way between them.

import "./style/base.css";
import "./style/stage.css";
import "./style/map.css";
import "./style/story.css";
import "./style/parts.css";
import "./style/sheets.css";
import { render } from "preact";
import { useEffect } from "preact/hooks";
import { Liveries } from "./board/table";
import { loadDrafts } from "./drafts";
import { call, host, linkedTable } from "./engine";
import { Learn } from "./learn/Learn";
import { OpenTheFile } from "./OpenTheFile";
import { Play } from "./play/Play";
import { Table } from "./play/Table";
import { address, useRoute } from "./route";
import { Rules } from "./rules/Rules";
import { LinkOpener } from "./sandbox/LinkOpener";
import { Sandbox } from "./sandbox/Sandbox";
import { Script } from "./script/Script";
import { Awaited } from "./ui/Awaited";
import { keepTheFocus } from "./ui/keyboard";
import { Notices } from "./ui/notices";
import { WelcomeContext } from "./welcome";

const PARTS = linkedTable ? ["Play", "Rules"] : ["Sandbox", "Play", "Learn", "Script", "Rules"];

/** Where the reader last was in each part, to return there. */
const lastPlaces = new Map<string, string[]>();

function Part({ name, rest }: { name: string; rest: string[] }) {
  if (name === "rules") return <Rules route={rest} />;
  if (linkedTable) return <Table id={linkedTable} />;
  switch (name) {
    case "play":
      return <Play route={rest} />;
    case "learn":
      return <Learn route={rest} />;
    case "script":
      return <Script route={rest} />;
    case "link":
      return <LinkOpener key={rest[0]} link={rest[0] ?? ""} />;
    case "open":
      return <OpenTheFile />;
    default:
      return <Sandbox id={rest[0]} />;
  }
}

async function start() {
  const [welcome] = await Promise.all([call("Welcome", {}), linkedTable || loadDrafts()]);
  // A link to a position has no token. The page that it leads to finds the token here.
  if (host === "server" || host === "sharing")
    localStorage.setItem("sandtable.token", location.pathname.split("/")[1] ?? "");
  return welcome;
}

function App() {
  const [name = "", ...rest] = useRoute();
  const current = PARTS.find((part) => part.toLowerCase() === name) ?? PARTS[0];
  lastPlaces.set(name, rest);
  useEffect(() => {
    document.title = `${current} · sandtable`;
  }, [current]);
  const link = (part: string) => {
    const id = part.toLowerCase();
    return address(id, ...(part === current ? [] : (lastPlaces.get(id) ?? [])));
  };
  return (
    <>
      <header class="bar">
        <h1 class="brand">sandtable</h1>
        <nav aria-label="Parts">
          {PARTS.map((part) => (
            <a key={part} href={link(part)} aria-current={part === current ? "page" : undefined}>
              {part}
            </a>
          ))}
        </nav>
      </header>
      <main tabIndex={-1}>
        <Awaited load={start}>
          {(welcome) => (
            <WelcomeContext.Provider value={welcome}>
              <Liveries.Provider value={welcome.factions}>
                <Part name={name} rest={rest} />
              </Liveries.Provider>
            </WelcomeContext.Provider>
          )}
        </Awaited>
      </main>
      <Notices />
    </>
  );
}

const root = document.getElementById("app");
if (root) {
  keepTheFocus(root);
  render(<App />, root);
}
