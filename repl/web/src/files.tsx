// Files to and from the user's own computer.

import { useRef } from "preact/hooks";
import { call } from "./engine";
import type { TextFile } from "./protocol";
import { Button } from "./ui/controls";
import { attempt, inform } from "./ui/notices";

/** In Base64 it is a third larger, and must still fit in a request. */
const MOST_BYTES = 11 << 20;

export function download(name: string, text: string) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text]));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export async function copy(text: string) {
  await navigator.clipboard.writeText(text);
  inform("Copied.");
}

/** The engine turns the bytes into text, so a file reads here just as it does at the command line. */
async function read(file: File): Promise<TextFile> {
  if (file.size > MOST_BYTES) throw new Error(`${file.name} is larger than ${MOST_BYTES >> 20} MiB.`);
  const url = await new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
  const text = await call("Decode", { bytes: url.split(",")[1] ?? "" }).catch((error: Error) => {
    throw new Error(`${file.name} cannot be read. ${error.message}`);
  });
  return { path: file.webkitRelativePath || file.name, text };
}

type FileButtonProps = {
  label: string;
  /** The ending of the files that are wanted. In a folder, all others are passed over. */
  ending: string;
  picks: "one" | "several" | "folder";
  take: (files: TextFile[]) => unknown;
};

export function FileButton({ label, ending, picks, take }: FileButtonProps) {
  const input = useRef<HTMLInputElement>(null);
  const isWanted = ({ name }: File) => picks !== "folder" || (name.toLowerCase().endsWith(ending) && name[0] !== ".");
  const open = async (element: HTMLInputElement) => {
    const files = [...(element.files ?? [])].filter(isWanted);
    element.value = "";
    await take(await Promise.all(files.map(read)));
  };
  return (
    <>
      <Button onClick={() => input.current?.click()}>{label}</Button>
      <input
        ref={input}
        type="file"
        hidden
        accept={ending}
        multiple={picks === "several"}
        {...(picks === "folder" && { webkitdirectory: true })}
        onChange={({ currentTarget }) => attempt(() => open(currentTarget))}
      />
    </>
  );
}
