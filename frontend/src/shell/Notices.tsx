import { X } from "lucide-preact";
import { dismiss, notices } from "../state/notices";

export function Notices() {
  return (
    <div class="notices" role="status">
      {notices.value.map((message) => (
        <p key={message}>
          {message}
          <button type="button" class="plain" aria-label="Dismiss" onClick={() => dismiss(message)}>
            <X size={16} />
          </button>
        </p>
      ))}
    </div>
  );
}
