// A night's pack or the standings, to look over and print.

import { useRef, useState } from "preact/hooks";
import { ask } from "../engine/client";
import { Dialog, Switch, Tick, Waiting } from "../parts/controls";
import { ClubFindings } from "../parts/findings";
import { useDraft, useLatest } from "../parts/hooks";
import { type Printer, Sheets } from "../parts/sheets";

interface Props {
  title: string;
  project: string;
  /** Without it, the standings. With no tables, the whole night. */
  night?: { file: string; tables: number[] };
  onPrint?(): void;
  onClose(): void;
}

export function PrintDialog({ title, project, night, onPrint, onClose }: Props) {
  const [withRules, setWithRules] = useDraft("rule sheets", true);
  const [shown, setShown] = useState("0");
  const [reply, isStale] = useLatest(
    () =>
      night ? ask("night_pack", project, { ...night, rule_sheets: withRules }) : ask("standings_page", project, {}),
    [withRules],
  );
  const [printer, page] = [useRef<Printer>(null), reply?.answer?.[Number(shown)]];
  const print = async () => {
    await printer.current?.print();
    if (shown === "0") onPrint?.();
  };
  return (
    <Dialog title={title} onClose={onClose} isWide>
      <div class="choices">
        {night && (
          <Tick checked={withRules} onChange={setWithRules}>
            With rule sheets
          </Tick>
        )}
        {night && <small>Print on both sides, flipping on the long edge.</small>}
        <button type="button" class="primary" disabled={!page || isStale} onClick={print}>
          Print
        </button>
      </div>
      {reply?.answer?.[1] && (
        <Switch
          look="tabs"
          label="Whose sheets"
          options={[
            ["0", "For the players"],
            ["1", "For the referees alone"],
          ]}
          value={shown}
          onChange={setShown}
        />
      )}
      {!reply ? (
        <Waiting>Setting the type…</Waiting>
      ) : page ? (
        <Sheets page={page} attachments={reply.attachments} printer={printer} />
      ) : (
        <ClubFindings findings={reply.findings} />
      )}
    </Dialog>
  );
}
