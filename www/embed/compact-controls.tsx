import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { BoardScreen } from "../ui/board/board-screen.js";
import { Ending } from "../ui/board/ending.js";
import { Legend } from "../ui/board/legend.js";
import { TransportControls } from "../ui/board/transport-controls.js";
import { classes, IconButton, usePlayer } from "../ui/common/index.js";
import { GoalBar } from "../ui/goal/goal-bar.js";
import { LearnBar } from "../ui/learn/learn-bar.js";
import { Caption } from "../ui/notes/caption.js";
import { SettingGroups } from "../ui/settings/setting-groups.js";
import { SpeedControl } from "../ui/settings/speed-control.js";
import { RulesPanel } from "../ui/workshop/rules-panel.js";
import { RulesPanelState } from "../ui/workshop/rules-panel-state.js";
import { AppLink } from "./app-link.js";
import { ChartToggle } from "./chart-toggle.js";
import { CompactChart } from "./compact-chart.js";
import { CompactToolbar } from "./compact-toolbar.js";
import { SettingsDrawer } from "./settings-drawer.js";

interface Props {
  appAddress: string;
  onReset(): void;
}

/** The compact player's board and all around it. Its style sheet hides what the author left out. */
export function CompactControls({ appAddress, onReset }: Props): VNode {
  const { reader_controls, player, status, preferences } = usePlayer().view;
  const [rulesPanel] = useState(() => new RulesPanelState(() => true));
  const mayEdit = reader_controls?.may_edit_rules;
  const state = {
    "attempting-goal": status.is_attempting_goal,
    "may-draw": reader_controls?.may_draw,
    "may-edit": mayEdit,
    // A tap would mark a cell and so cannot pause, which makes the styles show a button for that.
    "must-pause": player.is_playing && player.has_pen,
  };
  return (
    <div
      class={classes("tank", state)}
      data-controls={reader_controls?.controls}
      data-theme={preferences.is_dark ? "dark" : "light"}
    >
      <CompactToolbar rulesPanel={rulesPanel} />
      <div class="scene">
        {mayEdit && <RulesPanel state={rulesPanel} />}
        <div class="view">
          <BoardScreen />
          <div class="sliders">{mayEdit && <SettingGroups placements={["panel_top"]} />}</div>
        </div>
        <CompactChart />
        <SettingsDrawer />
      </div>
      <Ending />
      <Caption />
      <Legend />
      <GoalBar />
      <LearnBar />
      <div class="transport">
        <TransportControls>
          <IconButton icon="restore" label="Reset" class="reset" onClick={onReset} />
          <ChartToggle />
          {appAddress && <AppLink address={appAddress} />}
        </TransportControls>
        <SpeedControl />
      </div>
    </div>
  );
}
