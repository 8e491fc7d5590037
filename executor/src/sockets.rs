//! Carries the session's texts to and from servers, on threads that sleep until there is one.

mod connecting;

use bloom_session::{SocketNews, SocketOrder};
use std::{
    collections::HashMap,
    error::Error,
    io::ErrorKind,
    net::{Shutdown, TcpStream},
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        mpsc::{self, Receiver, Sender},
    },
    thread,
    time::Duration,
};
use tungstenite::{
    Message, WebSocket,
    client::{IntoClientRequest, uri_mode},
    protocol::WebSocketConfig,
    stream::{MaybeTlsStream, Mode},
};

/// The session gives a socket up long before this, which only ends its threads.
const PATIENCE: Duration = Duration::from_secs(30);
/// In bytes. A match's state takes a few thousand.
const LARGEST_MESSAGE: usize = 1 << 20;

type Outcome = Result<(), Box<dyn Error>>;
type Socket<'a> = WebSocket<MaybeTlsStream<&'a TcpStream>>;

pub struct Sockets {
    /// Dropping one closes its socket.
    outboxes: HashMap<u32, Sender<String>>,
    tell: Arc<dyn Fn(SocketNews) + Send + Sync>,
    news: Receiver<SocketNews>,
    /// So that a server which stays away is named once, and not at every try.
    last_failure: Arc<Mutex<String>>,
}

impl Sockets {
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        let (sender, news) = mpsc::channel();
        Self {
            outboxes: HashMap::new(),
            tell: Arc::new(move |news| sender.send(news).map_or((), |()| wake())),
            news,
            last_failure: Arc::default(),
        }
    }

    pub fn carry_out(&mut self, order: SocketOrder) {
        match order {
            SocketOrder::Open(number, url) => self.open(number, url),
            SocketOrder::Send(number, text) => {
                // If it has closed, that news is on its way.
                let _ = self.outboxes.get(&number).map(|outbox| outbox.send(text));
            }
            SocketOrder::Close(number) => drop(self.outboxes.remove(&number)),
        }
    }

    pub fn news(&self) -> impl Iterator<Item = SocketNews> {
        self.news.try_iter()
    }

    fn open(&mut self, number: u32, url: String) {
        let (outbox, texts) = mpsc::channel();
        self.outboxes.insert(number, outbox);
        let (tell, last_failure) = (self.tell.clone(), self.last_failure.clone());
        thread::spawn(move || {
            if let Err(cause) = run(number, &url, texts, &*tell) {
                let failure = format!("can't connect to {url}: {cause}");
                if std::mem::replace(&mut *lock(&last_failure), failure.clone()) != failure {
                    eprintln!("bloom: {}", bloom_content::printable(&failure));
                }
                tell(SocketNews::Closed(number));
            }
        });
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Fails only if the socket can't be opened.
fn run(
    number: u32,
    url: &str,
    texts: Receiver<String>,
    tell: &(dyn Fn(SocketNews) + Sync),
) -> Outcome {
    let request = url.into_client_request()?;
    let uri = request.uri();
    let port = uri.port_u16().unwrap_or(match uri_mode(uri)? {
        Mode::Plain => 80,
        Mode::Tls => 443,
    });
    let host = uri.host().unwrap_or_default().trim_matches(['[', ']']);
    let stream = connecting::connect((host, port))?;
    stream.set_nodelay(true)?;
    stream.set_read_timeout(Some(PATIENCE))?;
    stream.set_write_timeout(Some(PATIENCE))?;
    let config = WebSocketConfig::default().max_message_size(Some(LARGEST_MESSAGE));
    let opened = tungstenite::client_tls_with_config(request, &stream, Some(config), None);
    let socket = Mutex::new(opened.map_err(|error| error.to_string())?.0);
    tell(SocketNews::Opened(number));
    thread::scope(|scope| {
        scope.spawn(|| {
            let _ = listen(&socket, &stream, |text| {
                tell(SocketNews::Text(number, text))
            });
            tell(SocketNews::Closed(number));
        });
        let _ = texts
            .iter()
            .all(|text| lock(&socket).send(text.into()).is_ok());
        // This ends the listening too.
        let _ = stream.shutdown(Shutdown::Both);
    });
    Ok(())
}

/// Waits on the bare stream, since to wait in the socket would keep it from sending.
fn listen(socket: &Mutex<Socket>, stream: &TcpStream, hear: impl Fn(String)) -> Outcome {
    loop {
        let mut socket = lock(socket);
        stream.set_nonblocking(true)?;
        loop {
            match socket.read() {
                Ok(Message::Text(text)) => hear(text.to_string()),
                Ok(_) => {}
                Err(tungstenite::Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => {
                    break;
                }
                Err(error) => return Err(error.into()),
            }
        }
        stream.set_nonblocking(false)?;
        drop(socket);
        stream.peek(&mut [0])?;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::net::TcpListener;

    fn opening(listener: &TcpListener) -> Sockets {
        let mut sockets = Sockets::new(|| {});
        let url = format!("ws://{}/", listener.local_addr().unwrap());
        sockets.carry_out(SocketOrder::Open(7, url));
        sockets
    }

    #[test]
    fn texts_go_both_ways_a_ping_is_answered_and_either_end_can_close() {
        for is_closed_here in [true, false] {
            let listener = TcpListener::bind("127.0.0.1:0").unwrap();
            let mut sockets = opening(&listener);
            let mut server = tungstenite::accept(listener.accept().unwrap().0).unwrap();
            server.send("early".into()).unwrap();
            assert_eq!(sockets.news.recv(), Ok(SocketNews::Opened(7)));
            assert_eq!(sockets.news.recv(), Ok(SocketNews::Text(7, "early".into())));
            sockets.carry_out(SocketOrder::Send(7, "move".into()));
            assert_eq!(server.read().unwrap(), "move".into());
            server.send(Message::Ping(Default::default())).unwrap();
            assert!(server.read().unwrap().is_pong());
            if is_closed_here {
                sockets.carry_out(SocketOrder::Close(7));
                assert!(server.read().is_err());
            }
            drop(server);
            assert_eq!(sockets.news.recv(), Ok(SocketNews::Closed(7)));
        }
    }

    #[test]
    fn a_server_that_hangs_up_at_once_is_told_as_closed() {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let sockets = opening(&listener);
        drop(listener.accept().unwrap());
        assert_eq!(sockets.news.recv(), Ok(SocketNews::Closed(7)));
    }
}
