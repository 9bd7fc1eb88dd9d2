//! All that a quote settles before anything changes.

use tinyvec::TinyVec;

use crate::catalog::{Card, Factions, List, Place, Rule, Territory};
use crate::rules::engine::pay::{NO_PAYMENTS, Payments};
use crate::state::{Deed, Payment, Plan, Purse, Spice, Transfer};

/// Most actions make one or two, which then need no allocation.
pub(crate) type Transfers = TinyVec<[Transfer; 2]>;

pub(crate) struct Draft {
    /// The rule under which the action is done.
    pub(crate) rule: Rule,
    /// There are none if nobody is listening. They are boxed because a draft is made for every action that is tried.
    words: Option<Box<DraftWords>>,
    /// Who sees the action, if it is a secret one.
    pub(crate) secret: Option<Factions>,
    /// A card that leaves the hand for the discards first.
    pub(crate) spends: Option<Card>,
    pub(crate) payments: Payments,
    pub(crate) transfers: Transfers,
    /// A territory in which the seat's forces are bystanders once the transfers land.
    pub(crate) as_bystanders: Option<Territory>,
    /// Where the seat's stand-in lands with them.
    pub(crate) stand_in_to: Option<Place>,
    pub(crate) deed: Deed,
    /// The battle plan that it seals. What that commits is paid only after the reveal.
    pub(crate) plan: Option<Plan>,
    /// Whether the prompt that it answers stays open for the seat.
    pub(crate) keeps_prompt: bool,
}

/// What the seat does, in words that follow its name.
#[derive(Default)]
pub(crate) struct DraftWords {
    pub(crate) summary: String,
    /// What is told to those who do not see a secret action.
    pub(crate) outwardly: String,
}

impl Draft {
    /// A constant is copied in one go, where a derived default would be put together field by field for every form.
    pub(crate) const BLANK: Self = Self {
        rule: Rule::GAME_PIECES,
        words: None,
        secret: None,
        spends: None,
        payments: NO_PAYMENTS,
        transfers: TinyVec::Inline(List::from_array_empty([Transfer::NOTHING; _])),
        as_bystanders: None,
        stand_in_to: None,
        deed: Deed::Other,
        plan: None,
        keeps_prompt: false,
    };

    pub(crate) fn words(&self) -> &DraftWords {
        static NONE: DraftWords = DraftWords { summary: String::new(), outwardly: String::new() };
        self.words.as_deref().unwrap_or(&NONE)
    }

    #[cold]
    pub(crate) fn words_mut(&mut self) -> &mut DraftWords {
        self.words.get_or_insert_default()
    }

    pub(crate) fn touches_the_board(&self) -> bool {
        !self.transfers.is_empty() || self.as_bystanders.is_some() || self.stand_in_to.is_some()
    }

    /// The price of the action, whichever ally pays it.
    pub(crate) fn cost(&self, alliance: Factions) -> Spice {
        let paid = |payment: &&Payment| matches!(payment.from, Purse::Seat(payer) if alliance.contains(payer));
        self.payments.iter().filter(paid).map(|payment| payment.spice).sum()
    }
}
