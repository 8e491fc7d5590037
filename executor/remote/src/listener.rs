//! Accepts connections and speaks HTTP on them. `axum::serve` has neither limits nor timeouts.

use crate::{
    limits,
    routes::{self, Connection, HEADERS, Site},
};
use axum::{Router, http::StatusCode};
use hyper::{
    Request,
    server::conn::http1,
    service::{Service, service_fn},
};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use std::{
    collections::VecDeque,
    io,
    pin::Pin,
    sync::{
        Arc, OnceLock, Weak,
        atomic::{AtomicBool, Ordering},
    },
    task::{Context, Poll},
    time::Duration,
};
use tokio::{
    io::{AsyncRead, AsyncWrite, AsyncWriteExt, ReadBuf},
    net::{TcpListener, TcpStream},
    sync::{Mutex, OwnedMutexGuard},
    task::{self, JoinHandle},
    time,
};

/// How long a connection that has ended is still read. Closing it on unread bytes would reset
/// it, and the client might then lose the last reply.
const LINGER: Duration = Duration::from_millis(200);

pub(crate) async fn accept(listener: TcpListener, site: Arc<Site>) {
    let router = routes::router(site.clone());
    // The connections that have yet to show the token, oldest first.
    let mut unauthenticated = VecDeque::<(Weak<Connection>, JoinHandle<_>)>::new();
    for id in 0.. {
        let Ok((stream, _)) = listener.accept().await else {
            time::sleep(Duration::from_millis(50)).await;
            continue;
        };
        unauthenticated
            .retain(|(each, _)| each.upgrade().is_some_and(|it| it.permit.get().is_none()));
        if unauthenticated.len() >= limits::MAX_UNAUTHENTICATED
            && let Some((_, oldest)) = unauthenticated.pop_front()
        {
            oldest.abort();
        }
        let permit = OnceLock::new();
        let connection = Arc::new(Connection { id, permit });
        let serving = serve(stream, connection.clone(), router.clone(), site.clone());
        unauthenticated.push_back((Arc::downgrade(&connection), task::spawn(serving)));
        // A flood of new connections mustn't push one out before its request is read.
        task::yield_now().await;
    }
}

async fn serve(
    stream: TcpStream,
    connection: Arc<Connection>,
    router: Router,
    site: Arc<Site>,
) -> io::Result<()> {
    stream.set_nodelay(true)?;
    let stream = Arc::new(Mutex::new(stream));
    let is_routed = Arc::new(AtomicBool::new(false));
    let lent = LentStream {
        stream: stream.clone().lock_owned().await,
        is_routed: is_routed.clone(),
    };
    let router = TowerToHyperService::new(router);
    let service = service_fn(|mut request: Request<_>| {
        is_routed.store(true, Ordering::Relaxed);
        request.extensions_mut().insert(connection.clone());
        router.call(request)
    });
    let http = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(limits::REQUEST_TIMEOUT)
        .max_header_size(limits::MAX_REQUEST_BYTES)
        .max_headers(limits::MAX_HEADERS)
        .half_close(true)
        .serve_connection(TokioIo::new(lent), service);
    let outcome = time::timeout(limits::IDLE_TIMEOUT, http.with_upgrades()).await;

    // After an upgrade, this waits until the socket has ended.
    let mut stream = stream.lock().await;
    if !is_routed.load(Ordering::Relaxed) {
        let reply = refusal(outcome.ok().and_then(Result::err), &site);
        stream.write_all(reply.as_bytes()).await?;
    }
    stream.shutdown().await?;
    time::timeout(
        LINGER,
        tokio::io::copy(&mut *stream, &mut tokio::io::sink()),
    )
    .await??;
    Ok(())
}

/// Returns the whole reply to a request whose head couldn't be read.
fn refusal(error: Option<hyper::Error>, site: &Site) -> String {
    let (status, id) = match error {
        Some(error) if error.is_parse_too_large() => {
            let status = StatusCode::REQUEST_HEADER_FIELDS_TOO_LARGE;
            (status, "page-request-too-long")
        }
        Some(error) if error.is_parse() => (StatusCode::BAD_REQUEST, "page-request-malformed"),
        _ => (StatusCode::REQUEST_TIMEOUT, "page-request-late"),
    };
    let headers = HEADERS.map(|(name, value)| format!("{name}: {value}\r\n"));
    let (headers, text) = (headers.concat(), site.words().say(id) + "\n");
    format!(
        "HTTP/1.1 {status}\r\ncontent-type: text/plain; charset=utf-8\r\n\
         content-length: {}\r\n{headers}\r\n{text}",
        text.len()
    )
}

/// A stream on loan to hyper, and then to the socket. [`serve`] takes it back to close it.
struct LentStream {
    stream: OwnedMutexGuard<TcpStream>,
    /// Until a request is routed, writes are dropped: hyper's own refusals have no text.
    is_routed: Arc<AtomicBool>,
}

impl AsyncRead for LentStream {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        Pin::new(&mut *self.stream).poll_read(context, buffer)
    }
}

impl AsyncWrite for LentStream {
    fn poll_write(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        if !self.is_routed.load(Ordering::Relaxed) {
            return Poll::Ready(Ok(bytes.len()));
        }
        Pin::new(&mut *self.stream).poll_write(context, bytes)
    }

    fn poll_flush(self: Pin<&mut Self>, _: &mut Context) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }

    fn poll_shutdown(self: Pin<&mut Self>, _: &mut Context) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }
}
