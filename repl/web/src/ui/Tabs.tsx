import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";

export type Panel = { label: string; content: ComponentChildren };

type TabsProps = {
  panels: Panel[];
  /** When this changes, the first panel is read from its top again. */
  moment?: unknown;
};

export function Tabs({ panels, moment }: TabsProps) {
  const [wanted, setWanted] = useState<string>();
  const id = useId();
  const body = useRef<HTMLDivElement>(null);
  const at = Math.max(
    panels.findIndex(({ label }) => label === wanted),
    0,
  );
  useLayoutEffect(() => void (at === 0 && body.current?.scrollTo(0, 0)), [moment]);
  const step = (event: KeyboardEvent) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!by) return;
    event.stopPropagation();
    const next = (at + by + panels.length) % panels.length;
    setWanted(panels[next]?.label);
    document.getElementById(`${id}-${next}`)?.focus();
  };
  return (
    <div class="tabs">
      {panels.length > 1 && (
        <div role="tablist" onKeyDown={step}>
          {panels.map(({ label }, index) => (
            <button
              key={label}
              id={`${id}-${index}`}
              type="button"
              role="tab"
              aria-selected={index === at}
              tabIndex={index === at ? 0 : -1}
              onClick={() => setWanted(label)}
            >
              {label}
            </button>
          ))}
        </div>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which the keyboard must be able to do. */}
      <div key={at} ref={body} class="panel stack" role="tabpanel" aria-label={panels[at]?.label} tabIndex={0}>
        {panels[at]?.content}
      </div>
    </div>
  );
}
