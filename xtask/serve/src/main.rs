//! Serves `dist/web` as a static host would: to this machine, or with `--lan` to its network.
//!
//! It runs in the workspace's folder, and is a crate of its own so that xtask's other commands
//! needn't wait for its dependencies to build.
//!
//! ```text
//! cargo xtask web --lan
//! ```

use anyhow::{Context, Result};
use axum::Router;
use axum::http::{HeaderValue, header::CACHE_CONTROL};
use std::{env, io, net::Ipv4Addr, path::Path};
use tokio::net::TcpListener;
use tower_http::{services::ServeDir, set_header::SetResponseHeaderLayer};

const SITE: &str = "dist/web";
const DEFAULT_PORT: u16 = 8000;

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let host = host(env::args());
    let listener = listen(host, DEFAULT_PORT).await;
    let listener = listener.with_context(|| format!("can't listen on {host}"))?;
    let port = listener.local_addr()?.port();
    println!("Open this in a browser. Ctrl-C stops the server.\nhttp://127.0.0.1:{port}/");
    if host.is_unspecified() {
        println!("Anyone on this machine's networks can open it too, as on a phone:");
        let interfaces = if_addrs::get_if_addrs().context("can't list this machine's addresses")?;
        let addresses = interfaces.iter().map(if_addrs::Interface::ip);
        for address in addresses.filter(|address| address.is_ipv4() && !address.is_loopback()) {
            println!("http://{address}:{port}/");
        }
    }
    Ok(axum::serve(listener, site(SITE.as_ref())).await?)
}

fn host(mut flags: impl Iterator<Item = String>) -> Ipv4Addr {
    match flags.any(|flag| flag == "--lan") {
        true => Ipv4Addr::UNSPECIFIED,
        false => Ipv4Addr::LOCALHOST,
    }
}

/// Listens on `port`, or on a free port if that one is taken.
async fn listen(host: Ipv4Addr, port: u16) -> io::Result<TcpListener> {
    match TcpListener::bind((host, port)).await {
        Ok(listener) => Ok(listener),
        Err(_) => TcpListener::bind((host, 0)).await,
    }
}

fn site(folder: &Path) -> Router {
    // A browser might otherwise show the previous build's page from its cache.
    let no_cache = HeaderValue::from_static("no-cache");
    Router::new()
        .fallback_service(ServeDir::new(folder))
        .layer(SetResponseHeaderLayer::overriding(CACHE_CONTROL, no_cache))
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::{fs, io::Write, net::TcpStream};

    /// Returns the whole reply to a request. The file `outside` lies beside the served folder.
    async fn reply_to(request: &str) -> String {
        let root = tempfile::tempdir().unwrap();
        let folder = root.path().join("web");
        fs::create_dir(&folder).unwrap();
        fs::write(folder.join("index.html"), "<!doctype html>").unwrap();
        fs::write(root.path().join("outside"), "").unwrap();
        let listener = listen(Ipv4Addr::LOCALHOST, 0).await.unwrap();
        let mut stream = TcpStream::connect(listener.local_addr().unwrap()).unwrap();
        tokio::spawn(axum::serve(listener, site(&folder)).into_future());
        write!(stream, "{request} HTTP/1.1\r\nConnection: close\r\n\r\n").unwrap();
        let read = tokio::task::spawn_blocking(|| io::read_to_string(stream));
        read.await.unwrap().unwrap()
    }

    #[tokio::test]
    async fn the_root_is_the_page() {
        for request in ["GET /", "GET /?from=home", "GET /index.html"] {
            let reply = reply_to(request).await;
            assert!(reply.starts_with("HTTP/1.1 200"), "{reply}");
            assert!(reply.contains("content-type: text/html"), "{reply}");
            assert!(reply.contains("cache-control: no-cache"), "{reply}");
            assert!(reply.ends_with("\r\n\r\n<!doctype html>"), "{reply}");
        }
        assert!(reply_to("HEAD /").await.ends_with("\r\n\r\n"));
    }

    #[tokio::test]
    async fn nothing_but_the_folders_own_files_is_served() {
        for path in ["/../outside", "/..%5Coutside", "/%2e%2e/outside", "/none"] {
            let reply = reply_to(&format!("GET {path}")).await;
            assert!(reply.starts_with("HTTP/1.1 404"), "{path}: {reply}");
        }
        assert!(reply_to("POST /").await.starts_with("HTTP/1.1 405"));
    }

    #[test]
    fn only_the_lan_flag_listens_beyond_loopback() {
        let host = |line: &str| host(line.split(' ').map(String::from));
        assert!(host("bloom-serve").is_loopback());
        assert!(host("bloom-serve --lan").is_unspecified());
    }

    #[tokio::test]
    async fn a_taken_port_gives_way_to_a_free_one_on_loopback() {
        let first = listen(Ipv4Addr::LOCALHOST, 0).await.unwrap();
        let taken = first.local_addr().unwrap().port();
        let second = listen(Ipv4Addr::LOCALHOST, taken).await.unwrap();
        let address = second.local_addr().unwrap();
        assert_eq!(address.ip(), Ipv4Addr::LOCALHOST);
        assert_ne!(address.port(), taken);
    }
}
