//! How likely each of the opponent's plays is: over the hands that it may hold, the plays that each allows.

use std::collections::BTreeMap;

use super::Reckoned;
use super::bench::{Bench, Party};
use super::guesses::Guesses;
use super::likeness::{Likeness, printed_like};
use super::plays::{self, Kit, Play};
use super::repertoire::{Duty, Repertoire, kits};
use crate::phases::battle::arsenal::Arsenal;
use crate::phases::battle::commitments::Part;
use crate::rules::prelude::*;

/// The one card that can join a plan after the reveal.
const SPARE: Card = Card::PortableSnooper;

pub(super) struct Opponent {
    /// Only what it has some chance of playing.
    pub(super) repertoire: Repertoire,
    /// The chance of each play.
    pub(super) chances: Vec<f64>,
    /// The answers that it has given and, as things are assumed, cannot keep.
    pub(super) lapsed: Vec<Commitment>,
    menus: Vec<Menu>,
}

/// The plays that one duty allows, and the hands that have that duty.
struct Menu {
    duty: Duty,
    items: Vec<Item>,
    hands: Vec<(Set<Card>, f64)>,
}

#[derive(Clone, Copy)]
struct Item {
    /// Its index among the plays.
    play: usize,
    needs: Set<Card>,
    /// With this in hand, the same plan is another play.
    shuns: Set<Card>,
    /// Plays that are printed alike share one number, and count as one choice.
    choice: usize,
    /// The chance that the opponent has its leader.
    presence: f64,
}

impl Item {
    fn fits(&self, hand: Set<Card>) -> bool {
        hand & (self.needs | self.shuns) == self.needs
    }
}

impl Opponent {
    /// There is none if nothing that it can play fits what is stated.
    pub(super) fn new(bench: &Bench, guesses: &Guesses) -> Reckoned<Option<Self>> {
        let (foe, battle) = (bench.staged.fighters[Party::Foe], &bench.staged.battle);
        let about_dial = bench.bound(|it| Part::of(it) == Part::Dial);
        let (arsenal, dial_duty) = about_dial.view(foe).quietly(|v| {
            let arsenal = Arsenal::of(v, battle);
            let duty = Duty::of(v, &arsenal);
            (arsenal, duty)
        });
        let allows = |dial, spice| dial_duty.allows_dial(dial) && guesses.sketch.allows_stake(dial, spice);
        let stakes = plays::stakes(&arsenal, about_dial.spice(foe), allows)?;

        let cards: Set<Card> = guesses.hands.iter().map(|(hand, _)| *hand).collect();
        let leaders = guesses.leaders() | Leader::CheapHero;
        let kits = example_kits(cards - Card::CheapHero, &guesses.likeness);
        let mut repertoire = Repertoire::legal(bench, Party::Foe, leaders, kits, stakes)?;
        let mut menus = menus(bench, guesses, &arsenal, &repertoire.plays);

        // An answer was true when it was given, so it tells which hands the opponent has.
        let mut lapsed = Vec::new();
        for answer in bench.staged.commitments.iter().filter(|it| it.faction == foe && it.rule != Rule::VOICE_OBEY) {
            let keeps = |menu: &Menu| menu.duty.binding.contains(answer) || dial_duty.binding.contains(answer);
            if menus.iter().any(keeps) { menus.retain(keeps) } else { lapsed.push(*answer) }
        }
        let items = items(&repertoire.plays, guesses);
        for menu in &mut menus {
            let allows = |play: &Play| menu.duty.allows_play(play) && guesses.sketch.allows_play(&play.undialed());
            menu.items = items.iter().filter(|item| allows(&repertoire.plays[item.play])).copied().collect();
            menu.hands.retain(|(hand, _)| menu.items.iter().any(|item| item.fits(*hand)));
        }
        let whole: f64 = menus.iter().flat_map(|menu| &menu.hands).map(|(_, chance)| chance).sum();
        menus.iter_mut().flat_map(|menu| &mut menu.hands).for_each(|(_, chance)| *chance /= whole);

        let mut chances = vec![0.0; repertoire.plays.len()];
        menus.iter().for_each(|menu| menu.spread(&mut chances));
        drop_impossible(&mut repertoire.plays, &mut chances, &mut menus);
        Ok((!chances.is_empty()).then_some(Self { repertoire, chances, lapsed, menus }))
    }

    /// The chance that its hand allows none of the plays that are `feared`, by their index.
    pub(super) fn chance_of_none(&self, feared: impl Fn(usize) -> bool) -> f64 {
        let harmless = |menu: &Menu| {
            let mut threats: Vec<&Item> = menu.items.iter().filter(|item| feared(item.play)).collect();
            threats.sort_by_key(|item| (item.needs.len(), item.needs.bits(), item.shuns.bits()));
            threats.dedup_by_key(|item| (item.needs, item.shuns));
            let hands = menu.hands.iter().filter(|(hand, _)| !threats.iter().any(|item| item.fits(*hand)));
            hands.map(|(_, chance)| chance).sum::<f64>()
        };
        self.menus.iter().map(harmless).sum()
    }
}

/// The kits that example cards make. The second example of a sort is only ever played beside the first.
fn example_kits(cards: Set<Card>, likeness: &Likeness) -> impl Iterator<Item = Kit> {
    let first = |card: Card| cards.iter().find(|other| likeness.card(*other) == likeness.card(card));
    let firsts = cards.filter(|card| first(card) == Some(card));
    let is_needed = move |kit: &Kit| kit.defense.is_none_or(|it| firsts.contains(it) || first(it) == kit.weapon);
    let kits: Vec<Kit> = kits(firsts, cards).filter(is_needed).collect();
    let with_spare: Vec<Kit> = kits.iter().filter(|kit| cards.contains(SPARE) && has_room(kit)).copied().collect();
    kits.into_iter().chain(with_spare.into_iter().map(|kit| Kit { spare: Some(SPARE), ..kit }))
}

fn has_room(kit: &Kit) -> bool {
    kit.weapon != Some(SPARE) && kit.defense.and_then(Card::defense).is_none()
}

fn items(plays: &[Play], guesses: &Guesses) -> Vec<Item> {
    let mut choices = BTreeMap::new();
    let item = |(index, play): (usize, &Play)| {
        let (Kit { weapon, defense, spare }, leader) = (play.kit, play.lead.leader);
        let printed = (play.lead, weapon.map(printed_like), defense.map(printed_like));
        Item {
            play: index,
            needs: play.cards().into_iter().collect(),
            shuns: (spare.is_none() && leader.is_some() && has_room(&play.kit)).then_some(SPARE).into(),
            choice: *choices.entry(printed).or_insert(index),
            presence: leader.and_then(|leader| guesses.presence.get(&leader)).copied().unwrap_or(1.0),
        }
    };
    plays.iter().enumerate().map(item).collect()
}

/// Sorts the hands by what the engine holds the opponent to when it has them.
fn menus(bench: &Bench, guesses: &Guesses, arsenal: &Arsenal, plays: &[Play]) -> Vec<Menu> {
    let weapons: Set<Card> = plays.iter().map(|play| play.kit.weapon).collect();
    let defenses: Set<Card> = plays.iter().map(|play| play.kit.defense).collect();
    let (mut menus, discs) = (Vec::<Menu>::new(), guesses.leaders());
    bench.bound(|it| Part::of(it) == Part::Cards).view(bench.staged.fighters[Party::Foe]).quietly(|v| {
        for &(hand, chance) in &guesses.hands {
            let leaders = discs | hand.contains(Card::CheapHero).then_some(Leader::CheapHero);
            let duty =
                Duty::of(v, &Arsenal { leaders, weapons: weapons & hand, defenses: defenses & hand, ..*arsenal });
            match menus.iter_mut().find(|menu| menu.duty == duty) {
                Some(menu) => menu.hands.push((hand, chance)),
                None => menus.push(Menu { duty, items: Vec::new(), hands: vec![(hand, chance)] }),
            }
        }
    });
    menus
}

impl Menu {
    /// Shares out each hand's chance evenly among the choices that it allows.
    fn spread(&self, chances: &mut [f64]) {
        let (mut fitting, mut twins) = (Vec::<&Item>::new(), vec![0.0; chances.len()]);
        for &(hand, chance) in &self.hands {
            fitting.clear();
            fitting.extend(self.items.iter().filter(|item| item.fits(hand)));
            fitting.iter().for_each(|item| twins[item.choice] += 1.0);
            let share = |item: &&Item| item.presence / twins[item.choice];
            let whole: f64 = fitting.iter().map(share).sum();
            fitting.iter().for_each(|item| chances[item.play] += chance * share(item) / whole);
            fitting.iter().for_each(|item| twins[item.choice] = 0.0);
        }
    }
}

fn drop_impossible(plays: &mut Vec<Play>, chances: &mut Vec<f64>, menus: &mut [Menu]) {
    let possible: Vec<usize> = (0..plays.len()).filter(|index| chances[*index] > 0.0).collect();
    for menu in menus {
        let renumbered = |item: &Item| Some(Item { play: possible.binary_search(&item.play).ok()?, ..*item });
        menu.items = menu.items.iter().filter_map(renumbered).collect();
    }
    (*plays, *chances) = possible.into_iter().map(|index| (plays[index], chances[index])).unzip();
}
