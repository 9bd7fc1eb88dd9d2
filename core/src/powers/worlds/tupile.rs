//! Tupile, home of CHOAM. Its high face is the penalty, and its low face the advantage.

use crate::catalog::Faction::Choam;
use crate::catalog::World::Tupile;
use crate::catalog::rulings::TupileDisclosure;
use crate::powers::any_time;
use crate::rules::prelude::*;

pub(super) fn write(book: &mut Book) {
    book.face(Tupile, Face::High)
        .amends_of(Rule::CHOAM_SELL_WORTHLESS, |_, sell: &mut Permit| sell.allowed &= sell.faction != Choam);

    book.face(Tupile, Face::Low).usable(any_time, spy);

    book.face(Tupile, Face::Occupied).amends_of(Rule::TUPILE_LOW, |_, spy: &mut Permit| spy.allowed = false).amends_of(
        Rule::BIDDING_HAND_LIMIT,
        |t, limit: &mut Quantity| {
            limit.number += u16::from(limit.faction.is_some_and(|it| t.occupying_side(Tupile).contains(it)));
        },
    );
}

fn spy(v: &View, f: &mut Form) -> Quoted {
    let rule = f.draft.rule;
    if let Some(rule) = v.forbidder(Permit::to("learn a faction's secrets", rule, Choam)) {
        refuse!(f, rule, "CHOAM learns nothing while Tupile is occupied");
    }
    let faction = f.pick(Key::Faction, v.seated() - Choam)?;
    let in_touch = v.garrisons(Choam).meets(v.rules.homes(faction)) || v.presence(faction).contains(Tupile.into());
    check!(f, in_touch, rule, "neither CHOAM nor {faction} has forces on the other's world");
    check!(f, !v.marked(rule, faction), rule, "it has been used on {faction}");
    let disclosure = v.rules.rulings.tupile_disclosure;
    let picks = disclosure == TupileDisclosure::ChoamPicks;
    let asked = picks.then(|| f.pick(Key::Ask, [Word::Weapons, Word::Defenses])).transpose()?;
    does!(f, "looks into {faction}");
    f.then(move |e| {
        e.note(rule, faction, Span::Game);
        let Secrets { spice, hand, .. } = &e.state.secrets[faction];
        let [weapons, defenses] =
            [Class::Weapon, Class::Defense].map(|class| hand.iter().filter(|it| it.class() == class).count());
        let cards = || match (disclosure, asked) {
            (TupileDisclosure::OneTotal, _) => format!("{} or defenses", Counted(weapons + defenses, "weapon")),
            (_, Some(Word::Weapons)) => Counted(weapons, "weapon").to_string(),
            (_, Some(_)) => Counted(defenses, "defense").to_string(),
            (_, None) => format!("{} and {}", Counted(weapons, "weapon"), Counted(defenses, "defense")),
        };
        whisper!(e, rule, Choam, "CHOAM learns that {faction} has {spice} spice and {}", cards());
    })
}
