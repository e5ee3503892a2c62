// A student's name, school number and class: the fields, and what a download will say.

import { type Signal, useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { say } from "../course.ts";
import { isFirstNameOnly, isName } from "../work/names.ts";
import { type Details, student } from "../work/session.ts";
import { changeDetails, describe, isTaken, tidyDetails } from "../work/students.ts";

const LONGEST_NAME = 60;
const LONGEST_NUMBER = 20;

interface FieldProps {
  label: string;
  name: string;
  id?: string;
  isName?: boolean;
  value: string;
  onInput(text: string): void;
}

export function Field({ label, name, id, isName, value, onInput }: FieldProps) {
  return (
    <label class={`field ${isName ? "wide" : ""}`}>
      {label}
      <input
        id={id}
        name={name}
        autocomplete="off"
        maxLength={isName ? LONGEST_NAME : LONGEST_NUMBER}
        value={value}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </label>
  );
}

export function DetailsFields({ typed, nameId }: { typed: Signal<Details>; nameId?: string }) {
  const field = (name: keyof Details) => ({
    name,
    value: typed.value[name],
    onInput: (text: string) => typed.value = { ...typed.value, [name]: text },
  });
  return (
    <div class="fields">
      <Field label={say("your_name")} id={nameId} isName {...field("name")} />
      <FirstNameHint name={typed.value.name} />
      <Field label={say("your_number")} {...field("number")} />
      <Field label={say("your_class")} {...field("className")} />
    </div>
  );
}

function FirstNameHint({ name }: { name: string }) {
  return <p class="first-name" role="status">{isFirstNameOnly(name) && say("first_name_only")}</p>;
}

/** Whose a download will say it is, with a way to correct that. */
export function Signature() {
  const isChanging = useSignal(false), button = useRef<HTMLButtonElement>(null);
  const close = () => (isChanging.value = false, button.current!.focus());
  return (
    <div class="signature">
      <p class="row">
        <span>
          {say("signed_as")} <strong>{describe(student.value!)}</strong>
        </span>
        <button
          ref={button}
          type="button"
          class="button quiet"
          aria-expanded={isChanging.value}
          onClick={() => isChanging.value = !isChanging.value}
        >
          {say(isChanging.value ? "cancel" : "change")}
        </button>
      </p>
      {isChanging.value ? <DetailsForm onSaved={close} /> : <FirstNameHint name={student.value!.name} />}
    </div>
  );
}

function DetailsForm({ onSaved }: { onSaved(): void }) {
  const typed = useSignal<Details>(student.value!), problem = useSignal(""), form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => form.current!.querySelector("input")!.focus(), []);

  async function submit(event: Event) {
    event.preventDefault();
    const details = tidyDetails(typed.value);
    if (!isName(details.name)) return void (problem.value = say("name_needed"));
    if (await isTaken(details)) return void (problem.value = say("details_taken"));
    changeDetails(details);
    onSaved();
  }

  return (
    <form ref={form} onSubmit={submit}>
      <DetailsFields typed={typed} />
      <p class="soft">{say("change_help")}</p>
      <p role="alert">{problem.value}</p>
      <button type="submit" class="button">{say("save")}</button>
    </form>
  );
}
