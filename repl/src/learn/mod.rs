//! `sandtable learn`.

mod check;
pub(crate) mod pack;
pub(crate) mod progress;

use std::path::{Path, PathBuf};

use sandtable_play::text::LearnConversation;
use sandtable_play::{LearnSession, LearnerProgress, PackContents};
use sandtable_scripting::Settings;

use crate::Error;
use crate::cli::Format;
use crate::commands::change::ChangeArgs;
use crate::output::{self, Status};
use crate::play::{Console, TerminalServices, drive};
use crate::storage::Force;

use progress::ProgressFile;

const EXAMPLES: &str = "\
Examples:
  sandtable learn                   the lessons, and where you left off
  sandtable learn 5                 one lesson, by its number or a word of its title
  sandtable learn fremen            how to play one faction
  sandtable learn my-pack/          a teacher's lessons
  sandtable learn my-pack/ --check  proof that every answer and solution in them holds";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct LearnArgs {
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

    #[command(flatten, next_help_heading = "Your group's rules")]
    change: ChangeArgs,
}

pub(crate) fn learn(args: &LearnArgs, settings: &Settings, format: Format) -> Result<Status, Error> {
    let (path, words) = args.pack_and_lesson();
    let group_settings = args.change.laid_over(settings)?;
    // A lesson that fails under a group's rules is still given, as it was written. Only a check reports it.
    let pack = pack::read(path, if args.check { &group_settings } else { settings })?;
    let mut named = None;
    if !words.is_empty() {
        let Some(index) = pack.find(&words)? else {
            return Err(
                format!("there is no {}lesson `{words}`", if path.is_none() { "folder or " } else { "" }).into()
            );
        };
        named = Some(index);
    }
    if args.check {
        let lessons = named.map_or(&pack.lessons[..], |index| &pack.lessons[index..=index]);
        return check::check(lessons, &group_settings, format);
    }

    let mut progress = LearnerProgress::open(ProgressFile { named: args.progress.clone() }, &pack);
    if args.reset {
        if named.is_some() {
            return Err("--reset forgets a whole pack, and takes no lesson".into());
        }
        progress.reset()?;
    }
    if format == Format::Json || args.list || args.reset {
        if let Some(error) = progress.take_failure() {
            output::complain(format_args!("your progress will not be kept: {error}"));
        }
        let contents = PackContents::of(&pack, &progress);
        return match format {
            Format::Json => output::conclude_json(&contents, Status::Success),
            Format::Text => output::conclude(contents, Status::Success),
        };
    }

    let first = if named.is_none() && path.is_some_and(Path::is_file) { Some(0) } else { named };
    let session = LearnSession::new(pack, progress, group_settings);
    let services = TerminalServices { settings, force: Force(false) };
    drive(&mut LearnConversation::new(session, services, first), &mut Console::new()?, settings)
}

impl LearnArgs {
    /// The pack's path, if one is given, and the words that name a lesson. A first argument that is no path is the
    /// first of those words.
    fn pack_and_lesson(&self) -> (Option<&Path>, String) {
        let Some(first) = &self.pack else { return (None, String::new()) };
        let first_word = first.to_string_lossy().into_owned();
        if first.exists() || first_word.contains(['/', '\\', '.']) {
            return (Some(first), self.lesson.join(" "));
        }
        (None, [&[first_word], self.lesson.as_slice()].concat().join(" "))
    }
}
