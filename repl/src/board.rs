//! The board as tables: the seats, Arrakis and the Homeworlds.

use sandtable_core::{Area, Faction, Game, Place, PromptKind, Reader, SeatFacts, ShownPiece, Side, Threat, WorldFacts};
use sandtable_play::text::{cited_line, titled};
use sandtable_play::wording::holdings::{Holding, nexus_discards};
use sandtable_play::wording::situation::site_of;
use sandtable_scripting::{listed, printable, slots_in_words};

use crate::output::{BOLD, NOTABLE, table};

/// A game, with what one seat may know or with everything.
pub(crate) struct BoardPage<'a> {
    game: &'a Game,
    reader: Reader<'a>,
    pieces: Vec<ShownPiece>,
    is_of_a_seat: bool,
}

impl<'a> BoardPage<'a> {
    pub(crate) fn of(game: &'a Game) -> BoardPage<'a> {
        let reader = game.read();
        BoardPage { game, reader, pieces: reader.pieces(), is_of_a_seat: false }
    }

    pub(crate) fn seen_by(game: &'a Game, seat: Faction) -> BoardPage<'a> {
        let reader = game.view(seat).read();
        BoardPage { game, reader, pieces: reader.pieces(), is_of_a_seat: true }
    }

    pub(crate) fn whole(&self) -> String {
        let _catalog = self.game.catalog().in_force();
        let parts = [
            self.heading(),
            self.seats(),
            self.holdings(),
            self.arrakis(),
            self.worlds(),
            self.slots(),
            self.threats(),
            self.waiting(),
        ];
        parts.iter().filter(|part| !part.is_empty()).map(|part| format!("\n{part}")).collect::<Vec<_>>().join("\n")
    }

    /// The Homeworld table, then the text of each face in force.
    pub(crate) fn worlds_and_faces(&self) -> String {
        let _catalog = self.game.catalog().in_force();
        let worlds = self.reader.worlds();
        if worlds.is_empty() {
            return "The Homeworlds module is off.".into();
        }
        let book = self.game.rulebook();
        let mut page = self.worlds();
        for face in worlds.into_iter().flat_map(|world| world.faces) {
            page += &format!("\n\n{}", titled(&book.title(face), face.id(), &book.text(face)));
        }
        page
    }

    fn heading(&self) -> String {
        let turn = self.reader.turn();
        let phase = self.reader.phase();
        let mode = self.reader.mode();
        let storm = self.reader.storm().map(|sector| format!(" The storm is in sector {}.", sector.number()));
        format!("{BOLD}Turn {turn}, {phase}{BOLD:#} ({mode}).{}", storm.unwrap_or_default())
    }

    fn seats(&self) -> String {
        let row = |seat: SeatFacts| {
            let hand = match seat.hand {
                Some(cards) => listed(cards),
                None if seat.hand_size > 0 => format!("{} unseen", seat.hand_size),
                None => String::new(),
            };
            [
                seat.faction.to_string(),
                seat.spice.map_or("?".into(), |spice| spice.to_string()),
                self.reader.presence(seat.faction, Area::Reserves).total.to_string(),
                self.reader.presence(seat.faction, Area::Tanks).to_string(),
                listed(seat.ally),
                hand,
                listed(seat.traitors.unwrap_or_default()),
                listed(seat.dead_leaders),
                listed(seat.tech_tokens),
            ]
        };
        let titles = ["Seat", "Spice", "Reserves", "Tanks", "Ally", "Hand", "Traitors", "Dead leaders", "Tech"];
        table(titles, self.reader.seats().into_iter().filter_map(|faction| self.reader.seat(faction)).map(row))
    }

    /// The cards and tokens of the optional modules, for the seats that hold any.
    fn holdings(&self) -> String {
        let all = Holding::all(&self.reader);
        let alike = all.chunk_by(|one, other| (one.faction, one.title) == (other.faction, other.title));
        let row = |alike: &[Holding]| {
            [alike[0].faction.to_string(), alike[0].title.into(), listed(alike.iter().map(|it| &it.words))]
        };
        let table = table(["Seat", "Holds", "Which"], alike.map(row));
        match nexus_discards(&self.reader) {
            discards if discards.is_empty() => table,
            discards => format!("{table}\nNexus discards: {discards}.").trim_start().into(),
        }
    }

    /// Only the places that have something in them are listed.
    fn arrakis(&self) -> String {
        let mut rows = Vec::new();
        for piece in self.reader.arrakis().iter().filter_map(Place::piece) {
            let place = Place::Piece(piece);
            let spice = self.reader.spice_at(place);
            let forces = self.forces_in(place, None);
            let tokens = self.tokens_in(place);
            if spice == 0 && forces.is_empty() && tokens.is_empty() {
                continue;
            }
            let sector = match piece.sector() {
                Some(sector) if self.reader.storm() == Some(sector) => {
                    format!("{NOTABLE}{}, storm{NOTABLE:#}", sector.number())
                }
                Some(sector) => sector.number().to_string(),
                None => String::new(),
            };
            let spice = if spice > 0 { spice.to_string() } else { String::new() };
            let around = site_of(&self.reader, place.area()).map(|site| format!(", in {}", site.territory()));
            rows.push([format!("{}{}", piece.territory(), around.unwrap_or_default()), sector, spice, forces, tokens]);
        }
        table(["Territory", "Sector", "Spice", "Forces", "Tokens"], rows)
    }

    fn worlds(&self) -> String {
        let row = |world: WorldFacts| {
            [
                world.id.to_string(),
                if world.side == Side::Low { format!("{NOTABLE}low{NOTABLE:#}") } else { "high".into() },
                world.population.to_string(),
                world.high_from.to_string(),
                format!("+{}", world.battle_number),
                listed(world.occupier),
                self.forces_in(Place::World(world.id), Some(world.native)),
                self.tokens_in(Place::World(world.id)),
            ]
        };
        let titles = ["Homeworld", "Side", "Population", "High from", "Battle", "Occupier", "Garrisons", "Tokens"];
        table(titles, self.reader.worlds().into_iter().map(row))
    }

    fn slots(&self) -> String {
        let slots = slots_in_words(&self.reader);
        if slots.is_empty() { slots } else { format!("Slots: {slots}") }
    }

    fn forces_in(&self, place: Place, except: Option<Faction>) -> String {
        let mut groups = Vec::new();
        for faction in self.reader.seats() {
            let presence = self.reader.presence(faction, place);
            if presence.total > 0 && Some(faction) != except {
                groups.push(format!("{faction} {presence}"));
            }
        }
        listed(groups)
    }

    fn tokens_in(&self, place: Place) -> String {
        listed(self.pieces.iter().filter(|piece| piece.place == place))
    }

    /// A seat is warned where it is asked to act. On its board, a warning would give away a lesson's answer.
    fn threats(&self) -> String {
        if self.is_of_a_seat {
            return String::new();
        }
        let line = |threat: Threat| cited_line("", &format!("{NOTABLE}{threat}{NOTABLE:#}"), [threat.rule.id()]);
        self.game.threats().into_iter().map(line).collect::<Vec<_>>().join("\n")
    }

    fn waiting(&self) -> String {
        if let Some(victory) = self.game.victory() {
            return format!("{BOLD}The game is won by {}{BOLD:#} [{}].", listed(victory.winners.iter()), victory.rule);
        }
        let prompts = self.game.prompts();
        let Some(first) = prompts.first() else { return String::new() };
        let seats = listed(prompts.iter().map(|prompt| prompt.seat));
        let kind = match first.kind {
            PromptKind::Power => printable(&self.game.rulebook().title(first.rule)),
            kind => kind.in_words().into(),
        };
        if self.game.is_at_phase_start() {
            "The phase is about to begin.".into()
        } else if self.is_of_a_seat && first.is_veiled() {
            format!("Waiting for the table ({kind}).")
        } else if self.game.is_at_window() {
            format!("{seats} may interject ({kind}).")
        } else {
            format!("Waiting for {seats} ({kind}).")
        }
    }
}
