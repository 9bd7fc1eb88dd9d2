//! Tech Tokens.

use serde_json::json;

use crate::catalog::Faction::{BeneGesserit, Fremen, Guild, Ixians, Tleilaxu};
use crate::catalog::TechToken::{AxlotlTanks, Heighliners, SpiceProduction};
use crate::catalog::rulings::AxlotlTiming;
use crate::powers::{after_battle, first_step};
use crate::rules::component_prelude::*;

/// Each token, with the rule by which it fires, its phase, and who starts with it.
const TOKENS: [(TechToken, Rule, Phase, Faction); 3] = [
    (SpiceProduction, Rule::TECH_SPICE_PRODUCTION, Phase::Charity, Fremen),
    (AxlotlTanks, Rule::TECH_AXLOTL_TANKS, Phase::Revival, Tleilaxu),
    (Heighliners, Rule::TECH_HEIGHLINERS, Phase::Shipment, Ixians),
];

fn tech_power(book: &mut Book, rule: Rule) -> PowerBuilder<'_> {
    book.module(Module::TechTokens, rule)
}

pub(super) fn write(book: &mut Book) {
    tech_power(book, Rule::TECH_SETUP).on(|e, _: Deploying| hand_out(e)).on(|e, _: StormMoved| {
        if e.turn == 1 {
            deal(e);
        }
    });

    tech_power(book, Rule::TECH_SPICE_PRODUCTION)
        .on(|e, CharityTaken { faction }| fire(e, SpiceProduction, faction, !plays_as(e, faction, BeneGesserit)));
    tech_power(book, Rule::TECH_AXLOTL_TANKS).on(|e, Revived { faction, free, .. }| {
        fire(e, AxlotlTanks, faction, !plays_as(e, faction, Tleilaxu) && !free.is_empty())
    });
    tech_power(book, Rule::TECH_HEIGHLINERS).on(|e, Shipped { faction, off_planet, .. }| {
        fire(e, Heighliners, faction, !plays_as(e, faction, Guild) && off_planet)
    });

    tech_power(book, Rule::TECH_INCOME)
        .during(Phase::Revival, |e, _: PhaseEnding| {
            if e.rules.rulings.axlotl_timing == AxlotlTiming::AfterRevivals && pay_income(e) {
                e.note(Rule::TECH_INCOME, e.clerk(), Span::Phase);
            }
        })
        .during(TOKENS.map(|(_, _, phase, _)| phase), |e, _: PhaseEnded| {
            // A token that has paid early is marked. Recruits can still fire one that has not.
            if e.mark(Rule::TECH_INCOME).is_none() {
                pay_income(e);
            }
        });

    tech_power(book, Rule::TECH_CAPTURE).ranked(after_battle::TECH).on(offer_capture).asks(Stage::USE, |v, f, step| {
        let token = f.pick(Key::Value, v.tokens.tech_of(step.about.faction))?;
        does!(f, "picks {token}");
        f.then(move |e| give(e, token, step.seat, step.rule))
    });

    tech_power(book, Rule::TECH_STRONGHOLD).ranked(Rank::SET).amends(STANDING, |t, standing| {
        let holder = t.tokens.tech[SpiceProduction].filter(|holder| standing.side.contains(*holder));
        standing.strongholds += u8::from(holder.is_some_and(|holder| t.tokens.tech_of(holder) == Set::all()));
    });
}

fn plays_as(e: &Engine, faction: Faction, printed: Faction) -> bool {
    faction == e.rules.catalog.playing_as(printed)
}

fn give(e: &mut Engine, token: TechToken, faction: Faction, rule: Rule) {
    e.tokens.tech[token] = Some(faction);
    tell!(e, rule, faction, "{faction} takes {token}");
}

/// Gives each token that nobody has to its own faction.
fn hand_out(e: &mut Engine) {
    for (token, .., printed) in TOKENS {
        let owner = e.rules.catalog.playing_as(printed);
        if e.plays(owner) && e.tokens.tech[token].is_none() {
            give(e, token, owner, Rule::TECH_SETUP);
        }
    }
}

/// Deals those still left, at random.
fn deal(e: &mut Engine) {
    for faction in e.storm_order() {
        let left = Set::all().filter(|token: TechToken| e.tokens.tech[token].is_none());
        if !left.is_empty()
            && e.tokens.tech_of(faction).is_empty()
            && let Some(token) = e.draw_one(left.iter())
        {
            give(e, token, faction, Rule::TECH_SETUP);
        }
    }
}

fn fire(e: &mut Engine, token: TechToken, by: Faction, counts: bool) {
    let (_, rule, phase, _) = TOKENS[token as usize];
    if !counts || e.phase != phase {
        why_not!(e, rule, "what {by} did does not fire {token}");
    } else if e.mark(rule).is_none() {
        why_applied!(e, rule, "{by} fires {token}, which pays as the phase ends");
        e.note(rule, by, Span::Phase);
    }
}

/// Pays the holder of a token that has fired in this phase, and says whether there was one.
fn pay_income(e: &mut Engine) -> bool {
    let mut has_paid = false;
    for (token, rule, ..) in TOKENS {
        if let Some(holder) = e.tokens.tech[token]
            && e.mark(rule).is_some()
        {
            let held = e.tokens.tech_of(holder).len() as Spice;
            term!(e, Rule::TECH_INCOME, "{token} has fired, and {holder} holds {}", Counted(held, "Tech Token"));
            e.pay(Purse::Bank, holder, held, rule);
            has_paid = true;
        }
    }
    has_paid
}

fn offer_capture(e: &mut Engine, over: BattleOver) {
    let rule = Rule::TECH_CAPTURE;
    let Some((winner, loser)) = over.winner.zip(e.battle.as_ref().and_then(Battle::loser)) else { return };
    let tokens = e.tokens.tech_of(loser);
    if tokens.is_empty() {
        why_not!(e, rule, "{loser} has no Tech Token");
        return;
    }
    why_applied!(e, Rule::AFTER_BATTLE_TECH, "the token is taken before any capture");
    match tokens.only() {
        Some(token) => give(e, token, winner, rule),
        None => e.then(first_step(rule, winner).faction(loser)),
    }
}

pub(super) struct TechTokens;

impl Component for TechTokens {
    fn keys(&self) -> &'static [ComponentKey] {
        &[ComponentKey {
            name: "tech_tokens",
            title: "Tech Token",
            rule: Rule::TECH_SETUP,
            shape: KeyShape::Map(const { KeyNames::of::<TechToken>() }, &KeyShape::One(KeyNames::Seats)),
            help: "Tech Token to its holder. The default is as at setup.",
            read: |sight| json!(sight.public.tokens.tech),
            summary: SummaryPart::WithBoard,
        }]
    }

    fn lay_out(&self, stage: LayoutStage, e: &mut Engine, keys: &mut SetupKeys) {
        match stage {
            LayoutStage::Tokens => keys.entries("tech_tokens", |_, token, json| {
                ensure!(e.rules.modules.contains(Module::TechTokens), "the Tech Tokens module is off");
                let token = input::id::<TechToken>(token)?;
                let holder = playing(e, input::named(json)?)?;
                e.tokens.tech[token] = Some(holder);
                Ok(())
            }),
            LayoutStage::Deals if e.table().in_force(Rule::TECH_SETUP) => {
                hand_out(e);
                if e.storm.is_some() {
                    deal(e);
                }
            }
            _ => {}
        }
    }

    fn facts(&self, sight: &Sight, facts: &mut Vec<Fact>) {
        for (token, holder) in sight.public.tokens.tech.iter() {
            facts.extend(holder.map(|faction| Fact::TechToken { faction, token }));
        }
    }

    fn check(&self, t: &Table, _: &State) -> Checked {
        let absent = t.tokens.tech.iter().map(|(_, holder)| *holder).collect::<Factions>() - t.seated();
        ensure!(absent.is_empty(), "{absent} is not playing");
        Ok(())
    }
}
