//! `sandtable compare`: two set-ups on the same seeds.

use std::path::PathBuf;

use sandtable_core::{Faction, Level, Named};
use sandtable_scripting::Settings;
use sandtable_scripting::simulation::{self, GameColumns, NO_CONDITION_FOR_PAIRS};

use super::series::{SeriesArgs, show_row};
use super::setup::{ParamFlag, PatchFlag, param, patch};
use crate::Error;
use crate::cli::{SeriesFormat, assignment};
use crate::interrupt::on_ctrl_c;
use crate::output::{self, Status};

const EXAMPLES: &str = "\
Examples:
  sandtable compare --with-patch tupile.high_from=8          another number on a card
  sandtable compare --with-variant blood_price               a homebrew card
  sandtable compare --variant reavers --with-param bounty=3  another value in a variant
  sandtable compare --without-homeworlds                     the module on and off";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct CompareArgs {
    #[command(flatten)]
    both: SeriesArgs,
    #[command(flatten, next_help_heading = "What the second set-up changes (at least one)")]
    changes: SecondSetupArgs,
    // It is here only so that it can be refused with a reason.
    #[arg(long = "where", hide = true)]
    condition: Option<String>,
}

#[derive(clap::Args)]
#[group(required = true, multiple = true)]
struct SecondSetupArgs {
    /// A ruling played another way; may be repeated
    #[arg(long, value_name = "RULING=OPTION", value_parser = assignment)]
    with_ruling: Vec<(String, String)>,
    /// Another number or name, as for --patch; may be repeated
    #[arg(long, value_name = "THING.KEY=VALUE", value_parser = patch)]
    with_patch: Vec<PatchFlag>,
    /// A variant file, or the name of a bundled one, in place of any --variant; repeat it to stack several
    #[arg(long, value_name = "FILE")]
    with_variant: Vec<PathBuf>,
    /// Another value for a parameter of the variant; may be repeated
    #[arg(long, value_name = "NAME=VALUE", value_parser = param)]
    with_param: Vec<ParamFlag>,
    /// Other bots
    #[arg(long, value_name = "LEVEL,...", value_delimiter = ',', value_parser = Level::parse)]
    with_bots: Vec<Level>,
    /// The Homeworlds module off
    #[arg(long, conflicts_with_all = ["no_homeworlds", "from"])]
    without_homeworlds: bool,
}

impl SecondSetupArgs {
    fn applied_to(&self, mut args: SeriesArgs, settings: &Settings) -> Result<SeriesArgs, Error> {
        args.setup.ruling.extend_from_slice(&self.with_ruling);
        args.setup.patch.extend_from_slice(&self.with_patch);
        args.setup.param.extend_from_slice(&self.with_param);
        if !self.with_variant.is_empty() {
            args.setup.variant.clone_from(&self.with_variant);
        }
        // A faction that replaces a printed one takes its seat.
        if let Some(variant) = args.setup.variant(settings)? {
            let _catalog = variant.catalog().in_force();
            for seat in &mut args.setup.seats {
                if let Ok(faction) = Faction::parse(seat) {
                    *seat = variant.catalog().playing_as(faction).id().into();
                }
            }
        }
        args.setup.no_homeworlds |= self.without_homeworlds;
        if !self.with_bots.is_empty() {
            args.bots.clone_from(&self.with_bots);
        }
        Ok(args)
    }
}

pub(crate) fn compare(args: &CompareArgs, settings: &Settings, format: SeriesFormat) -> Result<Status, Error> {
    if args.condition.is_some() {
        return Err(NO_CONDITION_FOR_PAIRS.into());
    }
    if format == SeriesFormat::Part {
        return Err("only `sim` writes a part; to split a comparison, join the rows of `--format csv`".into());
    }
    let first = args.both.series(settings)?;
    let second = args.changes.applied_to(args.both.clone(), settings).and_then(|second| second.series(settings));
    let second = second.map_err(|fault| format!("in the second set-up, {fault}"))?;
    let show = |setup: &str, cells: Vec<String>| {
        if format == SeriesFormat::Csv {
            show_row([setup.into()].into_iter().chain(cells));
        }
    };
    on_ctrl_c(&settings.interrupt)?;
    let catalogs = [first.catalog()?, second.catalog()?];
    let columns = GameColumns::of(&catalogs);
    show("setup", columns.titles());
    let played = args.both.run(settings, |run, tick| {
        simulation::compare([&first, &second], run, |first, second| {
            show("first", columns.row(first, &catalogs[0]));
            show("second", columns.row(second, &catalogs[1]));
            tick();
        })
    })?;
    match played {
        Ok(comparison) => comparison.conclude(format),
        Err(fault) => Ok(output::fail(fault)),
    }
}
