//! `sandtable web`: the workbench, served to a browser.
//!
//! The server itself knows no game and runs no script. It checks who is asking, and hands each request to a *lane*: a
//! child process that holds one table, or one tab's sandbox, lessons or script. Whatever happens in a lane ends there.

mod admission;
mod assets;
mod drafts;
mod lane;
mod lanes;
mod listening;
mod opening;
mod passes;
mod routes;
mod shelf;

use std::net::{IpAddr, Ipv4Addr, TcpListener};
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::{io, thread};

use admission::RateLimits;
use drafts::DraftFolder;
use lanes::Lanes;
use passes::PassKey;
use sandtable_scripting::Settings;
use sandtable_workbench::Opening;
use serde_json::json;

use crate::cli::Format;
use crate::output::{self, Status};
use crate::{Error, home};

/// The same from run to run, so that a player's link still works after a restart.
const USUAL_PORT: u16 = 10191;

const EXAMPLES: &str = "\
Examples:
  sandtable web                  open the workbench
  sandtable web --share          the same, and others on your network can join a game from their phones
  sandtable web my-case.rhai     with a script in the editor
  sandtable web game.json        with a save or a table in the sandbox
  sandtable web my-lessons/      with a teacher's pack of lessons";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct WebArgs {
    /// A script, a save, a table, or a folder of lessons, to open at once
    file: Option<PathBuf>,

    /// The port to listen on, or 0 for any that is free
    #[arg(long, default_value_t = USUAL_PORT)]
    port: u16,

    /// Print the address, and do not open the browser
    #[arg(long)]
    no_open: bool,

    /// Listen on your network too, so that each player of a game can join by a link of their own
    #[arg(long)]
    share: bool,

    /// Be one lane of a server: answer requests from the standard input
    #[arg(long, hide = true, conflicts_with = "file")]
    lane: bool,
}

/// All that the handlers of requests share.
struct Server {
    key: PassKey,
    port: u16,
    is_sharing: bool,
    opening: Option<Opening>,
    /// What the browser is started with, in place of the owner's token: other users can read a command line.
    first_visit: Mutex<Option<String>>,
    lanes: Lanes,
    drafts: DraftFolder,
    rates: RateLimits,
}

pub(crate) fn web(args: &WebArgs, settings: &Settings, format: Format) -> Result<Status, Error> {
    if args.lane {
        return lane::serve(settings);
    }
    let opening = args.file.as_deref().map(|file| opening::read(file, settings)).transpose()?;
    let listener = listen(args)?;
    let port = listener.local_addr()?.port();
    let key = PassKey::kept_in(&home::folder("web")?)?;
    let fragment = if opening.is_some() { "#/open" } else { "" };
    let url = format!("http://{}:{port}/{}/{fragment}", Ipv4Addr::LOCALHOST, key.owner_token());
    let first_visit = (!args.no_open).then(passes::random_token).transpose()?;

    match format {
        Format::Json => output::show(json!({ "url": url })),
        Format::Text => output::show(greeting(&url, args.share)),
    }
    if let Some(code) = &first_visit {
        let address = format!("http://{}:{port}/open/{code}{fragment}", Ipv4Addr::LOCALHOST);
        // A browser that runs in the terminal does not return until it is closed.
        thread::spawn(move || {
            if webbrowser::open(&address).is_err() {
                output::complain("no browser could be started, so open the address yourself");
            }
        });
    }
    let server = Server {
        key,
        port,
        is_sharing: args.share,
        opening,
        first_visit: Mutex::new(first_visit),
        lanes: Lanes::new(settings.limits)?,
        drafts: DraftFolder::new(home::folder("web/drafts")?),
        rates: RateLimits::new(),
    };
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(listening::accept(listener, routes::router(Arc::new(server))))?;
    Ok(Status::Success)
}

fn listen(args: &WebArgs) -> Result<TcpListener, Error> {
    let address = IpAddr::V4(if args.share { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST });
    let port = args.port;
    TcpListener::bind((address, port)).map_err(|error| match error.kind() {
        io::ErrorKind::AddrInUse => {
            format!("port {port} is in use, perhaps by another `sandtable web`; stop that, or add --port 0").into()
        }
        _ => format!("cannot listen on port {port}: {error}").into(),
    })
}

fn greeting(url: &str, is_sharing: bool) -> String {
    let reach = if is_sharing {
        "To let others join, go to Play and start a game with a phone for each player."
    } else {
        "Only this computer can reach it."
    };
    format!(
        "The workbench is at {url}\nKeep that address to yourself. {reach}\nPress Ctrl-C to stop. Your work is kept."
    )
}
