//! `:options`: what `g.act` would accept.

use sandtable_core::{Action, ActionOption, Faction, Game, Verb};

use crate::output::{BOLD, paragraph};

/// The options of one seat or, with none, of each that is awaited now or once the open windows have closed.
pub(super) fn page(game: &Game, seat: Option<Faction>, is_strict: bool) -> String {
    if game.victory().is_some() {
        return "The game is over.".into();
    }
    let moments = if is_strict { vec![game.clone()] } else { moments_ahead(game) };
    let next = moments.iter().find(|moment| !moment.is_at_window()).unwrap_or(game).awaited();
    let can_interject = |seat: &Faction| game.view(*seat).verbs().iter().any(|verb| *verb != Verb::Pass);
    let mut seats = game.seats();
    seats.retain(|it| {
        seat.map_or(next.contains(*it) || (game.is_at_window() && can_interject(it)), |named| named == *it)
    });

    let is_named = seat.is_some();
    let mut lines = Vec::new();
    for &seat in &seats {
        // A seat that is listed only because it could interject is not followed to its own turn.
        let options = options_of(seat, if is_named || next.contains(seat) { &moments } else { &moments[..1] });
        lines.push(format!("{BOLD}{seat}{BOLD:#}{}", if options.is_empty() { " can do nothing now." } else { "" }));
        lines.extend(options.iter().map(|option| paragraph(&option.to_string())));
    }
    if is_strict && game.is_at_window() {
        lines.push("This is a window, and the game is strict. g.step() closes it.".into());
    } else if seat.is_none()
        && !is_strict
        && moments.iter().any(|it| it.awaited().iter().any(|it| !seats.contains(&it)))
    {
        lines.push("g.act passes for those who come first. `:options SEAT` is for a later seat.".into());
    }
    lines.join("\n")
}

/// The game as it is, and after each pass that `act` would make in this phase.
fn moments_ahead(game: &Game) -> Vec<Game> {
    /// A variant could keep a phase from ever ending.
    const MOST_PASSES: usize = 200;

    let mut moments = vec![game.clone()];
    let mut ahead = game.clone();
    while let Some(seat) = ahead.awaited().iter().next().filter(|_| moments.len() < MOST_PASSES) {
        if ahead.act(seat, &Action::pass()).is_err() || (ahead.turn(), ahead.phase()) != (game.turn(), game.phase()) {
            break;
        }
        moments.push(ahead.clone());
    }
    moments
}

/// Each kind of action, as it is at the first moment at which the seat can take it. A pass comes last.
fn options_of(seat: Faction, moments: &[Game]) -> Vec<ActionOption> {
    let mut options: Vec<ActionOption> = Vec::new();
    for view in moments.iter().map(|moment| moment.view(seat)) {
        let mut new = view.verbs();
        new.retain(|verb| options.iter().all(|option| option.action.verb() != *verb));
        if !new.is_empty() {
            options.extend(view.options().into_iter().filter(|option| new.contains(&option.action.verb())));
        }
    }
    options.sort_by_key(|option| option.action.verb() == Verb::Pass);
    options
}
