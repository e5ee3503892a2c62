import { useSignal } from "@preact/signals";
import { say } from "../../course.ts";
import { explain } from "../../python/client.ts";

interface Props {
  id: string;
  label: string;
  button: string;
  onCode(typed: string): Promise<void>;
}

/** One box for a card's code. The browser is told not to remember what is typed into it. */
export function CodeForm({ id, label, button, onCode }: Props) {
  const typed = useSignal(""), problem = useSignal(""), isAsking = useSignal(false);

  async function submit(event: Event) {
    event.preventDefault();
    if (isAsking.value) return;
    [problem.value, isAsking.value] = ["", true];
    await onCode(typed.value).catch((error) => problem.value = explain(error));
    isAsking.value = false;
  }

  return (
    <form class="card-code" onSubmit={submit}>
      <label class="field">
        {label}
        <input
          id={id}
          type="text"
          required
          maxLength={40}
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          placeholder="XXXX-XXXX-XXXX"
          value={typed.value}
          onInput={(event) => typed.value = event.currentTarget.value}
        />
      </label>
      <button type="submit" class="button primary">{button}</button>
      <p role="alert">{isAsking.value ? say("working") : problem.value}</p>
    </form>
  );
}
