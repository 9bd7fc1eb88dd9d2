//! The numbers by which bots judge a game. The example `tune` improves them by self-play, and rewrites the table
//! below. Each row has its value for a game of two seats, and then for a larger one.

use super::worth::Price;

/// Declares each weight with its two values: for a game of two seats, and for a larger one.
macro_rules! weights {
    ($($(#[doc = $doc:literal])+ $name:ident: $of_two:literal, $of_more:literal;)*) => {
        /// The numbers by which a [`Bot`](super::Bot) judges a game. All are above 0. Most are prices, in a unit that `spice` sets.
        ///
        /// ```
        /// use sandtable_core::{Bot, Faction, Level, Weights};
        ///
        /// let bolder = Weights::for_seats(6).changed(|name, value| if name == "victory" { 2.0 * value } else { value });
        /// let bot = Bot::new(Level::Medium, 0).with_weights(Faction::Harkonnen, bolder);
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub struct Weights {
            $($(#[doc = $doc])+ pub(super) $name: Price,)*
        }

        impl Weights {
            const OF_TWO: Self = Self { $($name: $of_two),* };
            const OF_MORE: Self = Self { $($name: $of_more),* };

            /// Each weight with its name. The names may change in any release.
            pub fn named(&self) -> Vec<(&'static str, f32)> {
                vec![$((stringify!($name), self.$name)),*]
            }

            /// These weights, with each replaced by what `change` makes of its name and value.
            #[must_use]
            pub fn changed(&self, mut change: impl FnMut(&'static str, f32) -> f32) -> Self {
                Self { $($name: change(stringify!($name), self.$name)),* }
            }
        }
    };
}

impl Weights {
    /// The weights that our bots use in a game of so many seats. Two seats make quite another game: there is no ally,
    /// and each one's loss is the other's gain.
    pub fn for_seats(seats: usize) -> &'static Self {
        if seats == 2 { &Self::OF_TWO } else { &Self::OF_MORE }
    }
}

weights! {
    // What a seat has.

    /// Its first spice.
    spice: 5.12, 2.48;
    /// How much less each further spice is worth.
    spice_decline: 0.271, 0.0529;
    /// The least that spice is worth, however much it has.
    spice_floor: 1.43, 0.235;
    /// What spice is worth besides, while it has battles to support.
    spice_for_battles: 0.817, 0.574;
    /// How much dearer spice is if it is paid to a foe, before spite.
    enriching: 0.3, 0.3;
    /// A living counter.
    force: 2.01, 2.13;
    /// A starred counter, as a multiple of that.
    elite: 1.52, 1.87;
    /// Each point of a leader's strength.
    leader: 4.04, 1.22;
    /// An ordinary weapon.
    weapon: 20.5, 13.2;
    /// An ordinary defense.
    defense: 12.4, 4.32;
    /// A Karama or a Ghola.
    strong_special: 8.25, 2.54;
    /// Another special card that is often of use.
    useful_special: 2.61, 1.91;
    /// The share of its worth that a second card of one kind has.
    spare_card: 0.183, 0.537;
    /// The share of all this that is left in the last turn.
    last_turn: 0.42, 0.462;
    /// The share of a foe's loss that is its own gain.
    spite: 0.791, 0.235;

    // Winning.

    /// To win the game in this turn, once it is well under way.
    victory: 250.0, 330.0;
    /// To keep a rival from that.
    defeat: 150.0, 85.0;
    /// To win it in the opening, when a throw that fails leaves a long game to be played from behind.
    early_victory: 80.0, 12.0;
    /// To keep a rival from that.
    early_defeat: 60.0, 800.0;
    /// A stronghold that leaves it lacking none. One that leaves it further from a win is worth less.
    lead: 28.7, 21.3;
    /// To take such a stronghold from a rival.
    denial: 66.4, 19.6;
    /// The chance that a rival makes an attack that could win it the game.
    rival_resolve: 1.52, 0.535;
    /// The chance that its own side makes one.
    own_resolve: 0.803, 0.735;
    /// The chance that a stronghold which would win the game is attacked, if anyone still can.
    provocation: 1.91, 0.371;
    /// The share of a rival's danger that it is credited with for filling a stronghold that the rival needs.
    barring: 1.1, 0.559;
    /// How far it counts on a later seat to attack a rival that is about to win.
    reliance: 0.998, 1.14;

    // Strength in a battle.

    /// The lead that makes a battle nearly safe, squared.
    upset: 35.7, 10.3;
    /// A smaller chance of winning a battle than this counts as none, whatever is at stake.
    long_odds: 0.0221, 0.06;
    /// What each card in another's hand adds to its strength.
    foe_card: 0.258, 1.12;
    /// What its own first weapon adds.
    own_weapon: 1.13, 1.75;
    /// What its own first defense adds.
    own_defense: 1.1, 0.672;
    /// What Prescience adds.
    prescience: 1.05, 1.22;
    /// What the Voice adds.
    voice: 0.662, 0.964;
    /// What a hand of traitors adds.
    traitors: 1.59, 0.752;
    /// What it adds to hold the Traitor card of a foe's strongest leader.
    own_traitor: 2.07, 3.02;
    /// What it adds to a rival's strength, to be on the safe side, when it asks who could win the game.
    dread: 0.924, 1.18;
    /// The share of its strongest leader that a faction brings to any one battle.
    leader_strength: 0.161, 0.577;
    /// The share of a foe's spice that it would spend on a shipment.
    foe_fare: 0.919, 0.412;
    /// The share of a foe's group that would march.
    foe_march: 0.66, 0.965;
    /// The share of what a foe could still send that it adds to its defenders.
    reinforcement: 0.159, 0.208;
    /// The share of a foe's strength that it must dial against.
    dial_needed: 0.353, 0.757;
    /// What a lost battle costs, besides its forces.
    lost_battle: 7.6, 2.16;
    /// What it stands to gain in bounty by a battle in which it has a weapon.
    armed: 7.19, 1.03;
    /// What it stands to lose with its leader, for each card of the foe's.
    exposed_leader: 0.597, 0.432;
    /// Spice that it will spend on support.
    support: 0.315, 0.428;
    /// The spice that it expects to have when it is next attacked.
    spice_in_defense: 6.47, 1.08;

    // The board.

    /// A stronghold.
    stronghold: 39.0, 13.4;
    /// Each spice that a stronghold pays, for each turn that it counts on.
    income: 7.95, 1.12;
    /// Ornithopters.
    ornithopters: 5.98, 1.67;
    /// A stronghold to a foe, besides its income.
    foe_stronghold: 5.62, 4.66;
    /// A Tech Token.
    tech_token: 1.61, 3.16;
    /// A Tech Token that makes or breaks a set.
    tech_set: 5.19, 11.8;
    /// The share of a win that such a token is worth to a side that lacks one stronghold.
    tech_race: 0.118, 0.122;
    /// The chance that a stronghold is attacked, while a foe has yet to ship.
    exposure: 0.738, 0.419;
    /// The same, once none has.
    later_exposure: 0.922, 0.286;
    /// The share of the strongest possible attack that it expects.
    threat: 0.658, 0.757;
    /// The chance that forces on spice are attacked.
    desert_exposure: 0.201, 0.142;
    /// Each spice that it can collect, as a multiple of what spice is worth.
    harvest: 1.53, 0.76;
    /// Each spice that a foe then cannot collect, before spite.
    denied_harvest: 0.237, 0.146;
    /// A force, for being in a stronghold.
    garrison: 0.439, 0.228;
    /// A force, for being next to a stronghold that it wants.
    approach: 0.193, 0.287;
    /// How much less that is for each further territory.
    distance: 0.231, 0.0706;
    /// A force, for being in reserve.
    reserve: 0.0796, 0.239;
    /// The share of a force that it counts as lost where the storm or a worm will strike.
    peril: 1.55, 1.28;
    /// The chance that a force on the sand is lost to a later storm.
    sand: 0.0495, 0.14;
    /// The high side of its world, as a multiple of the usual estimate.
    high_side: 1.0, 1.45;
    /// To keep invaders off its world, as such a multiple.
    home: 1.23, 0.554;
    /// To occupy another's, as such a multiple.
    occupation: 1.05, 0.66;
    /// What each force loses by being tied up there.
    exile: 0.637, 0.311;
    /// To spend the turn's move on finishing a shipment's journey.
    detour: 2.1, 0.749;

    // The market.

    /// An unseen card, to an empty hand.
    unseen_card: 19.4, 7.44;
    /// How much less that is for each weapon or defense that it holds.
    unseen_card_decline: 0.369, 0.344;
    /// The same for each other card.
    clutter: 0.238, 0.162;
    /// A card that it has seen, as a multiple of what it is worth to hold.
    seen_card: 1.32, 1.08;
    /// The spice that it keeps back when it bids.
    war_chest: 0.346, 1.64;
    /// How much more it keeps back while a side is one stronghold from a win.
    alarm: 0.252, 1.2;
    /// The spice that it keeps back when it revives.
    revival_chest: 1.56, 2.29;
    /// A revived force, while it has few in reserve.
    scarce_recruit: 1.8, 1.22;
    /// The same, while it has many.
    recruit: 0.614, 1.21;
    /// The spice beyond which it lets its ally draw on it.
    plenty: 20.7, 20.7;

    // Plans.

    /// The share of a dead leader's worth that its bounty makes good.
    bounty: 0.37, 0.396;
    /// The share of a card's worth that it risks by playing it.
    card_risk: 1.0, 1.0;
    /// Its own leader in a battle, as a multiple of its worth.
    leader_risk: 4.18, 2.29;
    /// How likely a foe is to dial nothing. This and the next four are only in proportion.
    dials_nothing: 0.0552, 0.141;
    /// To dial a third of what it can.
    dials_little: 0.0631, 0.102;
    /// To dial three fifths.
    dials_half: 0.0532, 0.332;
    /// To dial four fifths.
    dials_much: 0.457, 0.538;
    /// To dial all.
    dials_all: 0.219, 0.316;
    /// How much likelier it is to dial all in a battle that decides the game.
    desperation: 3.21, 1.53;
    /// The chance that a battle goes otherwise than any guess, so that only a high dial helps.
    doubt: 0.0628, 0.101;
    /// How likely a foe is to play its second leader, where 1 is for its first.
    second_leader: 0.877, 0.339;
    /// The same, when the seat holds the Traitor card of the first.
    suspicion: 0.641, 0.7;
    /// To save time, `medium` ignores a guess that is less likely than this, as against the likeliest.
    negligible: 0.1, 0.35;

    // Alliances.

    /// What an ally brings, before its strongholds and forces.
    ally: 3.42, 4.72;
    /// Each stronghold of a would-be ally.
    allys_stronghold: 11.8, 8.56;
    /// Each of its living forces.
    allys_force: 0.243, 0.339;
    /// Each spice and card that it has.
    allys_means: 0.296, 0.26;
    /// What it gives up by allying, times the square of its own strongholds.
    independence: 3.26, 5.07;
    /// The same in the opening, when it has most time to win alone.
    early_independence: 7.32, 18.0;
}
