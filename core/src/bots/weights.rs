//! The numbers by which bots judge a game. `cargo run --release --example tune` improves them by self-play, and
//! rewrites the table below.

use super::worth::Price;

/// Declares each weight with its two values: for a game of two seats, and for a larger one.
macro_rules! weights {
    ($($(#[doc = $doc:literal])+ $name:ident: $of_two:literal, $of_more:literal;)*) => {
        /// The numbers by which a [`Bot`](super::Bot) judges a game. All are above 0, and most are amounts of spice.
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
    spice_decline: 0.316, 0.0498;
    /// The least that spice is worth, however much it has.
    spice_floor: 1.99, 0.265;
    /// What spice is worth besides, while it has battles to support.
    spice_for_battles: 0.806, 0.716;
    /// A living counter.
    force: 1.24, 2.01;
    /// A starred counter, as a multiple of that.
    elite: 1.4, 1.66;
    /// Each point of a leader's strength.
    leader: 4.17, 1.14;
    /// An ordinary weapon.
    weapon: 17.2, 12.0;
    /// An ordinary defense.
    defense: 10.8, 3.85;
    /// A Karama or a Ghola.
    strong_special: 5.6, 3.05;
    /// Another special card that is often of use.
    useful_special: 2.53, 2.38;
    /// The share of its worth that a second card of one kind has.
    spare_card: 0.184, 0.53;
    /// The share of all this that is left in the last turn.
    last_turn: 0.42, 0.497;
    /// The share of a foe's loss that is its own gain.
    spite: 1.07, 0.312;

    // Winning.

    /// To win the game in this turn, once it is well under way.
    victory: 49.5, 200.0;
    /// To keep a rival from that.
    defeat: 103.0, 110.0;
    /// To win it in the opening, when a throw that fails leaves a long game to be played from behind.
    early_victory: 17.1, 20.0;
    /// To keep a rival from that.
    early_defeat: 20.8, 500.0;
    /// A stronghold that leaves it lacking none. One that leaves it further from a win is worth less.
    lead: 23.3, 21.5;
    /// To take such a stronghold from a rival.
    denial: 43.5, 20.8;
    /// The chance that a rival makes an attack that could win it the game.
    rival_resolve: 1.28, 0.6;
    /// The chance that its own side makes one.
    own_resolve: 0.78, 0.687;
    /// The chance that a stronghold which would win the game is attacked, if anyone still can.
    provocation: 1.76, 0.38;
    /// The share of a rival's danger that it is credited with for filling a stronghold that the rival needs.
    barring: 1.36, 0.5;
    /// How far it counts on a later seat to attack a rival that is about to win.
    reliance: 0.951, 1.03;

    // Strength in a battle.

    /// The lead that makes a battle nearly safe, squared.
    upset: 34.2, 9.63;
    /// What each card in another's hand adds to its strength.
    foe_card: 0.307, 1.15;
    /// What its own first weapon adds.
    own_weapon: 1.14, 2.01;
    /// What its own first defense adds.
    own_defense: 1.08, 0.749;
    /// What Prescience adds.
    prescience: 1.51, 1.08;
    /// What the Voice adds.
    voice: 0.737, 1.07;
    /// What a hand of traitors adds.
    traitors: 1.83, 0.718;
    /// What it adds to hold the Traitor card of a foe's strongest leader.
    own_traitor: 2.28, 3.0;
    /// What it adds to a rival's strength, to be on the safe side, when it asks who could win the game.
    dread: 0.941, 1.32;
    /// The share of its strongest leader that a faction brings to any one battle.
    leader_strength: 0.19, 0.55;
    /// The share of a foe's spice that it would spend on a shipment.
    foe_fare: 1.01, 0.382;
    /// The share of a foe's group that would march.
    foe_march: 0.56, 0.977;
    /// The share of what a foe could still send that it adds to its defenders.
    reinforcement: 0.161, 0.233;
    /// The share of a foe's strength that it must dial against.
    dial_needed: 0.684, 0.698;
    /// What a lost battle costs, besides its forces.
    lost_battle: 8.77, 2.11;
    /// What it stands to gain in bounty by a battle in which it has a weapon.
    armed: 3.36, 1.0;
    /// What it stands to lose with its leader, for each card of the foe's.
    exposed_leader: 0.78, 0.4;
    /// Spice that it will spend on support.
    support: 0.274, 0.412;
    /// The spice that it expects to have when it is next attacked.
    spice_in_defense: 7.98, 1.12;

    // The board.

    /// A stronghold.
    stronghold: 28.9, 12.8;
    /// Each spice that a stronghold pays, for each turn that it counts on.
    income: 8.83, 1.08;
    /// Ornithopters.
    ornithopters: 5.26, 1.8;
    /// A stronghold to a foe, besides its income.
    foe_stronghold: 5.86, 6.34;
    /// A Tech Token.
    tech_token: 1.72, 3.04;
    /// A Tech Token that makes or breaks a set.
    tech_set: 4.93, 10.7;
    /// The share of a win that such a token is worth to a side that lacks one stronghold.
    tech_race: 0.109, 0.13;
    /// The chance that a stronghold is attacked, while a foe has yet to ship.
    exposure: 0.674, 0.417;
    /// The same, once none has.
    later_exposure: 1.07, 0.277;
    /// The share of the strongest possible attack that it expects.
    threat: 0.99, 0.685;
    /// The chance that forces on spice are attacked.
    desert_exposure: 0.237, 0.158;
    /// Each spice that it can collect, as a multiple of what spice is worth.
    harvest: 1.36, 0.8;
    /// Each spice that a foe then cannot collect, before spite.
    denied_harvest: 0.326, 0.133;
    /// A force, for being in a stronghold.
    garrison: 0.316, 0.212;
    /// A force, for being next to a stronghold that it wants.
    approach: 0.248, 0.292;
    /// How much less that is for each further territory.
    distance: 0.21, 0.0736;
    /// A force, for being in reserve.
    reserve: 0.108, 0.226;
    /// The share of a force that it counts as lost where the storm or a worm will strike.
    peril: 2.08, 1.12;
    /// The chance that a force on the sand is lost to a later storm.
    sand: 0.0454, 0.15;
    /// The high side of its world, as a multiple of the usual estimate.
    high_side: 1.26, 1.18;
    /// To keep invaders off its world, as such a multiple.
    home: 0.914, 0.554;
    /// To occupy another's, as such a multiple.
    occupation: 0.939, 0.65;
    /// What each force loses by being tied up there.
    exile: 0.908, 0.356;
    /// To spend the turn's move on finishing a shipment's journey.
    detour: 3.47, 0.712;

    // The market.

    /// An unseen card, to an empty hand.
    unseen_card: 25.4, 6.81;
    /// How much less that is for each weapon or defense that it holds.
    unseen_card_decline: 0.362, 0.4;
    /// The same for each other card.
    clutter: 0.275, 0.171;
    /// A card that it has seen, as a multiple of what it is worth to hold.
    seen_card: 0.922, 1.21;
    /// The spice that it keeps back when it bids.
    war_chest: 0.435, 1.74;
    /// How much more it keeps back while a side is one stronghold from a win.
    alarm: 0.35, 1.37;
    /// The spice that it keeps back when it revives.
    revival_chest: 2.11, 2.08;
    /// A revived force, while it has few in reserve.
    scarce_recruit: 2.3, 1.46;
    /// The same, while it has many.
    recruit: 0.491, 0.883;
    /// The spice beyond which it lets its ally draw on it.
    plenty: 19.3, 17.4;

    // Plans.

    /// The share of a dead leader's worth that its bounty makes good.
    bounty: 0.432, 0.361;
    /// The share of a card's worth that it risks by playing it.
    card_risk: 5.33, 1.58;
    /// Its own leader in a battle, as a multiple of its worth.
    leader_risk: 3.78, 2.42;
    /// How likely a foe is to dial nothing. This and the next four are only in proportion.
    dials_nothing: 0.0418, 0.147;
    /// To dial a third of what it can.
    dials_little: 0.0889, 0.0949;
    /// To dial three fifths.
    dials_half: 0.0592, 0.285;
    /// To dial four fifths.
    dials_much: 0.557, 0.576;
    /// To dial all.
    dials_all: 0.158, 0.268;
    /// How much likelier that is in a battle that decides the game.
    desperation: 2.56, 1.41;
    /// The chance that a battle goes otherwise than any guess, so that only a high dial helps.
    doubt: 0.0632, 0.119;
    /// How likely a foe is to play its second leader, where 1 is for its first.
    second_leader: 0.87, 0.281;

    // Alliances.

    /// What an ally brings, before its strongholds and forces.
    ally: 3.54, 5.17;
    /// Each stronghold of a would-be ally.
    allys_stronghold: 9.94, 9.75;
    /// Each of its living forces.
    allys_force: 0.299, 0.337;
    /// Each spice and card that it has.
    allys_means: 0.25, 0.269;
    /// What it gives up by allying, times the square of its own strongholds.
    independence: 2.42, 4.0;
    /// The same in the opening, when it has most time to win alone.
    early_independence: 7.32, 18.0;
}
