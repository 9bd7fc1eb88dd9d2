//! The `sandtable` program: its commands, its REPL, and how results are shown and stored.

mod board;
mod cli;
mod commands;
mod guard;
mod home;
mod interrupt;
mod learn;
mod output;
mod pipe;
mod play;
mod repl;
mod report;
mod saving;
mod storage;
mod web;

use std::process::ExitCode;
use std::{panic, thread};

use clap::Parser;
use sandtable_scripting::STACK_SIZE;
use storage::Force;

use cli::{Cli, Command};
use output::Status;

/// Scripts make many small allocations on several threads, and this saves about a tenth of their time.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Bad usage, or a file that cannot be read or written.
type Error = Box<dyn std::error::Error + Send + Sync>;

fn main() -> ExitCode {
    let cli = Cli::parse();
    // The main thread's stack is too small for scripts.
    let result = match thread::Builder::new().name("script".into()).stack_size(STACK_SIZE).spawn(|| dispatch(cli)) {
        Ok(thread) => thread.join().unwrap_or_else(|cause| panic::resume_unwind(cause)),
        Err(error) => Err(error.into()),
    };
    match result {
        Ok(status) => status.into(),
        Err(error) => {
            output::complain(error);
            Status::Unusable.into()
        }
    }
}

fn dispatch(cli: Cli) -> Result<Status, Error> {
    let settings = cli.settings();
    let format = cli.format.format();
    let force = Force(cli.force);
    guard::arm(settings.limits)?;
    match cli.command {
        None => {
            let mut settings = cli.change.laid_over(&settings)?;
            settings.full_transcript = cli.full;
            repl::start(settings, format?, force)
        }
        Some(_) if cli.change.is_given() || cli.full => {
            Err("put --variant, --ruling, --patch, --param and --full after the name of the command".into())
        }
        Some(Command::Web(args)) => web::web(&args, &settings, format?),
        Some(Command::Run(args)) => commands::run::run(&args, &settings, format?, force),
        Some(Command::Rules(args)) => commands::rules::rules(&args, &settings, format?),
        Some(Command::New(args)) => commands::new::new(&args, &settings, format?, force),
        Some(Command::Check(args)) => commands::check::check(&args, &settings, format?, force),
        Some(Command::Sim(args)) => commands::sim::sim(&args, &settings, cli.format.of_series()?, force),
        Some(Command::Compare(args)) => commands::compare::compare(&args, &settings, cli.format.of_series()?),
        Some(Command::Rulings(args)) => commands::rulings::rulings(&args, &settings, format?),
        Some(Command::Interactions(args)) => commands::interactions::interactions(&args, &settings, format?, force),
        Some(Command::Learn(args)) => learn::learn(&args, &settings, format?),
        Some(Command::Play(args)) => play::play(&args, &settings, format?, force),
        Some(Command::Report(args)) => report::report(&args, &settings, format?, force),
        Some(Command::Test(args)) => commands::test::test(args, settings, cli.format, force),
        Some(Command::Schema(_)) => commands::schema::schema(),
        Some(Command::Completions(args)) => commands::completions::completions(&args),
    }
}
