//! What is fixed about each kind of question: its name, its rule, whether it needs an answer, and what answers it.

use super::power::Urgency;
use crate::catalog::{PromptKind, Rule, Verb};
use crate::state::{PowerStep, Question};

pub(crate) struct QuestionTerms {
    /// What it is called in scripts.
    pub(crate) kind: PromptKind,
    /// The rule under which it is asked, unless the question names one.
    rule: Rule,
    pub(crate) urgency: Urgency,
    /// The actions that answer it, other than passing.
    pub(crate) verbs: &'static [Verb],
}

/// A row has a question, its kind of prompt, its rule, its urgency and its verbs. Looking one up is a read of a table.
macro_rules! terms {
    ($question:expr; $($name:ident => $kind:ident, $rule:ident, $urgency:ident, [$($verb:ident),*];)*) => {{
        static ROWS: &[QuestionTerms] = &[$(QuestionTerms {
            kind: PromptKind::$kind,
            rule: Rule::$rule,
            urgency: Urgency::$urgency,
            verbs: &[$(Verb::$verb),*],
        },)*];
        enum TermsRow { $($name,)* }
        &ROWS[match $question { $(Question::$name { .. } => TermsRow::$name,)* } as usize]
    }};
}

impl Question {
    /// A power's own file says how urgent its question is and what answers it, so ask the ruleset for those.
    #[inline]
    pub(crate) fn terms(&self) -> &'static QuestionTerms {
        terms! { self;
            PhaseStart => PhaseStart, DECK_ANY_TIME, Window, [];
            PhaseEnd => PhaseEnd, GAME_LENGTH, Optional, [];
            Interrupt => Interrupt, KARAMA_CANCEL, Window, [];
            KeepTraitor => KeepTraitor, SETUP_TRAITORS, Compulsory, [Choose];
            StormDial => Dial, STORM_DIAL, Compulsory, [Dial];
            StormWindow => Storm, STORM_WINDOW, Window, [];
            Casualties => Lose, BATTLE_LOSSES, Compulsory, [Lose];
            Nexus => Nexus, ALLIANCE_NEXUS, Optional, [Ally, BreakAlliance];
            Charity => Charity, CHARITY_CLAIM, Optional, [Charity];
            Bid => Bid, BIDDING_RAISE, Optional, [Bid];
            Sale => Sale, BIDDING_SALE, Window, [];
            Revive => Revive, REVIVAL_LIMIT, Optional, [Revive];
            CutIn => CutIn, SHIPMENT_ORDER, Optional, [Ship, Move];
            Ship => Ship, SHIPMENT_RESERVES, Optional, [Ship];
            Move => Move, MOVEMENT_GROUP, Optional, [Move];
            Fight => Fight, BATTLE_START, Compulsory, [Fight];
            BattleWindow => Battle, KARAMA_BATTLE, Window, [];
            Plan => Plan, BATTLE_COMMIT, Compulsory, [Plan];
            RevisePlan => RevisePlan, BATTLE_COMMIT, Optional, [Plan];
            TraitorCall => Traitor, BATTLE_TRAITOR_CALL, Optional, [RevealTraitor];
            Dialed => Lose, COMBAT_LEGAL, Compulsory, [Lose];
            Added => Lose, COMBAT_LEGAL, Compulsory, [Lose];
            WinnerLosses => Lose, BATTLE_LOSSES, Compulsory, [Lose];
            Blast => Lose, HOMEWORLD_EXPLOSION, Compulsory, [Lose];
            Return => Return, HOMEWORLD_EMPEROR, Compulsory, [Choose];
            KeepCards => Discard, BATTLE_DISCARD, Optional, [Choose];
            HandLimit => Discard, BIDDING_HAND_LIMIT, Compulsory, [Choose];
            Power => Power, FACTION_OPTIONAL, Compulsory, [];
        }
    }

    /// The rule under which it is asked.
    #[inline]
    pub(crate) fn rule(&self) -> Rule {
        match *self {
            Self::Casualties { rule, .. }
            | Self::Added(rule)
            | Self::HandLimit(rule)
            | Self::Power(PowerStep { rule, .. }) => rule,
            _ => self.terms().rule,
        }
    }
}
