//! Serves the page and the socket to whoever has the token, and refuses all else.

use crate::{
    limits, page,
    socket::{self, Inbox},
};
use axum::{
    Extension, Router,
    extract::{Request, State, WebSocketUpgrade, ws::rejection::WebSocketUpgradeRejection},
    http::{HeaderMap, Method, StatusCode, header},
    middleware::{self, Next},
    response::{Html, IntoResponse, Response},
    routing::any,
};
use bloom_content::words::Words;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use subtle::ConstantTimeEq;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

/// The headers of every reply but a socket's. The URL holds the token, so it must reach no cache,
/// other site or frame.
pub(crate) const HEADERS: [(&str, &str); 5] = [
    ("connection", "close"),
    ("cache-control", "no-store"),
    ("referrer-policy", "no-referrer"),
    ("x-content-type-options", "nosniff"),
    (
        "content-security-policy",
        "default-src 'none'; script-src 'unsafe-inline' data:; style-src 'unsafe-inline'; \
         img-src data:; connect-src ws: wss:; frame-ancestors 'none'",
    ),
];

/// The most bytes that wait to be written to a socket, which is room for the largest frame. Without
/// a limit, pongs would pile up for a client that pings and never reads.
const MAX_UNSENT_BYTES: usize = 4 * limits::MAX_PIXELS as usize;

/// The connection that a request has come by.
pub(crate) struct Connection {
    /// A number that is higher for a newer connection.
    pub id: u64,
    /// Set once the connection has shown the token and found room.
    pub permit: OnceLock<OwnedSemaphorePermit>,
}

/// What every connection shares.
pub(crate) struct Site {
    pub token: String,
    pub words: Mutex<Words>,
    pub inbox: Inbox,
    /// A permit for each of the [`limits::MAX_CONNECTIONS`].
    pub permits: Arc<Semaphore>,
}

impl Site {
    /// Locks the game's words. Its thread sets them every frame, so don't hold them for long.
    pub fn words(&self) -> MutexGuard<'_, Words> {
        self.words.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Returns a reply whose text is the message with this id.
    fn refuse(&self, status: StatusCode, id: &'static str) -> Response {
        (status, HEADERS, self.words().say(id) + "\n").into_response()
    }

    /// Gives the reply if there is room for its connection, and otherwise refuses.
    fn admit<T: IntoResponse>(
        &self,
        connection: &Connection,
        reply: impl FnOnce() -> T,
    ) -> Response {
        let Ok(permit) = self.permits.clone().try_acquire_owned() else {
            return self.refuse(StatusCode::SERVICE_UNAVAILABLE, "page-too-many-connections");
        };
        let _ = connection.permit.set(permit);
        reply().into_response()
    }
}

pub(crate) fn router(site: Arc<Site>) -> Router {
    Router::new()
        .route("/", any(serve_page))
        .route("/socket", any(open_socket))
        .fallback(not_found)
        .layer(middleware::from_fn_with_state(site.clone(), check_request))
        .with_state(site)
}

/// Refuses a request without the token, and then any but a GET.
async fn check_request(State(site): State<Arc<Site>>, request: Request, next: Next) -> Response {
    let query = request.uri().query().unwrap_or_default();
    let given = form_urlencoded::parse(query.as_bytes()).find(|(name, _)| name == "token");
    if !given.is_some_and(|(_, token)| token.as_bytes().ct_eq(site.token.as_bytes()).into()) {
        site.refuse(StatusCode::FORBIDDEN, "page-no-token")
    } else if request.method() != Method::GET {
        not_found(State(site)).await
    } else {
        next.run(request).await
    }
}

async fn not_found(State(site): State<Arc<Site>>) -> Response {
    site.refuse(StatusCode::NOT_FOUND, "page-not-found")
}

async fn serve_page(
    State(site): State<Arc<Site>>,
    Extension(connection): Extension<Arc<Connection>>,
) -> Response {
    let words = site.words().clone();
    site.admit(&connection, || (HEADERS, Html(page::html(&words))))
}

async fn open_socket(
    State(site): State<Arc<Site>>,
    Extension(connection): Extension<Arc<Connection>>,
    headers: HeaderMap,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Response {
    if !is_same_origin(&headers) {
        return site.refuse(StatusCode::FORBIDDEN, "page-other-origin");
    }
    let Ok(upgrade) = upgrade else {
        return site.refuse(StatusCode::BAD_REQUEST, "page-not-a-socket");
    };
    let (id, inbox) = (connection.id, site.inbox.clone());
    site.admit(&connection, || {
        upgrade
            .max_message_size(limits::MAX_MESSAGE_BYTES)
            .max_frame_size(limits::MAX_MESSAGE_BYTES)
            .max_write_buffer_size(MAX_UNSENT_BYTES)
            .on_upgrade(async move |socket| socket::spawn(socket, id, inbox))
    })
}

/// Whether a request comes from our own page, or from no page. A browser always sends `Origin`,
/// and only a browser can be misled by another site.
fn is_same_origin(headers: &HeaderMap) -> bool {
    headers.get(header::ORIGIN).is_none_or(|origin| {
        let origin = origin.as_bytes();
        let host = (origin.strip_prefix(b"http://")).or(origin.strip_prefix(b"https://"));
        host.zip(headers.get(header::HOST))
            .is_some_and(|(theirs, ours)| theirs.eq_ignore_ascii_case(ours.as_bytes()))
    })
}
