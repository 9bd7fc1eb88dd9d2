//! The child processes that answer requests. One that fails or runs too long is ended, and the next request starts
//! another, which finds its game on the disk.

use std::collections::HashMap;
use std::io;
use std::path::PathBuf;
use std::process::Stdio;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use axum::body::Bytes;
use sandtable_scripting::Limits;
use sandtable_workbench::{SeatPass, TableId};
use serde_json::json;
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::process::{Child, ChildStdin, ChildStdout, Command};
use tokio::sync::{Notify, mpsc};
use tokio::time::{Instant, timeout, timeout_at};
use tokio_stream::StreamExt;
use tokio_stream::wrappers::ReceiverStream;

/// Beyond this, the lane that has been idle for longest is ended.
const MOST_LANES: usize = 48;
const LONGEST_NAME: usize = 40;

/// For any request but a script's run, which goes on for as long as its page waits for it.
const TIME_FOR_A_REQUEST: Duration = Duration::from_secs(120);

/// A watch is answered after exactly this long if nothing has changed, so its timing tells of nothing unseen.
const TIME_FOR_A_WATCH: Duration = Duration::from_secs(25);

/// A table's file may also be played from a terminal, which wakes nobody here.
const TIME_BETWEEN_LOOKS: Duration = Duration::from_secs(2);

const NO_CHANGE: &str = "{\"reply\":null}\n";
const STOPPED: &str =
    "That needed more time or memory than is allowed, so it was stopped. Nothing that was kept is lost.";

#[derive(Clone, PartialEq)]
pub(super) enum LaneName {
    Table(TableId),
    /// One that runs scripts. It is ended if the page stops waiting, which is how a run is cancelled.
    Job(String),
    /// Any other that a page chooses to name.
    Tab(String),
}

impl LaneName {
    pub(super) fn parse(name: &str) -> Option<LaneName> {
        match name.parse() {
            Ok(table) => Some(LaneName::Table(table)),
            Err(_) if name.len() > LONGEST_NAME => None,
            Err(_) if name.starts_with("job-") => Some(LaneName::Job(name.into())),
            Err(_) => Some(LaneName::Tab(name.into())),
        }
    }
}

/// How to start a lane's process.
struct LaneCommand {
    program: PathBuf,
    arguments: Vec<String>,
}

pub(super) struct Lanes {
    command: Arc<LaneCommand>,
    /// The most recently used is last.
    open: Mutex<Vec<Arc<Lane>>>,
}

impl Lanes {
    pub(super) fn new(limits: Limits) -> io::Result<Lanes> {
        let arguments = vec![
            "web".into(),
            "--lane".into(),
            format!("--max-operations={}", limits.operations),
            format!("--max-seconds={}", limits.seconds),
            format!("--max-memory={}", limits.memory),
            format!("--max-file-size={}", limits.file_size),
            format!("--max-depth={}", limits.depth),
        ];
        Ok(Lanes {
            command: Arc::new(LaneCommand { program: std::env::current_exe()?, arguments }),
            open: Mutex::default(),
        })
    }

    pub(super) fn get(&self, name: LaneName) -> Arc<Lane> {
        let mut open = self.open.lock().unwrap_or_else(PoisonError::into_inner);
        let lane = match open.iter().position(|lane| lane.name == name) {
            Some(index) => open.remove(index),
            None => Arc::new(Lane {
                name,
                command: Arc::clone(&self.command),
                process: Default::default(),
                seats: Mutex::default(),
                played: Notify::new(),
            }),
        };
        if open.len() >= MOST_LANES
            && let Some(idle) = open.iter().position(|lane| Arc::strong_count(lane) == 1)
        {
            open.remove(idle);
        }
        open.push(Arc::clone(&lane));
        lane
    }
}

pub(super) struct Lane {
    name: LaneName,
    command: Arc<LaneCommand>,
    /// Requests take their turns at this lock.
    process: tokio::sync::Mutex<Option<LaneProcess>>,
    /// A seat's requests first take their turns at its own lock, so however many it sends, the others wait for one.
    seats: Mutex<HashMap<String, Arc<tokio::sync::Mutex<()>>>>,
    played: Notify,
}

impl Lane {
    /// The lines of the answer. A task of its own reads them to the end, so that none is left for the next asker.
    pub(super) fn ask(self: Arc<Self>, pass: Option<SeatPass>, request: Bytes) -> ReceiverStream<String> {
        let (sender, receiver) = mpsc::channel(16);
        tokio::spawn(async move {
            let queue = pass.as_ref().map(|pass| self.queue_of(&pass.seat)).unwrap_or_default();
            let _turn = queue.lock().await;
            let mut slot = self.process.lock().await;
            if sender.is_closed() {
                return;
            }
            let conversation =
                self.converse(slot.take().and_then(LaneProcess::if_alive), pass.as_ref(), &request, &sender);
            let ending = match self.name {
                LaneName::Job(_) => tokio::select! { ending = conversation => ending, () = sender.closed() => return },
                _ => timeout(TIME_FOR_A_REQUEST, conversation).await.unwrap_or_else(|_| Err(STOPPED.into())),
            };
            let last_line = match ending {
                Ok((process, line)) => {
                    *slot = Some(process);
                    line
                }
                Err(reason) => format!("{}\n", json!({ "error": reason })),
            };
            // Nobody may be listening any more, but what was asked has been done.
            let _ = sender.send(last_line).await;
            if request.starts_with(br#"{"Play""#) {
                self.played.notify_waiters();
            }
        });
        ReceiverStream::new(receiver)
    }

    fn queue_of(&self, seat: &str) -> Arc<tokio::sync::Mutex<()>> {
        Arc::clone(self.seats.lock().unwrap_or_else(PoisonError::into_inner).entry(seat.into()).or_default())
    }

    /// Passes on the news, and returns the last line. The process is ended unless it is returned too.
    async fn converse(
        &self,
        process: Option<LaneProcess>,
        pass: Option<&SeatPass>,
        request: &[u8],
        news: &mpsc::Sender<String>,
    ) -> Result<(LaneProcess, String), String> {
        let started = process.map_or_else(|| LaneProcess::start(&self.command), Ok);
        let mut process = started.map_err(|error| format!("The engine cannot be started: {error}."))?;
        process.send(pass, request).await.map_err(|_| STOPPED)?;
        loop {
            let line = process.next_line().await.ok_or(STOPPED)?;
            if !line.starts_with(r#"{"news""#) {
                return Ok((process, line));
            }
            let _ = news.send(line).await;
        }
    }

    /// Asks again after every move, until the reply is not nothing.
    pub(super) async fn watch(self: Arc<Self>, pass: Option<SeatPass>, request: Bytes) -> String {
        let first_change = async {
            loop {
                let played = self.played.notified();
                match Arc::clone(&self).ask(pass.clone(), request.clone()).next().await {
                    Some(line) if line != NO_CHANGE => return line,
                    _ => drop(timeout(TIME_BETWEEN_LOOKS, played).await),
                }
            }
        };
        timeout_at(Instant::now() + TIME_FOR_A_WATCH, first_change).await.unwrap_or_else(|_| NO_CHANGE.into())
    }
}

struct LaneProcess {
    /// Dropping it ends the process.
    child: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
}

impl LaneProcess {
    fn start(LaneCommand { program, arguments }: &LaneCommand) -> io::Result<LaneProcess> {
        let mut child = Command::new(program)
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .kill_on_drop(true)
            .spawn()?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).ok_or(io::ErrorKind::BrokenPipe)?;
        Ok(LaneProcess { child, input, output: BufReader::new(output) })
    }

    fn if_alive(mut self) -> Option<LaneProcess> {
        matches!(self.child.try_wait(), Ok(None)).then_some(self)
    }

    /// Two lines: the pass, and the request. A line break in a request would begin a pass of the sender's choosing.
    async fn send(&mut self, pass: Option<&SeatPass>, request: &[u8]) -> io::Result<()> {
        let mut lines = format!("{}\n", json!(pass)).into_bytes();
        lines.extend(request.iter().map(|byte| if *byte == b'\n' { b' ' } else { *byte }));
        lines.push(b'\n');
        self.input.write_all(&lines).await
    }

    async fn next_line(&mut self) -> Option<String> {
        let mut line = String::new();
        self.output.read_line(&mut line).await.ok()?;
        line.ends_with('\n').then_some(line)
    }
}
