//! The Terror tokens and the Aftermath in a position, to a reader, in a save and in a sampled game.

use serde_json::{Map, Value as Json, json};

use super::terror;
use crate::catalog::Faction::Moritani;
use crate::rules::component_prelude::*;

const SITES: KeyNames = KeyNames::StrongholdsUnless(Module::NexusCards);
const TOKENS: KeyShape = KeyShape::Many(KeyNames::of::<Terror>());

pub(in crate::powers) struct TerrorTokens;

impl Component for TerrorTokens {
    fn keys(&self) -> &'static [ComponentKey] {
        &[
            ComponentKey {
                name: "terror",
                title: "Terror tokens",
                rule: Rule::TERROR_PLACE,
                shape: KeyShape::Map(SITES, &TOKENS),
                help: "Stronghold to its Terror tokens: `#{ carthag: [\"robbery\"] }`.",
                read: |sight| sight.public.tokens.terror.iter().map(|at| (at.id(), faces_in(sight, *at))).collect(),
                summary: SummaryPart::WithBoard,
            },
            ComponentKey {
                name: "terror_spent",
                title: "Terror tokens revealed",
                rule: Rule::TERROR_PLACE,
                shape: TOKENS,
                help: "The Terror tokens that have been revealed.",
                read: |sight| json!(sight.public.tokens.terror_spent),
                summary: SummaryPart::Nowhere,
            },
            ComponentKey {
                name: "terror_removed",
                title: "Terror tokens out of the game",
                rule: Rule::TERROR_PLACE,
                shape: TOKENS,
                help: "The Terror tokens that have left the game unseen.",
                read: |sight| json!(sight.find(|it| Some(it.own.terror_removed).filter(|gone| !gone.is_empty()))),
                summary: SummaryPart::Nowhere,
            },
            ComponentKey {
                name: "aftermath",
                title: "The Atomics Aftermath is in",
                rule: Rule::TERROR_PLACE,
                shape: KeyShape::One(SITES),
                help: "The stronghold that has the Atomics Aftermath token.",
                read: |sight| json!(sight.public.tokens.aftermath),
                summary: SummaryPart::WithBoard,
            },
        ]
    }

    fn open_box(&self, e: &mut Engine) {
        if e.plays(Moritani) {
            e.secrets(Moritani).own.terror_supply = Set::all();
            why_applied!(e, Rule::TERROR_SUPPLY, "all {} Terror tokens start in the supply", Terror::COUNT);
        }
    }

    fn lay_out(&self, stage: LayoutStage, e: &mut Engine, keys: &mut SetupKeys) {
        if stage != LayoutStage::Tokens {
            return;
        }
        keys.entries("terror", |_, stronghold, tokens| lay_out_stack(e, stronghold, tokens));
        keys.each("terror_spent", |json| {
            let token = take(e, json)?;
            e.tokens.terror_spent.insert(token);
            Ok(())
        });
        keys.each("terror_removed", |json| {
            let token = take(e, json)?;
            e.secrets(Moritani).own.terror_removed.insert(token);
            Ok(())
        });
        keys.one("aftermath", |json| lay_out_aftermath(e, json));
    }

    fn read_seat(&self, sight: &Sight, faction: Faction, fields: &mut Map<String, Json>) {
        fields.insert("terror_supply".into(), json!(sight.secrets(faction).map(|secrets| secrets.own.terror_supply)));
    }

    fn facts(&self, sight: &Sight, facts: &mut Vec<Fact>) {
        let tokens = &sight.public.tokens;
        for stack in tokens.terror.chunk_by(PartialEq::eq) {
            facts.push(Fact::Terror { territory: stack[0], tokens: stack.len() as u8 });
        }
        facts.extend(tokens.aftermath.map(|territory| Fact::Aftermath { territory }));
        for (token, territory) in sight.secrets(Moritani).iter().flat_map(|secrets| secrets.own.terror) {
            facts.push(Fact::TerrorFace { seat: Moritani, territory, token });
        }
    }

    fn show(&self, facts: &[Fact], pieces: &mut Vec<ShownPiece>) {
        for fact in facts {
            match *fact {
                Fact::Terror { territory, tokens } => {
                    let mut faces = facts.iter().filter_map(|fact| face_in(fact, territory));
                    let piece = ShownPiece::open("Terror", "Ter", Some(Moritani), territory.first_place());
                    pieces.extend((0..tokens).map(|_| piece.clone().face_down(faces.next())));
                }
                Fact::Aftermath { territory } => {
                    pieces.push(ShownPiece::open("Aftermath", "Aft", Some(Moritani), territory.first_place()));
                }
                _ => {}
            }
        }
    }

    fn notes(&self, _: &Sight, secrets: &Secrets, notes: &mut Vec<SeatNote>) {
        notes.extend(SeatNote::listing("Terror tokens in supply", secrets.own.terror_supply));
    }

    fn check(&self, t: &Table, state: &State) -> Checked {
        if !t.plays(Moritani) {
            return Ok(());
        }
        let own = &state.secrets[Moritani].own;
        let placed: Set<Terror> = own.terror.iter().map(|(token, _)| *token).collect();
        let piles = [own.terror_supply, own.terror_removed, t.tokens.terror_spent];
        let count = own.terror.len() + piles.iter().map(|pile| pile.len()).sum::<usize>();
        let found = placed | piles.into_iter().collect::<Set<_>>();
        ensure!(count == Terror::COUNT && found == Set::all(), "there are not six different Terror tokens");

        let mut sites: Vec<_> = own.terror.iter().map(|(_, territory)| *territory).collect();
        sites.sort_unstable();
        ensure!(sites == t.tokens.terror.as_slice(), "the Terror tokens are not where they show");
        Ok(())
    }

    /// The token behind a pending offer or effect must be the one that was picked.
    fn check_record(&self, t: &Table, state: &State, this_phase: &[&Event]) -> Checked {
        let is_offer = |rule| t.rules.trigger(rule) == Some(Trigger::SealedToken);
        let pending: Vec<PowerStep> = t.agenda.iter().filter_map(Step::of_power).collect();
        let picked = this_phase.iter().find_map(|event| match &event.what {
            What::Acted { action, .. } if is_offer(event.rule) => action.get(Key::Token).and_then(Terror::from_value),
            _ => None,
        });
        let expected = picked.filter(|_| pending.iter().any(|step| is_offer(step.rule)));
        let sealed = state.secrets.iter().find_map(|(_, secrets)| secrets.sealed.terror);
        ensure!(sealed == expected, "the Terror token behind the offer of an alliance is not the one that was picked");

        for step in pending.iter().filter(|step| t.rules.trigger(step.rule) == Some(Trigger::RevealedToken)) {
            let is_revealed = step.about == About::default() || this_phase.iter().any(|event| event.rule == step.rule);
            ensure!(is_revealed, "no token was revealed for the pending {}", step.rule);
        }
        Ok(())
    }

    fn sample(&self, v: &SeatView, faction: Faction, secrets: &mut Secrets, dice: &mut Dice) {
        if faction != Moritani {
            return;
        }
        let own = &mut secrets.own;
        own.terror_supply = Set::all() - v.tokens.terror_spent;
        for territory in v.tokens.terror {
            let Some(token) = dice.pick(own.terror_supply.iter()) else { return };
            own.terror_supply.remove(token);
            own.terror.push((token, territory));
        }
    }

    /// The faces that nobody has seen trade places.
    fn reshuffle(&self, t: &Table, holder: SecretHolder, dice: &mut Dice) {
        if holder.faction != Moritani || holder.has_declared {
            return;
        }
        let old: Vec<Terror> = (Set::all() - t.tokens.terror_spent).iter().collect();
        let mut new = old.clone();
        dice.shuffle(&mut new);
        let face = |token: Terror| old.iter().position(|it| *it == token).map_or(token, |index| new[index]);

        let Secrets { own, sealed, .. } = holder.secrets;
        for (token, _) in &mut own.terror {
            *token = face(*token);
        }
        own.terror_supply = own.terror_supply.iter().map(face).collect();
        own.terror_removed = own.terror_removed.iter().map(face).collect();
        sealed.terror = sealed.terror.map(face);
    }
}

fn face_in(fact: &Fact, stronghold: Territory) -> Option<Terror> {
    match *fact {
        Fact::TerrorFace { territory, token, .. } if territory == stronghold => Some(token),
        _ => None,
    }
}

/// A face for each token in a territory, or null for each that the reader cannot see.
fn faces_in(sight: &Sight, territory: Territory) -> Json {
    let known = sight.secrets(Moritani).map(|secrets| terror::tokens_in(secrets, territory.first_place()));
    let mut faces = known.unwrap_or_default().iter();
    sight.public.tokens.terror.iter().filter(|at| **at == territory).map(|_| json!(faces.next())).collect()
}

/// Takes the token that a position names out of the supply.
fn take(e: &mut Engine, json: &Json) -> Read<Terror> {
    let owner = owner_of(e, Rule::TERROR_PLACE)?;
    let token = input::named::<Terror>(json)?;
    let supply = &mut e.secrets(owner).own.terror_supply;
    ensure!(supply.contains(token), "{token} is named twice");
    supply.remove(token);
    Ok(token)
}

/// The Moritani Nexus card can put a token outside the strongholds.
fn site(e: &Engine, name: &str) -> Read<Territory> {
    let territory: Territory = input::id(name)?;
    let is_open = e.rules.modules.contains(Module::NexusCards) && e.arrakis().meets(territory.places());
    if is_open { Ok(territory) } else { stronghold(e, name) }
}

fn lay_out_stack(e: &mut Engine, name: &str, tokens: &Json) -> Read {
    let territory = site(e, name)?;
    ensure!(territory != Territory::HiddenMobileStronghold, "Terror is never placed in the mobile stronghold");
    for json in if tokens.is_string() { std::slice::from_ref(tokens) } else { input::list(tokens)? } {
        let token = take(e, json)?;
        terror::relocate(e, token, Some(territory));
    }
    Ok(())
}

fn lay_out_aftermath(e: &mut Engine, json: &Json) -> Read {
    let territory = site(e, input::text(json)?)?;
    if !e.tokens.terror_spent.contains(Terror::Atomics) {
        take(e, &json!(Terror::Atomics))?;
    }
    e.tokens.terror_spent.insert(Terror::Atomics);
    e.tokens.aftermath = Some(territory);
    Ok(())
}
