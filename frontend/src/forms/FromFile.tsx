import { FileText } from "lucide-preact";
import type { Path } from "../state/paths";
import { typedAt } from "../state/typed";
import { asText } from "./useField";

export function FromFile({ path }: { path: Path }) {
  return (
    <p class="form-note wide">
      <FileText size={18} />
      <span>
        This comes from another file, <b>{asText(typedAt([...path, "from"]))}</b>. Change it there,
        and the pages will follow.
      </span>
    </p>
  );
}
