import { Fragment, type VNode } from "preact";
import { Button, usePlayer } from "../common/index.js";

/** A toggle for each count of neighbours, or for each case of a one-dimensional rule. */
export function RuleSwitches({ onChange }: { onChange(rule: string): void }): VNode {
  const { view, dispatch } = usePlayer();
  const { birth, survival, cases } = view.switches;
  const rows =
    birth.length > 0 ? Object.entries({ "Born with": birth, "Survives with": survival }) : [];
  return (
    <div class="switches">
      {rows.map(([title, row]) => (
        <Fragment key={title}>
          <span aria-hidden="true">{title}</span>
          <div class="counts">
            {row.map(({ is_on, leads_to }, count) => (
              <Button
                key={count}
                aria-label={`${title} ${count}`}
                aria-pressed={is_on ?? "mixed"}
                onClick={() => onChange(leads_to)}
              >
                {count}
              </Button>
            ))}
          </div>
        </Fragment>
      ))}
      {cases.length > 0 && (
        <div class="cases">
          {cases.map(([above, { is_on, leads_to }]) => (
            <Button
              key={above.join()}
              aria-label={`Alive under ${above.map(Number).join(" ")}`}
              aria-pressed={is_on ?? "mixed"}
              onClick={() => dispatch({ edit: { replay_under: leads_to } })}
            >
              {[...above, is_on].map((isAlive, index) => (
                <i key={index} class={isAlive ? "on" : undefined} />
              ))}
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}
