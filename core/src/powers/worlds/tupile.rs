//! Tupile, home of CHOAM. Its high face is the penalty, and its low face the advantage.

use crate::catalog::Faction::Choam;
use crate::catalog::World::Tupile;
use crate::catalog::rulings::TupileDisclosure;
use crate::powers::any_time;
use crate::powers::factions::choam::sales::MAY_SELL_WORTHLESS;
use crate::rules::prelude::*;

points! {
    POINTS;

    /// May CHOAM look into a faction by Tupile's low face?
    MAY_SPY "may_spy": Permit[TUPILE_LOW] "learn a faction's secrets" (faction) -> (allowed), Forbids;
}

pub(super) fn write(book: &mut Book) {
    book.declares(POINTS);
    book.face(Tupile, Face::High).amends(MAY_SELL_WORTHLESS, |_, sell| sell.allowed &= sell.faction != Choam);

    book.face(Tupile, Face::Low).asked_about(Reminder::Never).usable(any_time, spy);

    book.face(Tupile, Face::Occupied).amends(MAY_SPY, |_, spy| spy.allowed = false).amends(HAND_LIMIT, |t, limit| {
        limit.number += u16::from(limit.faction.is_some_and(|it| t.occupying_side(Tupile).contains(it)));
    });
}

fn spy(v: &SeatView, f: &mut Form) -> Quoted {
    let rule = f.draft.rule;
    if let Some(rule) = v.forbidder(MAY_SPY.of(Choam)) {
        refuse!(f, rule, "CHOAM learns nothing while Tupile is occupied");
    }
    let faction = f.pick(Key::Faction, v.seated() - Choam)?;
    let in_touch = v.garrisons(Choam).meets(v.rules.homes(faction)) || v.presence(faction).contains(Tupile.into());
    check!(f, in_touch, rule, "neither CHOAM nor {faction} has forces on the other's world");
    check!(f, !v.marked(rule, faction), rule, "it has been used on {faction}");
    let disclosure = v.rules.rulings.tupile_disclosure;
    let picks = disclosure == TupileDisclosure::ChoamPicks;
    let asked = if picks { Some(f.pick(Key::Ask, [Word::Weapons, Word::Defenses])?) } else { None };
    does!(f, "looks into {faction}");
    f.then(move |e| {
        e.note(rule, faction, Span::Game);
        e.reveal_spice(Choam, faction);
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
