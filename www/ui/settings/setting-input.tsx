import type { VNode } from "preact";
import type { Setting, Value } from "../../shim/protocol.js";
import { CommittedInput, Switch, usePlayer } from "../common/index.js";
import { RuleExplorer } from "../explorer/rule-explorer.js";
import { CountToggles } from "./count-toggles.js";
import type { InputProps } from "./input-props.js";
import { SettingSelect } from "./setting-select.js";
import { Slider } from "./slider.js";
import { settingScale, speedScale } from "./slider-scale.js";
import { SurfacePicture } from "./surface-picture.js";

type Props = InputProps & { setting: Setting; value: Value };

/** The input that suits a setting's kind. */
export function SettingInput({ setting: { name, label, kind }, value, ...input }: Props): VNode {
  const { view } = usePlayer();
  const { attributes, change } = input;
  switch (kind.type) {
    case "field":
      return (
        <CommittedInput
          {...attributes}
          type="number"
          min={kind.min}
          max={kind.max}
          value={`${value}`}
          onCommit={(field) => change.commit(field.value && field.valueAsNumber)}
        />
      );
    case "slider":
    case "range":
    case "share":
      return <Slider {...input} scale={settingScale(kind, Number(value))} />;
    case "rate":
      return <Slider {...input} scale={speedScale(view.speeds)} />;
    case "switch":
      return (
        <Switch {...attributes} label={label} isOn={value === true} onChange={change.commit} />
      );
    case "choice": {
      const select = <SettingSelect {...input} choices={kind.choices} value={value} />;
      if (name !== "surface") return select;
      return (
        <div class="pair">
          {select}
          <SurfacePicture surface={`${value}`} />
        </div>
      );
    }
    case "oneof": {
      const choices = kind.numbers.map((number): [Value, string] => [number, `${number}`]);
      return <SettingSelect {...input} choices={choices} value={value} />;
    }
    case "counts":
      return <CountToggles max={kind.max} value={`${value}`} onChange={change.commit} />;
    case "rule":
      return <RuleExplorer {...input} rule={`${value}`} />;
    case "color":
      return (
        <input
          {...attributes}
          type="color"
          value={new Map(view.look.setting_colors).get(name) ?? `${value}`}
          onInput={({ currentTarget }) => change.commit(currentTarget.value)}
        />
      );
  }
}
