//! The routes.

mod request;

use crate::{Server, secret, socket};
use axum::{
    Json, Router,
    extract::{DefaultBodyLimit, State},
    http::{HeaderValue, StatusCode, header},
    response::{IntoResponse, Response},
    routing::{get, post},
};
use bloom_content::online::{self, Act, Refusal, SOCKET_PATH, Status, Terms};
use request::{Bearer, Body, MatchId};
use serde::Deserialize;
use serde_json::{Value, json};
use std::sync::Arc;
use tower_http::set_header::SetResponseHeaderLayer;

pub use request::{Caller, LARGEST_BODY};

type Shared = State<Arc<Server>>;
type Answer<T> = Result<Json<T>, Refused>;

/// A refusal as a response.
pub struct Refused(Refusal);

impl Refused {
    pub fn new(status: StatusCode, cause: impl ToString) -> Self {
        Self(Refusal::new(Status(status.as_u16()), cause))
    }
}

impl From<Refusal> for Refused {
    fn from(refusal: Refusal) -> Self {
        Self(refusal)
    }
}

impl IntoResponse for Refused {
    fn into_response(self) -> Response {
        let status = StatusCode::from_u16(self.0.status.0).unwrap_or(StatusCode::BAD_REQUEST);
        (status, Json(self.0)).into_response()
    }
}

/// `site` answers whatever is no part of the API.
pub fn router(server: Arc<Server>, site: Router) -> Router {
    let always =
        |name, value| SetResponseHeaderLayer::if_not_present(name, HeaderValue::from_static(value));
    let wrong_method = async || {
        Refused::new(
            StatusCode::METHOD_NOT_ALLOWED,
            "this route takes another method",
        )
    };
    Router::new()
        .route("/health", get(health))
        .route("/api/matches", post(make))
        .route("/api/matches/{id}", get(look))
        .route("/api/matches/{id}/join", post(join))
        .route("/api/matches/{id}/moves", post(play))
        .route("/api/matches/{id}/acts", post(act))
        .route(&format!("/{SOCKET_PATH}"), get(socket::open))
        .route("/api/{*other}", axum::routing::any(no_route))
        .method_not_allowed_fallback(wrong_method)
        .with_state(server)
        .fallback_service(site)
        .layer(DefaultBodyLimit::max(LARGEST_BODY))
        .layer(always(header::CACHE_CONTROL, "no-store"))
        .layer(always(header::X_CONTENT_TYPE_OPTIONS, "nosniff"))
}

pub async fn no_route() -> Refused {
    Refused::new(StatusCode::NOT_FOUND, "there is no such route")
}

async fn health(State(server): Shared) -> Answer<Value> {
    server.matches.uptime.beat().await?;
    Ok(Json(json!({ "status": "ok" })))
}

async fn make(
    State(server): Shared,
    Caller(maker): Caller,
    Body(terms): Body<Terms>,
) -> Result<(StatusCode, Json<Value>), Refused> {
    let made = server.matches.make(&terms, maker).await?;
    let reply = json!({ "id": made.state.id, "token": made.token, "invite": made.invite });
    Ok((StatusCode::CREATED, Json(reply)))
}

async fn look(State(server): Shared, MatchId(id): MatchId) -> Answer<online::State> {
    Ok(Json(server.matches.look(id, None).await?.0))
}

#[derive(Deserialize)]
struct Joining {
    invite: String,
}

async fn join(
    State(server): Shared,
    MatchId(id): MatchId,
    Body(Joining { invite }): Body<Joining>,
) -> Answer<Value> {
    let token = secret::token();
    let (_, seat) = server.matches.join(id, &invite, &token).await?;
    Ok(Json(json!({ "id": id, "token": token, "side": seat })))
}

#[derive(Deserialize)]
struct Move {
    ply: usize,
    cell: String,
}

async fn play(
    server: Shared,
    id: MatchId,
    caller: Caller,
    token: Bearer,
    Body(Move { ply, cell }): Body<Move>,
) -> Answer<online::State> {
    act(server, id, caller, token, Body(Act::Move { ply, cell })).await
}

async fn act(
    State(server): Shared,
    MatchId(id): MatchId,
    Caller(caller): Caller,
    Bearer(token): Bearer,
    Body(act): Body<Act>,
) -> Answer<online::State> {
    Ok(Json(server.matches.act(id, token, act, caller).await?))
}
