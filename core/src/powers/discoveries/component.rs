//! The Discovery tokens in a position, to a reader, on the board and in a sampled game.

use serde_json::{Value as Json, json};

use super::{blow, has_a_token, locations, revealed, tokens};
use crate::rules::component_prelude::*;

const SITES: KeyNames = KeyNames::of::<DiscoverySite>();
const TOKENS: KeyNames = KeyNames::of::<Discovery>();

pub(super) struct DiscoveryTokens;

impl Component for DiscoveryTokens {
    fn keys(&self) -> &'static [ComponentKey] {
        &[
            ComponentKey {
                name: "discoveries",
                title: "Discovery token, face down",
                rule: Rule::DISCOVERY_PLACE,
                shape: KeyShape::Map(SITES, &KeyShape::One(TOKENS)),
                help: "Territory to the Discovery token that lies face down in it: `#{ meridian: \"cistern\" }`.",
                read: |sight| {
                    sight.public.modules.face_down.iter().map(|site| (site.id(), json!(face(sight, site)))).collect()
                },
                summary: SummaryPart::WithBoard,
            },
            ComponentKey {
                name: "discoveries_seen",
                title: "Has looked at the Discovery tokens in",
                rule: Rule::DISCOVERY_PLACE,
                shape: KeyShape::Map(KeyNames::Seats, &KeyShape::Many(SITES)),
                help: "Faction to the territories whose face-down token it has looked at.",
                read: |sight| {
                    let seen = |seat| Set::all().filter(|site| sight.public.modules.seen_by[site].contains(seat));
                    let lookers = sight.public.seated().filter(|seat| !seen(seat).is_empty());
                    lookers.iter().map(|seat| (seat.id(), json!(seen(seat)))).collect()
                },
                summary: SummaryPart::Nowhere,
            },
            ComponentKey {
                name: "locations",
                title: "Location revealed",
                rule: Rule::DISCOVERY_PLACE,
                shape: KeyShape::Map(SITES, &KeyShape::One(TOKENS)),
                help: "Territory to the location that has been revealed in it: `#{ gara_kulon: \"shrine\" }`.",
                read: |sight| revealed(sight.public).map(|(token, site)| (site.id(), json!(token))).collect(),
                summary: SummaryPart::WithBoard,
            },
            ComponentKey {
                name: "new_locations",
                title: "Locations still to be entered free",
                rule: Rule::DISCOVERY_PLACE,
                shape: KeyShape::Many(TOKENS),
                help: "The locations whose free entry is still to come, in the order in which they were revealed.",
                read: |sight| json!(sight.public.modules.new_locations),
                summary: SummaryPart::Nowhere,
            },
            ComponentKey {
                name: "ornithopter_token",
                title: "The Ornithopter token is with",
                rule: Rule::DISCOVERY_PLACE,
                shape: KeyShape::One(KeyNames::Seats),
                help: "The faction that has the Ornithopter token.",
                read: |sight| json!(sight.public.modules.ornithopter_token),
                summary: SummaryPart::WithBoard,
            },
            ComponentKey {
                name: "discoveries_removed",
                title: "Discovery tokens out of the game",
                rule: Rule::DISCOVERY_PLACE,
                shape: KeyShape::Many(TOKENS),
                help: "The Discovery tokens that have left the game.",
                read: |sight| json!(sight.public.modules.discoveries_removed),
                summary: SummaryPart::Nowhere,
            },
        ]
    }

    fn decks(&self) -> &'static [ComponentDeck] {
        &[
            ComponentDeck {
                name: "hiereg",
                module: Module::Discoveries,
                read: |hidden| top_first(&hidden.modules.hiereg),
                stack: |hidden, names| stack_supply(hidden, DiscoveryKind::Hiereg, names),
            },
            ComponentDeck {
                name: "smuggler",
                module: Module::Discoveries,
                read: |hidden| top_first(&hidden.modules.smuggler),
                stack: |hidden, names| stack_supply(hidden, DiscoveryKind::Smuggler, names),
            },
        ]
    }

    fn open_box(&self, e: &mut Engine) {
        if e.rules.modules.contains(Module::Discoveries) {
            why_applied!(e, Rule::DISCOVERY_MODULE, "this game has Discoveries");
            why_applied!(e, Rule::DISCOVERY_SETUP, "its cards are in the Spice deck, and its tokens in two supplies");
            let hidden = e.hidden();
            hidden.chance.roll(|dice| fill_supplies(&mut hidden.modules, Set::all(), dice));
        }
    }

    fn lay_out(&self, stage: LayoutStage, e: &mut Engine, keys: &mut SetupKeys) {
        match stage {
            LayoutStage::Map => keys.entries("locations", |_, name, json| {
                let (site, token) = take_for_site(e, name, json)?;
                ensure!(token.location().is_some(), "{token} is no location");
                locations::open(e, token, site);
                Ok(())
            }),
            LayoutStage::Tokens => lay_out_tokens(e, keys),
            _ => {}
        }
    }

    fn facts(&self, sight: &Sight, facts: &mut Vec<Fact>) {
        let modules = &sight.public.modules;
        for site in modules.face_down {
            facts.push(Fact::Discovery { site });
            for (seat, secrets) in sight.known() {
                facts.extend(secrets.modules.discoveries[site].map(|token| Fact::DiscoveryFace { seat, site, token }));
            }
        }
        facts.extend(revealed(sight.public).map(|(token, site)| Fact::Location { place: site.piece(), token }));
        facts.extend(modules.ornithopter_token.map(|faction| Fact::OrnithopterToken { faction }));
    }

    fn show(&self, facts: &[Fact], pieces: &mut Vec<ShownPiece>) {
        for fact in facts {
            match *fact {
                Fact::Discovery { site } => {
                    let known = |fact: &Fact| match *fact {
                        Fact::DiscoveryFace { site: at, token, .. } if at == site => Some(token),
                        _ => None,
                    };
                    let (name, mark) = match site.kind() {
                        DiscoveryKind::Hiereg => ("Hiereg token", "Hie"),
                        DiscoveryKind::Smuggler => ("Smuggler token", "Smu"),
                    };
                    pieces.push(
                        ShownPiece::open(name, mark, None, site.piece().into()).face_down(facts.iter().find_map(known)),
                    );
                }
                Fact::Location { place, token } => {
                    pieces.push(ShownPiece::open(token.name(), &token.name()[..3], None, place.into()));
                }
                _ => {}
            }
        }
    }

    fn wording(&self, verb: Verb, key: Key) -> Option<KeyWording> {
        let Verb::Power(rule) = verb else { return None };
        let (question, if_left_out) = match (rule, key) {
            (Rule::DISCOVERY_MAKER_VOTE, Key::Value) => ("Do you vote for a Nexus?", ""),
            (Rule::DISCOVERY_ENTER, Key::NoField) => ("Does the No-Field enter?", "no"),
            (Rule::DISCOVERY_ENTER, Key::Forces) => ("How many forces enter?", "none"),
            (Rule::DISCOVERY_ECOLOGICAL_TESTING_STATION, Key::Sectors) => ("How do you change the storm's move?", ""),
            _ => return None,
        };
        Some(KeyWording { question: Some(question), if_left_out, has_zero: false })
    }

    fn secrecy_rule(&self, t: &Table) -> Option<Rule> {
        t.rules.modules.contains(Module::Discoveries).then_some(Rule::DISCOVERY_HIDDEN)
    }

    fn check(&self, t: &Table, state: &State) -> Checked {
        let decks = &state.hidden.modules;
        let face_down = decks.discoveries.iter().filter_map(|(_, token)| *token);
        let found: Vec<Discovery> =
            decks.hiereg.into_iter().chain(decks.smuggler).chain(face_down).chain(face_up(t)).collect();
        let due = if t.rules.modules.contains(Module::Discoveries) { Discovery::COUNT } else { 0 };
        let different = found.iter().copied().collect::<Set<Discovery>>().len();
        ensure!(found.len() == due && different == due, "there are not {due} different Discovery tokens");
        for (site, token) in decks.discoveries.iter() {
            let is_known_wrongly =
                |(_, own): (_, &Secrets)| own.modules.discoveries[site].is_some_and(|it| Some(it) != *token);
            let agree =
                token.is_some() == t.modules.face_down.contains(site) && !state.secrets.iter().any(is_known_wrongly);
            ensure!(agree, "the Discovery token in {site} is not the one that shows");
        }
        let is_open = |token: &Discovery| revealed(t).any(|(open, _)| open == *token);
        ensure!(
            t.modules.new_locations.iter().all(is_open),
            "a location that is yet to be entered is not on the board"
        );
        ensure!(
            t.modules.ornithopter_token.is_none_or(|it| t.plays(it)),
            "the Ornithopter token is with nobody who is playing"
        );
        Ok(())
    }

    fn redeal(&self, rules: &Ruleset, state: &mut State, keepers: Factions, dice: &mut Dice) {
        if !rules.modules.contains(Module::Discoveries) {
            return;
        }
        let State { public, secrets, hidden, .. } = state;
        let decks = &mut hidden.modules;
        decks.discoveries = By::from_fn(|site| keepers.iter().find_map(|seat| secrets[seat].modules.discoveries[site]));
        let known: Set<Discovery> = decks.discoveries.iter().map(|(_, token)| *token).collect();
        fill_supplies(decks, Set::all() - known - face_up(public), dice);
        for site in public.modules.face_down {
            let token = decks.discoveries[site].or_else(|| decks.supply(site.kind()).pop());
            decks.discoveries[site] = token;
            for seat in public.modules.seen_by[site] | blow::seer(public, rules, site.kind()) {
                secrets[seat].modules.discoveries[site] = token;
            }
        }
    }
}

/// The tokens that everyone has seen.
fn face_up(p: &Public) -> Set<Discovery> {
    let locations: Set<Discovery> = revealed(p).map(|(token, _)| token).collect();
    locations | p.modules.discoveries_removed | p.modules.ornithopter_token.map(|_| Discovery::Ornithopter)
}

fn face(sight: &Sight, site: DiscoverySite) -> Option<Discovery> {
    let known = sight.find(|secrets| secrets.modules.discoveries[site]);
    sight.hidden().map_or(known, |hidden| hidden.modules.discoveries[site])
}

fn fill_supplies(decks: &mut ModuleDecks, tokens: Set<Discovery>, dice: &mut Dice) {
    for kind in DiscoveryKind::VALUES {
        *decks.supply(kind) = tokens.iter().filter(|token| token.kind() == kind).collect();
        dice.shuffle(decks.supply(kind));
    }
}

fn stack_supply(hidden: &mut Hidden, kind: DiscoveryKind, names: &[Json]) -> Read {
    for name in names {
        let token: Discovery = input::named(name)?;
        ensure!(token.kind() == kind, "{token} is a {} token", token.kind());
    }
    stack(hidden.modules.supply(kind), names)
}

/// Takes a token that a position names out of its supply.
fn take(e: &mut Engine, token: Discovery) -> Read<Discovery> {
    check_module(e, Module::Discoveries)?;
    take_from(e.hidden().modules.supply(token.kind()), token)
}

fn take_for_site(e: &mut Engine, name: &str, json: &Json) -> Read<(DiscoverySite, Discovery)> {
    let token = take(e, input::named(json)?)?;
    let site: DiscoverySite = input::id(name)?;
    ensure!(
        site.kind() == token.kind(),
        "{token} is a {} token, and {site} takes a {} token",
        token.kind(),
        site.kind()
    );
    ensure!(!has_a_token(e, site), "{site} is given two tokens");
    Ok((site, token))
}

fn lay_out_tokens(e: &mut Engine, keys: &mut SetupKeys) {
    keys.entries("discoveries", |_, name, json| {
        let (site, token) = take_for_site(e, name, json)?;
        blow::lay_face_down(e, site, token);
        Ok(())
    });
    keys.entries("discoveries_seen", |_, name, json| {
        check_module(e, Module::Discoveries)?;
        let faction = playing(e, input::id(name)?)?;
        for site in input::set::<DiscoverySite>(json)? {
            ensure!(e.modules.face_down.contains(site), "no token lies face down in {site}");
            tokens::show(e, faction, site);
        }
        Ok(())
    });
    keys.each("new_locations", |json| {
        check_module(e, Module::Discoveries)?;
        let token = input::named(json)?;
        ensure!(revealed(e).any(|(open, _)| open == token), "{token} is not among the `locations`");
        ensure!(!e.modules.new_locations.contains(&token), "{token} is named twice");
        e.modules.new_locations.push(token);
        Ok(())
    });
    keys.one("ornithopter_token", |json| {
        take(e, Discovery::Ornithopter)?;
        e.modules.ornithopter_token = Some(playing(e, input::named(json)?)?);
        Ok(())
    });
    keys.each("discoveries_removed", |json| {
        let token = take(e, input::named(json)?)?;
        ensure!(token.location().is_none(), "{token} is a location, and a location never leaves the game");
        e.modules.discoveries_removed.insert(token);
        Ok(())
    });
    discard_spent_cards(e, keys);
}

/// The card that placed a token is in the discards, unless the position stacks it in the deck.
fn discard_spent_cards(e: &mut Engine, keys: &SetupKeys) {
    let stacked = keys.get("decks").and_then(|decks| input::set::<SpiceCard>(&decks["spice"]).ok()).unwrap_or_default();
    for site in Set::all().filter(|site: DiscoverySite| has_a_token(e, site) && !stacked.contains(site.card())) {
        if let Ok(card) = take_from(&mut e.hidden().spice_deck, site.card()) {
            e.hidden().spice_discards.insert(0, card);
        }
    }
}
