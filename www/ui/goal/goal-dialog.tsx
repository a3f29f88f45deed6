import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { catalogue } from "../../core/engine.js";
import {
  Button,
  FormDialog,
  IconButton,
  Labelled,
  usePlayer,
  useSessionText,
} from "../common/index.js";
import { AllowedToolsFields } from "./allowed-tools-fields.js";
import { type GoalDraft, withOwnCondition, withTemplate } from "./goal-draft.js";
import { setGoal } from "./set-goal.js";
import { TemplateFields } from "./template-fields.js";
import { useGoalForm } from "./use-goal-form.js";

/** The Goal dialog: a template or a condition, and what a student may use. */
export function GoalDialog({ onClose }: { onClose(): void }): VNode {
  const player = usePlayer();
  const { form, draft, setDraft, mistake, tools, chooseTools } = useGoalForm();
  // The task and the condition that were typed but not set, as JSON.
  const [typed, setTyped] = useSessionText("goal-draft");
  const [typedLastTime, setTypedLastTime] = useState(typed);
  const taskField = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => void player.dispatch({ player: "pause" }), []);

  function type(changed: GoalDraft): void {
    setDraft(changed);
    setTyped(JSON.stringify([changed.task, changed.condition]));
  }

  function restoreTyped(): void {
    const [task, condition]: string[] = JSON.parse(typedLastTime);
    setDraft(withOwnCondition({ ...draft, task }, condition));
    setTypedLastTime("");
    taskField.current?.focus();
  }

  function save(): void {
    const task = draft.task.trim().replaceAll("\n", " ");
    const solution = form.goal_spec?.solution ?? null;
    if (!setGoal(player, { task, goal: draft.condition.trim(), tools, solution })) return;
    setTyped("");
    onClose();
  }

  function remove(): void {
    if (player.dispatch({ goal: { set: null } })) onClose();
  }

  return (
    <FormDialog title="Goal" onClose={onClose}>
      {typedLastTime && (
        <div class="chips">
          <IconButton
            icon="restore"
            label="Bring back what I typed last time"
            onClick={restoreTyped}
          />
        </div>
      )}
      <TemplateFields
        templates={form.templates}
        chosen={draft.template}
        onChange={(template) =>
          setDraft(
            template
              ? withTemplate(draft, template)
              : withOwnCondition(draft, draft.ownCondition || draft.condition),
          )
        }
      />
      <Labelled label="Task, as the student reads it">
        <textarea
          ref={taskField}
          rows={2}
          class="prose"
          placeholder="If this is empty, they read the condition."
          maxLength={catalogue.max_note_chars}
          value={draft.task}
          onInput={({ currentTarget }) => type({ ...draft, task: currentTarget.value })}
        />
      </Labelled>
      <div>
        <Labelled label="Condition">
          <input
            type="text"
            class="code"
            spellcheck={false}
            autocapitalize="off"
            aria-invalid={mistake !== ""}
            value={draft.condition}
            onInput={({ currentTarget }) => type(withOwnCondition(draft, currentTarget.value))}
          />
        </Labelled>
        <p class="help">
          It can name {form.names.join(", ")}, and ends with “at step N” or “by step N”.
        </p>
        <p class="caution" role="status">
          {mistake}
        </p>
      </div>
      <AllowedToolsFields form={form} tools={tools} onChange={chooseTools} />
      <div class="chips footer">
        {form.goal_spec && <Button onClick={remove}>Remove the goal</Button>}
        <Button class="primary" onClick={save}>
          Set the goal
        </Button>
      </div>
    </FormDialog>
  );
}
