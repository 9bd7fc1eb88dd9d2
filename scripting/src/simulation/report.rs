//! A summary or a comparison as tables for people to read.

use std::cmp::Reverse;
use std::fmt;

use sandtable_core::{Faction, World};
use unicode_width::UnicodeWidthStr;

use super::homebrew_report::homebrew_table;
use super::{Comparison, Mean, MissingGames, RateDifference, SeriesSummary, Share, WorldSummary};
use crate::output::{columns, counted, listed, printable};

/// The width of a bar of 100%, where there is room for it.
const LONGEST_BAR: usize = 30;

const GAP: u16 = 2;

/// How many of the games that met a condition are named.
const GAMES_NAMED: usize = 10;

pub(super) fn percent(rate: f64) -> String {
    format!("{:.1}%", 100.0 * rate)
}

fn bar(rate: f64, longest: usize) -> String {
    let eighths = (8.0 * longest as f64 * rate).round() as usize;
    "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8]
}

/// The first column and one without a title are words, and the rest are numbers. A table with no rows is left out.
pub(super) fn table(
    f: &mut fmt::Formatter,
    titles: &[&str],
    rows: impl IntoIterator<Item = Vec<String>>,
) -> fmt::Result {
    let rows: Vec<_> = [titles.iter().map(|title| title.to_string()).collect()].into_iter().chain(rows).collect();
    let is_a_number = |column: usize| column > 0 && titles.get(column).is_some_and(|title| !title.is_empty());
    if rows.len() == 1 {
        return Ok(());
    }
    let table = columns(rows, GAP, f.width(), is_a_number);
    write!(f, "\n\n{table}")
}

/// A table in which each row ends in a bar for its rate. The bars take whatever width the other columns leave.
fn table_with_bars(f: &mut fmt::Formatter, titles: &[&str], rows: Vec<(Vec<String>, f64)>) -> fmt::Result {
    let mut room = f.width().unwrap_or(usize::MAX);
    for (column, title) in titles.iter().enumerate() {
        let widest = rows.iter().map(|(cells, _)| cells[column].width()).fold(title.width(), usize::max);
        room = room.saturating_sub(widest + usize::from(GAP));
    }
    let with_bar = |(mut cells, rate): (Vec<String>, f64)| {
        if room > 0 {
            cells.push(bar(rate, room.min(LONGEST_BAR)));
        }
        cells
    };
    table(f, titles, rows.into_iter().map(with_bar))
}

/// Shares with their intervals and bars, the largest first.
fn shares<'a, K: ToString + 'a>(
    f: &mut fmt::Formatter,
    titles: [&str; 3],
    shares: impl IntoIterator<Item = (&'a K, &'a Share)>,
) -> fmt::Result {
    let mut shares: Vec<_> = shares.into_iter().collect();
    shares.sort_by_key(|(_, share)| Reverse(share.rate().to_bits()));
    let row = |(name, share): (&K, &Share)| {
        let (low, high) = share.interval();
        let rate = share.rate();
        let interval = format!("{:.1} to {:4.1}", 100.0 * low, 100.0 * high);
        (vec![name.to_string(), share.of.to_string(), share.count.to_string(), percent(rate), interval], rate)
    };
    table_with_bars(
        f,
        &[titles[0], titles[1], titles[2], "Rate", "95% interval"],
        shares.into_iter().map(row).collect(),
    )
}

fn mean(mean: Mean, number: fn(f64) -> String) -> String {
    let interval = mean.interval().map(|(low, high)| format!(" ({} to {})", number(low), number(high)));
    format!("{}{}", number(mean.mean()), interval.unwrap_or_default())
}

impl SeriesSummary {
    fn bots(&self) -> String {
        match self.bots.as_slice() {
            [level] if self.shuffle_seats => format!("{level} bots in shuffled seats"),
            [level] => format!("{level} bots"),
            levels if self.shuffle_seats && self.rotate => {
                format!("{} bots in shuffled seats, taking each faction in turn", listed(levels))
            }
            levels if self.shuffle_seats => {
                format!("{} bots in shuffled seats, each with the faction named in its place", listed(levels))
            }
            levels if self.rotate => format!("{} bots, taking each seat in turn", listed(levels)),
            levels => format!("{} bots, in seat order", listed(levels)),
        }
    }

    fn name_of(&self, faction: Faction) -> String {
        let _catalog = self.catalog.in_force();
        faction.to_string()
    }

    /// The wins of the factions that a comparison has nothing to set against.
    fn unpaired(&self, f: &mut fmt::Formatter, title: &str, paired: &[Faction]) -> fmt::Result {
        let _catalog = self.catalog.in_force();
        shares(f, [title, "Played", "Won"], self.factions.iter().filter(|(faction, _)| !paired.contains(faction)))
    }

    fn games(&self) -> String {
        let from = if self.first_game > 0 { format!(", from game {}", self.first_game) } else { String::new() };
        format!("of seed {}{from}", self.seed)
    }

    /// Which games the parts of a merged run lack, if any.
    pub fn missing_in_words(&self) -> Option<String> {
        let span = |&MissingGames { first, last }: &MissingGames| {
            if first == last { format!("game {first}") } else { format!("games {first} to {last}") }
        };
        (!self.missing.is_empty()).then(|| format!("No part has {}.", listed(self.missing.iter().map(span))))
    }

    fn write_kept(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (Some(condition), Some(kept)) = (&self.condition, &self.kept) else { return Ok(()) };
        let condition = printable(condition);
        let Some(first) = kept.first() else { return write!(f, "\nNone of them met the condition `{condition}`.") };
        let share = percent(f64::from(self.games) / f64::from(self.played));
        write!(f, "\n{} of them ({share}) met the condition `{condition}`: ", self.games)?;
        write!(f, "game{} {}", if kept.len() == 1 { "" } else { "s" }, listed(kept.iter().take(GAMES_NAMED)))?;
        if kept.len() > GAMES_NAMED {
            write!(f, " and {} more", kept.len() - GAMES_NAMED)?;
        }
        write!(f, ".\nTo read one, add `--show {first}` to the flags that played it.")?;
        f.write_str("\nThe figures are only for those games.")
    }
}

/// With a width, as in `{summary:80}`, its tables are made to fit.
impl fmt::Display for SeriesSummary {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let _catalog = self.catalog.in_force();
        write!(f, "{} {}, played by {}.", counted(self.played.into(), "game"), self.games(), self.bots())?;
        if let Some(missing) = self.missing_in_words() {
            write!(f, " {missing}")?;
        }
        self.write_kept(f)?;
        if self.games == 0 {
            return Ok(());
        }
        f.write_str(" A shared win counts for each winner.")?;
        shares(f, ["Faction", "Played", "Won"], &self.factions)?;
        shares(f, ["Bot", "Seats", "Won"], self.levels.iter().filter(|_| self.levels.len() > 1))?;
        shares(f, ["Way of winning", "Games", "Won"], &self.victories)?;

        let mut endings = Vec::new();
        for (turn, games) in (1_u8..).zip(self.endings.iter().copied()).filter(|(_, games)| *games > 0) {
            let share = f64::from(games) / f64::from(self.games);
            endings.push((vec![turn.to_string(), games.to_string(), percent(share)], share));
        }
        table_with_bars(f, &["Last turn", "Games", "Share"], endings)?;
        let [turns, battles] = [self.turns, self.battles].map(|it| mean(it, |number| format!("{number:.1}")));
        write!(f, "\nOn average a game has {turns} turns and {battles} battles.")?;

        let world = |(world, it): (&World, &WorldSummary)| {
            let [invasions, occupations, battles] =
                [it.invasions, it.occupations, it.battles].map(|it| format!("{:.2}", it.mean()));
            (vec![world.to_string(), it.games.to_string(), invasions, occupations, battles, percent(it.low)], it.low)
        };
        let titles = ["Homeworld", "Games", "Invasions", "Occupations", "Battles", "Time low"];
        table_with_bars(f, &titles, self.worlds.iter().map(world).collect())?;
        if !self.worlds.is_empty() {
            write!(
                f,
                "\nThe counts are for one game. {} of games have a battle on a Homeworld.",
                percent(self.homeworld_battles.rate())
            )?;
        }
        homebrew_table(f, "Homebrew rule", &self.homebrew)
    }
}

fn difference_row(name: impl ToString, it: &RateDifference) -> Vec<String> {
    let (low, high) = it.interval();
    let verdict = if low > 0.0 {
        "more"
    } else if high < 0.0 {
        "less"
    } else {
        ""
    };
    let change = format!("{:+.1}", 100.0 * it.difference());
    let interval = format!("{:+.1} to {:+5.1}", 100.0 * low, 100.0 * high);
    vec![
        name.to_string(),
        it.first.of.to_string(),
        percent(it.first.rate()),
        percent(it.second.rate()),
        change,
        interval,
        verdict.into(),
    ]
}

impl Comparison {
    /// A faction's name, and its name in the second set-up if that is another.
    fn title_of(&self, faction: Faction) -> String {
        let first = self.first.name_of(faction);
        match self.counterpart(faction).map(|other| self.second.name_of(other)) {
            Some(second) if second != first => format!("{first}, then {second}"),
            _ => first,
        }
    }
}

/// With a width, as in `{comparison:80}`, its tables are made to fit.
impl fmt::Display for Comparison {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let first = self.first.bots();
        let second = self.second.bots();
        let bots = if first == second { first } else { format!("{first}, then by {second}") };
        write!(f, "{} of games {}, played by {bots}.", counted(self.games.into(), "pair"), self.first.games())?;
        if self.games == 0 {
            return Ok(());
        }
        write!(f, " In {} the two games went differently.", counted(self.changed.count, "pair"))?;
        let titles = |title| [title, "Pairs", "First", "Second", "Change", "95% interval", ""];
        table(
            f,
            &titles("Wins"),
            self.factions.iter().map(|(faction, it)| difference_row(self.title_of(*faction), it)),
        )?;
        let paired: Vec<_> = self.factions.keys().copied().collect();
        self.first.unpaired(f, "Only in the first", &paired)?;
        let paired: Vec<_> = paired.into_iter().filter_map(|faction| self.counterpart(faction)).collect();
        self.second.unpaired(f, "Only in the second", &paired)?;
        let victories = self.victories.iter().map(|(rule, it)| difference_row(rule, it));
        table(
            f,
            &titles("Games with"),
            victories.chain([difference_row("a Homeworld battle", &self.homeworld_battles)]),
        )?;
        let first = self.first.turns.mean();
        let second = self.second.turns.mean();
        let change = mean(self.turns, |number| format!("{number:+.2}"));
        write!(f, "\n\nOn average a game has {first:.2} turns, then {second:.2}: a change of {change}.")?;
        f.write_str(
            "\n\"More\" and \"less\" mark the intervals that leave out 0. By chance alone, one row in twenty does.",
        )?;
        homebrew_table(f, "Homebrew in the first", &self.first.homebrew)?;
        homebrew_table(f, "Homebrew in the second", &self.second.homebrew)
    }
}
