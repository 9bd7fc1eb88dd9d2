//! What every request must pass before it is looked at, and the headers that every response gets.

use std::net::IpAddr;
use std::num::NonZeroU32;
use std::sync::Arc;

use axum::extract::{Extension, Request, State};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota, RateLimiter};

use super::Server;
use super::listening::ConnectionEnds;
use super::passes::Bearer;

/// Requests in a second. Twice as many may come in a burst.
const OWNER_RATE: NonZeroU32 = NonZeroU32::new(1000).unwrap();
const GUEST_RATE: NonZeroU32 = NonZeroU32::new(50).unwrap();

/// The editor makes its styles as it runs, so they cannot be named beforehand. Scripts and requests are our own only.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; \
    connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

pub(super) struct RateLimits {
    owner: DefaultDirectRateLimiter,
    /// By address, and by token if it is a valid one.
    guests: DefaultKeyedRateLimiter<(IpAddr, String)>,
}

impl RateLimits {
    pub(super) fn new() -> RateLimits {
        let quota = |rate: NonZeroU32| Quota::per_second(rate).allow_burst(rate.saturating_add(rate.get()));
        RateLimits { owner: RateLimiter::direct(quota(OWNER_RATE)), guests: RateLimiter::keyed(quota(GUEST_RATE)) }
    }

    fn allow(&self, bearer: Option<&Bearer>, peer: IpAddr, token: &str) -> bool {
        match bearer {
            Some(Bearer::Owner) => self.owner.check().is_ok(),
            Some(Bearer::Seat(_)) => self.guests.check_key(&(peer, token.into())).is_ok(),
            None => self.guests.check_key(&(peer, String::new())).is_ok(),
        }
    }
}

/// Leaves the request's `Option<Bearer>` with it. Each route then says whom it serves.
pub(super) async fn admit(
    State(server): State<Arc<Server>>,
    Extension(ends): Extension<ConnectionEnds>,
    mut request: Request,
    next: Next,
) -> Response {
    let token = request.uri().path().split('/').nth(1).unwrap_or_default();
    // The owner can run scripts, and the network is not encrypted, so that token is never taken from it.
    let bearer = server.key.bearer_of(token).filter(|bearer| *bearer != Bearer::Owner || ends.peer.is_loopback());
    let mut response = if !is_addressed_to_us(request.headers(), ends.local) {
        (StatusCode::FORBIDDEN, "This request is from another site, or names another host.").into_response()
    } else if !server.rates.allow(bearer.as_ref(), ends.peer, token) {
        (StatusCode::TOO_MANY_REQUESTS, "Too many requests came at once. Wait a moment.").into_response()
    } else {
        request.extensions_mut().insert(bearer);
        next.run(request).await
    };
    let headers = response.headers_mut();
    headers.entry(header::CONTENT_SECURITY_POLICY).or_insert(HeaderValue::from_static(POLICY));
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    // The address holds the token. Under `no-referrer`, browsers would also leave out the origin of our own requests.
    headers.insert(header::REFERRER_POLICY, HeaderValue::from_static("same-origin"));
    response
}

/// The host must be the very address that was connected to. A name would let another site point its own name at us.
fn is_addressed_to_us(headers: &HeaderMap, local: IpAddr) -> bool {
    let Some(host) = headers.get(header::HOST).and_then(|host| host.to_str().ok()) else { return false };
    let Ok(authority) = host.parse::<Authority>() else { return false };
    let is_ours = authority.host().parse() == Ok(local) || (local.is_loopback() && authority.host() == "localhost");
    is_ours && headers.get_all(header::ORIGIN).iter().all(|origin| *origin == format!("http://{host}"))
}
