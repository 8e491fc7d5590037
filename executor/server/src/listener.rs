//! Accepts connections and speaks HTTP on them. `axum::serve` has neither limits nor timeouts.

use crate::{
    Server,
    connection_limits::{Permit, network_of},
};
use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use std::{net::IpAddr, pin::pin, sync::Arc, time::Duration};
use tokio::net::{TcpListener, TcpStream};
use tower::Layer;

/// How long a request's head may take to arrive, and then its body.
pub const READ_TIMEOUT: Duration = Duration::from_secs(10);
const MAX_HEAD_BYTES: usize = 16 * 1024;
const FULL_RESPONSE: &str = "HTTP/1.1 503 Service Unavailable\r\ncontent-type: application/json\r\n\
    connection: close\r\n\r\n{\"message\":\"there are too many connections\"}";

/// The connection that a request has come by.
#[derive(Clone)]
pub struct Connection {
    pub peer: IpAddr,
    pub permit: Arc<Permit>,
}

pub async fn accept(listener: TcpListener, router: Router, server: Arc<Server>) {
    loop {
        let (stream, peer) = match listener.accept().await {
            Ok((stream, peer)) => (stream, network_of(peer.ip())),
            Err(error) => {
                tracing::warn!(%error, "can't accept a connection");
                tokio::time::sleep(Duration::from_millis(50)).await;
                continue;
            }
        };
        match server.limits.admit((server.proxies == 0).then_some(peer)) {
            Some(permit) => {
                let permit = Arc::new(permit);
                let connection = Connection { peer, permit };
                let serving = serve(stream, connection, router.clone(), server.clone());
                server.tasks.spawn(serving);
            }
            None => refuse(stream),
        }
    }
}

/// Answers 503 and closes. The write can't block, since so few bytes fit in any socket's buffer.
fn refuse(stream: TcpStream) {
    if let Ok(mut stream) = stream.into_std() {
        let _ = std::io::Write::write(&mut stream, FULL_RESPONSE.as_bytes());
    }
}

async fn serve(stream: TcpStream, connection: Connection, router: Router, server: Arc<Server>) {
    // A failure only makes the connection slower.
    let _ = stream.set_nodelay(true);
    let evicted = connection.permit.evicted.clone();
    let service = TowerToHyperService::new(Extension(connection).layer(router));
    let mut http = pin!(
        http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(READ_TIMEOUT)
            .max_buf_size(MAX_HEAD_BYTES)
            .serve_connection(TokioIo::new(stream), service)
            .with_upgrades()
    );
    // A connection's errors are its client's doing, so they aren't logged.
    tokio::select! {
        _ = &mut http => {}
        () = evicted.cancelled() => {}
        () = server.stopping.cancelled() => {
            http.as_mut().graceful_shutdown();
            let _ = http.await;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_documented_proxy_lets_an_idle_connection_go_before_the_server_closes_it() {
        let mut lines = include_str!("../../../docs/hosting.md").lines();
        let seconds =
            lines.find_map(|line| line.trim().strip_prefix("keepalive ")?.strip_suffix('s'));
        assert!(Duration::from_secs(seconds.unwrap().parse().unwrap()) < READ_TIMEOUT);
    }
}
