//! Accepts connections and speaks HTTP on them. `axum::serve` has neither limits nor timeouts.

use crate::{
    Server,
    gate::{Pass, network_of},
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

/// How long a request's head may take to come, and then its body.
pub const PATIENCE: Duration = Duration::from_secs(10);
const LONGEST_HEAD: usize = 16 * 1024;
const FULL: &str = "HTTP/1.1 503 Service Unavailable\r\ncontent-type: application/json\r\n\
    connection: close\r\n\r\n{\"message\":\"there are too many connections\"}";

/// The connection that a request has come by.
#[derive(Clone)]
pub struct Connection {
    pub peer: IpAddr,
    pub pass: Arc<Pass>,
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
        match server.gate.admit((server.proxies == 0).then_some(peer)) {
            Some(pass) => {
                let pass = Arc::new(pass);
                let connection = Connection { peer, pass };
                let serving = serve(stream, connection, router.clone(), server.clone());
                server.tasks.spawn(serving);
            }
            None => refuse(stream),
        }
    }
}

/// So few bytes fit in any socket's buffer, and whether they are read is the caller's affair.
fn refuse(stream: TcpStream) {
    if let Ok(mut stream) = stream.into_std() {
        let _ = std::io::Write::write(&mut stream, FULL.as_bytes());
    }
}

async fn serve(stream: TcpStream, connection: Connection, router: Router, server: Arc<Server>) {
    // It is only slower without.
    let _ = stream.set_nodelay(true);
    let evicted = connection.pass.evicted.clone();
    let service = TowerToHyperService::new(Extension(connection).layer(router));
    let mut http = pin!(
        http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(PATIENCE)
            .max_buf_size(LONGEST_HEAD)
            .serve_connection(TokioIo::new(stream), service)
            .with_upgrades()
    );
    // A connection's errors are its client's doing, and no news for a log.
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
        assert!(Duration::from_secs(seconds.unwrap().parse().unwrap()) < PATIENCE);
    }
}
