//! What a seat can be asked.

use super::table;

table! {
    /// What a prompt or a window is for. It prints as its id.
    #[non_exhaustive]
    pub enum PromptKind("kind of prompt", u32) {
        PhaseStart "phase_start" "phase_start",
        PhaseEnd "phase_end" "phase_end",
        Interrupt "interrupt" "interrupt",
        KeepTraitor "keep_traitor" "keep_traitor",
        Dial "dial" "dial",
        Storm "storm" "storm",
        Lose "lose" "lose",
        Nexus "nexus" "nexus",
        Charity "charity" "charity",
        Bid "bid" "bid",
        Sale "sale" "sale",
        Revive "revive" "revive",
        CutIn "cut_in" "cut_in",
        Ship "ship" "ship",
        Move "move" "move",
        Fight "fight" "fight",
        Battle "battle" "battle",
        Plan "plan" "plan",
        RevisePlan "revise_plan" "revise_plan",
        Traitor "traitor" "traitor",
        Return "return" "return",
        Discard "discard" "discard",
        Power "power" "power",
    }
}
