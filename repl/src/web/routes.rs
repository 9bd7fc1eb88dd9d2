//! The server's addresses. All but the two that hand the owner on to the page begin with a token.

use std::net::{IpAddr, Ipv4Addr};
use std::sync::{Arc, PoisonError};
use std::time::Duration;

use axum::body::{Body, Bytes};
use axum::extract::{FromRequest, FromRequestParts, Path, Request, State};
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use axum::{Json, Router, middleware};
use sandtable_workbench::{SeatLink, SeatPass, TableId};
use tokio_stream::StreamExt;

use super::lanes::LaneName;
use super::passes::Bearer;
use super::{Server, admission, assets};

const OWNER_BODY_BYTES: usize = 16 << 20;
const SEAT_BODY_BYTES: usize = 16 << 10;
const LONGEST_ID: usize = 40;
const TIME_FOR_A_BODY: Duration = Duration::from_secs(10);

type Refusal = (StatusCode, String);
type ServerState = State<Arc<Server>>;

pub(super) fn router(server: Arc<Server>) -> Router {
    Router::new()
        .route("/", get(async || assets::threshold()))
        .route("/open/{code}", get(first_visit))
        .route("/{token}", get(async |_: Bearer, Path(token): Path<String>| Redirect::to(&format!("/{token}/"))))
        .route("/{token}/", get(async |server: ServerState, bearer| assets::page(bearer, server.is_sharing)))
        .route("/{token}/{file}", get(async |_: Bearer, Path((_, file)): Path<(String, String)>| assets::file(&file)))
        .route("/{token}/call/{lane}", post(call))
        .route("/{token}/watch/{lane}", post(watch))
        .route("/{token}/links/{table}", post(links))
        .route("/{token}/opening", get(async |server: ServerState, _: Owner| Json(&server.opening).into_response()))
        .route("/{token}/drafts", get(drafts).put(keep_draft))
        .layer(middleware::from_fn_with_state(Arc::clone(&server), admission::admit))
        .with_state(server)
}

fn forbidden(reason: &str) -> Refusal {
    (StatusCode::FORBIDDEN, reason.into())
}

fn failed(error: impl ToString) -> Refusal {
    (StatusCode::INTERNAL_SERVER_ERROR, sandtable_scripting::sentence(error.to_string()))
}

impl<S: Sync> FromRequestParts<S> for Bearer {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Bearer, Refusal> {
        let bearer = parts.extensions.get::<Option<Bearer>>().cloned().flatten();
        bearer.ok_or_else(|| {
            forbidden("This link is not valid here. Ask for it again, and check that you have all of it.")
        })
    }
}

/// A route that takes this serves the owner alone.
struct Owner;

impl<S: Sync> FromRequestParts<S> for Owner {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Owner, Refusal> {
        match Bearer::from_request_parts(parts, state).await? {
            Bearer::Owner => Ok(Owner),
            Bearer::Seat(_) => Err(forbidden("A seat's link cannot do that.")),
        }
    }
}

/// A request's body, if it is no larger than its bearer may send.
struct LimitedBody(Bytes);

impl<S: Sync> FromRequest<S> for LimitedBody {
    type Rejection = Refusal;

    async fn from_request(request: Request, state: &S) -> Result<LimitedBody, Refusal> {
        let (mut parts, body) = request.into_parts();
        let bearer = Bearer::from_request_parts(&mut parts, state).await?;
        let most = if bearer == Bearer::Owner { OWNER_BODY_BYTES } else { SEAT_BODY_BYTES };
        match tokio::time::timeout(TIME_FOR_A_BODY, axum::body::to_bytes(body, most)).await {
            Ok(Ok(bytes)) => Ok(LimitedBody(bytes)),
            Ok(Err(_)) => {
                Err((StatusCode::PAYLOAD_TOO_LARGE, format!("A request may have at most {} KiB.", most >> 10)))
            }
            Err(_) => Err((StatusCode::REQUEST_TIMEOUT, "The request was too slow to arrive.".into())),
        }
    }
}

async fn first_visit(State(server): ServerState, Path(code): Path<String>) -> Response {
    let mut unused = server.first_visit.lock().unwrap_or_else(PoisonError::into_inner);
    match unused.take_if(|unused| *unused == code) {
        Some(_) => Redirect::to(&format!("/{}/", server.key.owner_token())).into_response(),
        None => assets::threshold(),
    }
}

fn lane_for(bearer: &Bearer, name: &str) -> Result<LaneName, Refusal> {
    let lane = LaneName::parse(name).ok_or((StatusCode::NOT_FOUND, "There is no such lane.".into()))?;
    match bearer {
        Bearer::Seat(pass) if lane != LaneName::Table(pass.table) => Err(forbidden("A seat's link cannot do that.")),
        _ => Ok(lane),
    }
}

fn json_lines(body: impl Into<Body>) -> Response {
    ([(header::CONTENT_TYPE, "application/x-ndjson")], body.into()).into_response()
}

async fn call(
    State(server): ServerState,
    bearer: Bearer,
    Path((_, lane)): Path<(String, String)>,
    LimitedBody(request): LimitedBody,
) -> Result<Response, Refusal> {
    let lines = server.lanes.get(lane_for(&bearer, &lane)?).ask(bearer.pass(), request);
    Ok(json_lines(Body::from_stream(lines.map(Ok::<_, std::convert::Infallible>))))
}

async fn watch(
    State(server): ServerState,
    bearer: Bearer,
    Path((_, lane)): Path<(String, String)>,
    LimitedBody(request): LimitedBody,
) -> Result<Response, Refusal> {
    Ok(json_lines(server.lanes.get(lane_for(&bearer, &lane)?).watch(bearer.pass(), request).await))
}

/// Each seat's link, at each of this computer's addresses.
async fn links(
    State(server): ServerState,
    _: Owner,
    Path((_, table)): Path<(String, TableId)>,
    Json(seats): Json<Vec<String>>,
) -> Result<Json<Vec<SeatLink>>, Refusal> {
    // Only the game knows its seats. The server needs to know only that an id can stand in an address.
    let is_in_an_id = |letter: u8| letter.is_ascii_lowercase() || letter.is_ascii_digit() || letter == b'_';
    if !seats.iter().all(|seat| (1..=LONGEST_ID).contains(&seat.len()) && seat.bytes().all(is_in_an_id)) {
        return Err((StatusCode::BAD_REQUEST, "That is not the id of a seat.".into()));
    }
    let mut links = Vec::new();
    for address in addresses(server.is_sharing).map_err(failed)? {
        for seat in &seats {
            let token = server.key.seat_token(&SeatPass { table, seat: seat.clone() });
            links.push(SeatLink { seat: seat.clone(), url: format!("http://{address}:{}/{token}/", server.port) });
        }
    }
    Ok(Json(links))
}

/// The likeliest for a phone to reach comes first: home networks are mostly 192.168, and containers 172.
fn addresses(is_sharing: bool) -> std::io::Result<Vec<Ipv4Addr>> {
    let mut addresses = vec![Ipv4Addr::LOCALHOST];
    for interface in if is_sharing { if_addrs::get_if_addrs()? } else { Vec::new() } {
        match interface.ip() {
            IpAddr::V4(address) if !address.is_loopback() && !address.is_link_local() => addresses.push(address),
            _ => {}
        }
    }
    addresses.sort_by_key(|it| (it.is_loopback(), !it.is_private(), it.octets()[0] != 192, *it));
    Ok(addresses)
}

async fn drafts(State(server): ServerState, _: Owner) -> Result<Response, Refusal> {
    let read = tokio::task::spawn_blocking(move || server.drafts.all()).await;
    Ok(Json(read.map_err(failed)?.map_err(failed)?).into_response())
}

async fn keep_draft(State(server): ServerState, _: Owner, LimitedBody(body): LimitedBody) -> Result<(), Refusal> {
    let change = serde_json::from_slice(&body).map_err(|it| (StatusCode::BAD_REQUEST, it.to_string()))?;
    tokio::task::spawn_blocking(move || server.drafts.keep(change)).await.map_err(failed)?.map_err(failed)
}
