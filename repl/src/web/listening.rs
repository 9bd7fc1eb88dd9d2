//! Taking connections, up to a limit for each address.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio::sync::Semaphore;

/// This computer and the network are counted apart, so that nobody on the network can shut the owner out.
const FROM_THIS_COMPUTER: usize = 256;
const FROM_THE_NETWORK: usize = 256;
const FROM_ONE_ADDRESS: usize = 32;

/// For a request's headers to arrive. An idle connection is closed after as long.
const TIME_FOR_HEADERS: Duration = Duration::from_secs(10);
const MOST_HEADER_BYTES: usize = 32 << 10;

/// As when the process has run out of files for a moment.
const PAUSE_AFTER_A_FAILURE: Duration = Duration::from_millis(100);

#[derive(Clone, Copy)]
pub(super) struct ConnectionEnds {
    pub(super) peer: IpAddr,
    pub(super) local: IpAddr,
}

pub(super) async fn accept(listener: std::net::TcpListener, router: Router) -> std::io::Result<()> {
    listener.set_nonblocking(true)?;
    let listener = TcpListener::from_std(listener)?;
    let [own_room, network_room] = [FROM_THIS_COMPUTER, FROM_THE_NETWORK].map(|most| Arc::new(Semaphore::new(most)));
    let mut rooms: HashMap<IpAddr, Arc<Semaphore>> = HashMap::new();
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            tokio::time::sleep(PAUSE_AFTER_A_FAILURE).await;
            continue;
        };
        let Ok(local) = stream.local_addr() else { continue };
        let ends = ConnectionEnds { peer: peer.ip(), local: local.ip() };
        rooms.retain(|_, room| room.available_permits() < FROM_ONE_ADDRESS);
        let needed = if ends.peer.is_loopback() {
            vec![&own_room]
        } else {
            vec![&network_room, rooms.entry(ends.peer).or_insert_with(|| Arc::new(Semaphore::new(FROM_ONE_ADDRESS)))]
        };
        let permits: Result<Vec<_>, _> = needed.into_iter().map(|room| Arc::clone(room).try_acquire_owned()).collect();
        let (Ok(permits), Ok(())) = (permits, stream.set_nodelay(true)) else { continue };

        let service = TowerToHyperService::new(router.clone().layer(Extension(ends)));
        tokio::spawn(async move {
            let mut http = http1::Builder::new();
            http.timer(TokioTimer::new()).header_read_timeout(TIME_FOR_HEADERS).max_buf_size(MOST_HEADER_BYTES);
            // A connection that breaks concerns only its own browser, which tries again.
            let _ = http.serve_connection(TokioIo::new(stream), service).await;
            drop(permits);
        });
    }
}
