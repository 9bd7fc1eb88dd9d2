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

impl PromptKind {
    /// What is asked, in a few words for a player.
    pub fn in_words(self) -> &'static str {
        match self {
            Self::PhaseStart => "the start of the phase",
            Self::PhaseEnd => "the end of the phase",
            Self::Interrupt => "a chance to interrupt",
            Self::KeepTraitor => "the choice of a traitor",
            Self::Dial => "the storm dial",
            Self::Storm => "the storm's move",
            Self::Lose => "the choice of forces",
            Self::Nexus => "the Nexus",
            Self::Charity => "CHOAM Charity",
            Self::Bid => "a bid",
            Self::Sale => "the sale of the card",
            Self::Revive => "a revival",
            Self::CutIn => "a turn out of order",
            Self::Ship => "a shipment",
            Self::Move => "a move",
            Self::Fight => "the choice of a battle",
            Self::Battle => "the start of the battle",
            Self::Plan => "a Battle Plan",
            Self::RevisePlan => "a change of plan",
            Self::Traitor => "a traitor call",
            Self::Return => "a return to reserves",
            Self::Discard => "a discard",
            Self::Power => "a card or an advantage",
        }
    }
}
