//! `sandtable learn`.

mod check;
mod contents;
mod goal;
mod guess;
mod hints;
mod pack;
mod progress;
mod prompt;
mod sitting;

use std::path::{Path, PathBuf};

use sandtable_scripting::{Settings, sentence};

use crate::Error;
use crate::cli::Format;
use crate::output::{self, DIM, Status, show};
use crate::play::Console;
use crate::play::style::advice;

use contents::Contents;
use pack::Pack;
use progress::{Mark, Progress};
use sitting::{Sitting, Stop};

const EXAMPLES: &str = "\
Examples:
  sandtable learn                   the lessons, and where you left off
  sandtable learn 5                 one lesson, by its number or a word of its title
  sandtable learn my-pack/          a teacher's lessons
  sandtable learn my-pack/ --check  proof that every answer and solution in them holds";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// A folder of lessons or one lesson's file; without it, the lessons built in
    #[arg(value_name = "DIR")]
    pack: Option<PathBuf>,

    /// A lesson's number, or words of its title
    lesson: Vec<String>,

    /// List the lessons with your progress, and start none
    #[arg(long)]
    list: bool,

    /// Prove that each answer is the engine's, each solution works, and no goal is met by doing nothing
    #[arg(long, conflicts_with_all = ["list", "reset"])]
    check: bool,

    /// Forget your progress in these lessons
    #[arg(long, conflicts_with = "lesson")]
    reset: bool,

    /// Keep progress in this file, as when several learners share a computer
    #[arg(long, value_name = "FILE")]
    progress: Option<PathBuf>,
}

pub(crate) fn learn(args: &Args, settings: &Settings, format: Format) -> Result<Status, Error> {
    // A first word that is no path begins the name of a lesson that is built in.
    let is_path = |path: &&Path| path.exists() || path.to_string_lossy().contains(['/', '\\', '.']);
    let path = args.pack.as_deref().filter(is_path);
    let first_word = args.pack.iter().filter(|_| path.is_none()).map(|word| word.to_string_lossy().into_owned());
    let words = first_word.chain(args.lesson.iter().cloned()).collect::<Vec<_>>().join(" ");

    let pack = path.map_or_else(|| Pack::bundled(settings), |path| Pack::read(path, settings))?;
    let unknown = || format!("there is no {}lesson `{words}`", if path.is_none() { "folder or " } else { "" });
    let named = if words.is_empty() { None } else { Some(pack.find(&words)?.ok_or_else(unknown)?) };
    if args.check {
        return check::check(named.map_or(&pack.entries[..], |index| &pack.entries[index..=index]), format);
    }

    let mut progress = Progress::open(args.progress.clone(), &pack.key);
    if args.reset {
        if named.is_some() {
            return Err("--reset forgets a whole pack, and takes no lesson".into());
        }
        progress.reset()?;
    }
    match format {
        Format::Json => output::conclude_json(&Contents::of(&pack, &progress), Status::Success),
        Format::Text if args.list || args.reset => output::conclude(Contents::of(&pack, &progress), Status::Success),
        Format::Text => {
            let only = path.is_some_and(Path::is_file).then_some(0);
            course(&pack, named.or(only), &mut progress, settings)
        }
    }
}

/// Gives lessons until the learner leaves.
fn course(
    pack: &Pack,
    mut chosen: Option<usize>,
    progress: &mut Progress,
    settings: &Settings,
) -> Result<Status, Error> {
    let mut console = Console::new()?;
    let mut status = Status::Success;
    if chosen.is_none() {
        show(Contents::of(pack, progress));
    }
    while let Some(index) = chosen.take().map_or_else(|| pick(pack, progress, &mut console), |index| Ok(Some(index)))? {
        match Sitting::give(pack, index, progress, &mut console, settings) {
            Ok(()) => {}
            Err(Stop::List) => show(format_args!("\n{}", Contents::of(pack, progress))),
            Err(Stop::Restart) => {
                progress.note(&pack.entries[index], Mark::default());
                chosen = Some(index);
            }
            Err(Stop::Quit) => break,
            Err(Stop::Broken(error)) => {
                output::show_error(&error);
                status = Status::Failed;
            }
            Err(Stop::Unusable(error)) => return Err(error),
        }
    }
    Ok(status)
}

/// Asks which lesson comes next; `None` if the learner leaves.
fn pick(pack: &Pack, progress: &Progress, console: &mut Console) -> Result<Option<usize>, Error> {
    let next = progress.next(pack);
    let offer = match next {
        Some(index) => format!("Press Enter for lesson {}, {}.", index + 1, pack.entries[index].title()),
        None => "There is no lesson left to do.".into(),
    };
    let help = format!("\n{offer}\n{DIM}Or type a lesson's number, list or quit.{DIM:#}");
    show(&help);
    while let Some(line) = console.read("lesson> ")? {
        match line.to_lowercase().trim_start_matches(':') {
            "" => return Ok(next),
            "quit" | "q" | "exit" => break,
            "list" => show(format_args!("{}\n{help}", Contents::of(pack, progress))),
            "help" | "?" => show(&help),
            words => match pack.find(words) {
                Ok(Some(index)) => return Ok(Some(index)),
                Ok(None) => show(advice("No lesson has that in its title. `list` shows them all.")),
                Err(fault) => show(advice(&format!("{}.", sentence(fault)))),
            },
        }
    }
    Ok(None)
}
