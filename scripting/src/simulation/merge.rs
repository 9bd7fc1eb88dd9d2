//! Joining the parts of a run. Their games are added up in order of number, just as one run adds them up.

use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde_json::{Deserializer, Value as Json};

use super::part::{PART_FORMAT, PartEnd, PartGame, PartHead};
use super::{GameRecord, Series, SeriesSummary, condition};
use crate::output::counted;
use crate::{Limits, read_text};

const NOT_A_PART: &str =
    "it is not a part of a run. A report or a CSV lacks what a merge needs, so play each part with `sim --format part`";
const CUT_SHORT: &str = "it is cut short. Its job is still running, or was killed or ran out of disk; play it again";

/// The games of some parts, in order.
#[non_exhaustive]
pub struct MergedRun {
    /// The head that all the parts have.
    pub head: PartHead,
    /// Their games, whether or not the condition keeps them.
    pub games: Vec<GameRecord>,
    /// What came of those.
    pub summary: SeriesSummary,
    /// The end of one part that held them all. Its time is that of all the jobs together.
    pub end: PartEnd,
}

/// The series of the first part, which every other must share.
struct SharedSeries<'a> {
    file: &'a Path,
    head: PartHead,
    series: Series,
    summary: SeriesSummary,
}

struct PartReader<'a> {
    /// The condition that takes the place of the parts' own.
    condition: Option<&'a str>,
    limits: Limits,
    shared: Option<SharedSeries<'a>>,
    games: Vec<(GameRecord, &'a Path)>,
    ends: Vec<PartEnd>,
}

/// Reads parts in any order. A `condition` takes the place of the one that they were played with.
pub fn merge(files: &[PathBuf], condition: Option<&str>, limits: Limits) -> Result<MergedRun, String> {
    let mut reader = PartReader { condition, limits, shared: None, games: Vec::new(), ends: Vec::new() };
    for file in files {
        let text = read_text(file, limits).map_err(|error| error.to_string())?;
        reader.read(file, &text).map_err(|fault| format!("cannot merge {}: {fault}", file.display()))?;
    }
    reader.finish()
}

impl<'a> PartReader<'a> {
    /// A file may hold several parts one after another, as when the jobs all print to it.
    fn read(&mut self, file: &'a Path, text: &str) -> Result<(), String> {
        if text.trim().is_empty() {
            return Err("it is empty. Its job failed or has not begun; play it again".into());
        }
        let mut values = Deserializer::from_str(text).into_iter::<Json>();
        // How many games had been read when the part that is open began.
        let mut games_before = None;
        let mut is_a_part = false;
        while let Some(value) = values.next() {
            let value = match value {
                Ok(value) => value,
                Err(error) if error.is_eof() => return Err(CUT_SHORT.into()),
                Err(_) if !is_a_part => return Err(NOT_A_PART.into()),
                Err(error) => return Err(damaged(error.line(), "it is not JSON")),
            };
            let at_this_line = |fault: String| damaged(text[..values.byte_offset()].lines().count(), &fault);
            let is_a_head = value.get("sandtable_part").is_some();
            match games_before {
                None if is_a_head => {
                    check_format(&value)?;
                    self.begin(file, typed(value).map_err(at_this_line)?)?;
                    games_before = Some(self.games.len());
                    is_a_part = true;
                }
                None if is_a_part => return Err(at_this_line("it follows the end of the part".into())),
                None => return Err(NOT_A_PART.into()),
                Some(_) if is_a_head => return Err(CUT_SHORT.into()),
                Some(_) if value.get("played").is_none() => self.add_game(file, value).map_err(at_this_line)?,
                Some(before) => {
                    self.end(typed(value).map_err(at_this_line)?, self.games.len() - before)?;
                    games_before = None;
                }
            }
        }
        if games_before.is_some() { Err(CUT_SHORT.into()) } else { Ok(()) }
    }

    fn begin(&mut self, file: &'a Path, mut head: PartHead) -> Result<(), String> {
        if let Some(condition) = self.condition {
            head.condition = Some(condition.into());
        }
        let Some(shared) = &self.shared else {
            let series = head.series(self.limits)?;
            let summary = SeriesSummary::new(&series, 0)?;
            self.shared = Some(SharedSeries { file, head, series, summary });
            return Ok(());
        };
        match head.difference_from(&shared.head) {
            Some(difference) => Err(format!("it is not of the same run as {}: {difference}", shared.file.display())),
            None => Ok(()),
        }
    }

    fn add_game(&mut self, file: &'a Path, value: Json) -> Result<(), String> {
        let SharedSeries { series, summary, .. } = self.shared.as_ref().ok_or("no head comes before it")?;
        let _catalog = summary.catalog.in_force();
        self.games.push((typed::<PartGame>(value)?.record(series, summary)?, file));
        Ok(())
    }

    fn end(&mut self, end: PartEnd, games: usize) -> Result<(), String> {
        if games != end.played as usize {
            let games = counted(games as u64, "game");
            return Err(format!("it holds {games}, though its job played {}; play it again", end.played));
        }
        if games == 0 {
            return Err("it holds no games, since its job was stopped before it finished one; play it again".into());
        }
        self.ends.push(end);
        Ok(())
    }

    fn finish(mut self) -> Result<MergedRun, String> {
        let SharedSeries { head, series, mut summary, .. } = self.shared.ok_or("name at least one part")?;
        self.games.sort_by_key(|(game, _)| game.number);
        if let Some([(game, one), (_, other)]) = self.games.windows(2).find(|it| it[0].0.number == it[1].0.number) {
            return Err(overlap(game.number, one, other));
        }
        let mut games: Vec<_> = self.games.into_iter().map(|(game, _)| game).collect();
        summary.first_game = games.first().map_or(0, |game| game.number);
        for game in &mut games {
            if let Some(condition) = &series.condition {
                game.is_kept = condition::is_met(condition, game, &summary.catalog, summary.homebrew.keys().copied())?;
            }
            summary.add(game);
        }
        let end = PartEnd {
            played: summary.played,
            last_game: self.ends.iter().map(|end| end.last_game).max().unwrap_or(0),
            seconds: self.ends.iter().map(|end| end.seconds).sum(),
        };
        Ok(MergedRun { head, games, summary, end })
    }
}

fn check_format(head: &Json) -> Result<(), String> {
    match head["sandtable_part"].as_u64() {
        Some(format) if format > PART_FORMAT.into() => Err("a later sandtable wrote it; merge with that one".into()),
        _ => Ok(()),
    }
}

fn typed<T: DeserializeOwned>(value: Json) -> Result<T, String> {
    serde_json::from_value(value).map_err(|error| error.to_string())
}

fn damaged(line: usize, fault: &str) -> String {
    format!("line {line} is damaged: {fault}. Copy the part afresh, or play it again")
}

fn overlap(game: u32, one: &Path, other: &Path) -> String {
    let advice = "name each part once, and give each job a --first-game that is past the games of the one before";
    if one == other {
        return format!("cannot merge {}: it gives game {game} twice; {advice}", one.display());
    }
    format!("cannot merge {} and {}: both have game {game}; {advice}", one.display(), other.display())
}
