import "./icons.css";
import { Image, ImagePlus } from "lucide-preact";
import { useState } from "preact/hooks";
import { choosePicture } from "../bringing/forFields";
import { Dialog } from "../controls/Dialog";
import { iconAddress } from "../server/api";
import { description } from "./description";
import type { ControlProps } from "./TextBox";
import { useField } from "./useField";

const spoken = (name: string) => name.replaceAll("-", " ");

/** An icon may be named by any of its words. */
function iconNamed(said: string): string | undefined {
  const name = said.toLowerCase().replace(/[\s_]+/g, "-");
  const icons = description.value?.icons ?? [];
  const named = icons.find((icon) => icon.name === name);
  return (named ?? icons.find((icon) => icon.words.includes(name)))?.name;
}

interface Props {
  chosen?: string;
  /** An empty name leaves the choice to printkit. */
  onChoose: (name: string) => void;
  onClose: () => void;
}

export function IconPicker({ chosen, onChoose, onClose }: Props) {
  const [search, setSearch] = useState("");
  const sought = search.toLowerCase().split(/\s+/);
  const found = (description.value?.icons ?? []).filter(({ name, words }) =>
    sought.every((part) => [name, ...words].some((word) => word.includes(part))),
  );
  function choose(name: string | null | undefined): void {
    if (typeof name !== "string") return;
    onChoose(name);
    onClose();
  }
  return (
    <Dialog title="Choose an icon" class="icon-picker" onClose={onClose}>
      <div class="icon-search">
        <input
          type="search"
          class="box"
          aria-label="Search the icons"
          placeholder="Search, such as goblin or trap"
          autofocus
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
          onKeyDown={(event) => {
            if (event.key !== "Enter") return;
            event.preventDefault();
            choose(found[0]?.name);
          }}
        />
        <button type="button" onClick={() => choosePicture().then(choose)}>
          Your own picture…
        </button>
        <button type="button" onClick={() => choose("")}>
          Automatic
        </button>
      </div>
      <div class="icon-grid">
        {found.map(({ name }) => (
          <button
            key={name}
            type="button"
            class="plain"
            title={spoken(name)}
            aria-pressed={name === chosen}
            onClick={() => choose(name)}
          >
            <img src={iconAddress(name)} alt={spoken(name)} loading="lazy" />
          </button>
        ))}
        {found.length === 0 && <p role="status">No icon goes by that name.</p>}
      </div>
    </Dialog>
  );
}

/** `guess` is the icon that printkit draws while none is chosen. */
export function IconButton({ path, spec, id, guess }: ControlProps & { guess?: string }) {
  const field = useField(path);
  const [isOpen, setOpen] = useState(false);
  const name = iconNamed(field.text || guess || "");
  const Sign = field.text ? Image : ImagePlus;
  return (
    <>
      <button
        type="button"
        id={id}
        class="icon-button box"
        aria-label={`${spec.label}: ${spoken(field.text) || "automatic"}`}
        title={spoken(field.text) || "Choose an icon"}
        onClick={() => setOpen(true)}
        {...field.attributes}
      >
        {name ? <img src={iconAddress(name)} alt="" /> : <Sign size={18} />}
      </button>
      {isOpen && <IconPicker chosen={name} onChoose={field.set} onClose={() => setOpen(false)} />}
    </>
  );
}
