//! The parts of a request. axum's own extractors refuse in plain text, and ours with a `message`.

use super::Refused;
use crate::{
    Server,
    gate::network_of,
    listener::{Connection, PATIENCE},
};
use axum::{
    body::{Bytes, HttpBody},
    extract::{FromRequest, FromRequestParts, Path, Request},
    http::{StatusCode, header::AUTHORIZATION, request::Parts},
};
use bloom_content::online::Id;
use serde::de::DeserializeOwned;
use std::{
    net::{IpAddr, SocketAddr},
    sync::Arc,
};

/// In bytes, for a socket's message too. The largest board's file takes a fifth of it.
pub const LARGEST_BODY: usize = 16 * 1024;

pub struct MatchId(pub Id);

impl<S: Send + Sync> FromRequestParts<S> for MatchId {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Refused> {
        let id = Path::from_request_parts(parts, state).await;
        let message = "there is no such match: an id is 16 hexadecimal digits";
        id.map(|Path(id)| Self(id))
            .map_err(|_| Refused::new(StatusCode::NOT_FOUND, message))
    }
}

pub struct Bearer(pub String);

impl<S: Sync> FromRequestParts<S> for Bearer {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Refused> {
        let header = parts.headers.get(AUTHORIZATION);
        match header.and_then(|value| value.to_str().ok()?.split_once(' ')) {
            Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => {
                Ok(Self(token.trim().to_owned()))
            }
            _ => Err(Refused::new(
                StatusCode::FORBIDDEN,
                "send your seat's token as `Authorization: Bearer TOKEN`",
            )),
        }
    }
}

/// The address that limits count a request against.
pub struct Caller(pub IpAddr);

impl FromRequestParts<Arc<Server>> for Caller {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, server: &Arc<Server>) -> Result<Self, Refused> {
        let address = match server.proxies {
            0 => {
                let connection = parts.extensions.get::<Connection>();
                connection
                    .map(|it| it.peer)
                    .ok_or("the connection has no address")
            }
            proxies => forwarded_for(parts, proxies).map(network_of),
        };
        address
            .map(Self)
            .map_err(|lack| Refused::new(StatusCode::BAD_REQUEST, lack))
    }
}

/// Each proxy adds the address that it was called from. Whatever lies before those is the caller's own word.
fn forwarded_for(parts: &Parts, proxies: usize) -> Result<IpAddr, &'static str> {
    let lines = parts.headers.get_all("x-forwarded-for").into_iter().rev();
    let mut entries = lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b','));
    let entry = entries
        .nth(proxies - 1)
        .ok_or("a proxy has added nothing to X-Forwarded-For")?;
    let entry = String::from_utf8_lossy(entry.trim_ascii());
    let with_port = entry.parse().map(|address: SocketAddr| address.ip());
    with_port
        .or_else(|_| entry.trim_matches(['[', ']']).parse())
        .map_err(|_| "the proxy's entry in X-Forwarded-For is no IP address")
}

/// JSON, whatever type it is labelled with: `curl -d` calls it a form.
pub struct Body<T>(pub T);

impl<S: Send + Sync, T: DeserializeOwned> FromRequest<S> for Body<T> {
    type Rejection = Refused;

    async fn from_request(request: Request, state: &S) -> Result<Self, Refused> {
        if request.body().size_hint().lower() > LARGEST_BODY as u64 {
            let message = format!("a body is at most {LARGEST_BODY} bytes");
            return Err(Refused::new(StatusCode::PAYLOAD_TOO_LARGE, message));
        }
        let bytes = tokio::time::timeout(PATIENCE, Bytes::from_request(request, state))
            .await
            .map_err(|_| Refused::new(StatusCode::REQUEST_TIMEOUT, "the body came too slowly"))?
            .map_err(|rejection| Refused::new(rejection.status(), rejection.body_text()))?;
        let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
        serde_json::from_str(&text)
            .map(Self)
            .map_err(|error| match error.is_data() {
                true => Refused::new(StatusCode::UNPROCESSABLE_ENTITY, error),
                false => Refused::new(
                    StatusCode::BAD_REQUEST,
                    format!("the body is not JSON: {error}"),
                ),
            })
    }
}
