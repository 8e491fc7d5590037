//! The game's side of remote play: one player at a time, and frames as fast as they are shown.

use crate::socket::{Inbox, Incoming, Outgoing};
use crate::{
    PageEvent, ToPage, clips::SentClips, limits, listener, protocol::Report, routes::Site,
};
use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use bloom_content::words::Words;
use bloom_session::input::Intent;
use bloom_view::{frame::Frame, sound::RemoteSound};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use std::{io, iter, thread};
use tokio::sync::{
    Semaphore,
    mpsc::{self, Receiver, Sender},
};
use tokio::{net::TcpListener, runtime};

const TOKEN_BYTES: usize = 18;
/// The most messages that wait for the game's thread, and the most that it takes at once.
const INBOX_CAPACITY: usize = 256;

/// Why the server can't start.
#[derive(Debug, thiserror::Error)]
pub enum StartError {
    /// Another program listens on the address.
    #[error(
        "can't listen on {0}, because another program does. Name another port, or 0 for a free one"
    )]
    Taken(SocketAddr),
    /// The system refused the address for another reason.
    #[error("can't listen on {0}: {1}")]
    Refused(SocketAddr, io::Error),
}

/// Serves the page and its socket until the process ends.
pub struct Server {
    address: SocketAddr,
    site: Arc<Site>,
    inbox: Receiver<(u64, Incoming)>,
    player: Option<Player>,
}

/// The page that is playing.
struct Player {
    /// The number of its connection. A newer connection has a higher one.
    id: u64,
    /// Dropping this closes the page as replaced.
    outbox: Sender<Outgoing>,
    clips: SentClips,
    /// Whether the page has said how large it is.
    is_sized: bool,
    can_fill_screen: bool,
    frames_in_flight: usize,
    /// When the last frame was begun, and when it was sent.
    last_frame: Option<[Instant; 2]>,
}

impl Server {
    /// Starts listening. Another thread calls `wake` at each event, and when a frame is shown.
    pub fn start(
        address: SocketAddr,
        wake: impl Fn() + Send + Sync + 'static,
    ) -> Result<Self, StartError> {
        Self::listen(address, Arc::new(wake)).map_err(|error| match error.kind() {
            io::ErrorKind::AddrInUse => StartError::Taken(address),
            _ => StartError::Refused(address, error),
        })
    }

    fn listen(address: SocketAddr, wake: Arc<dyn Fn() + Send + Sync>) -> io::Result<Self> {
        let runtime = runtime::Builder::new_current_thread()
            .enable_all()
            .build()?;
        let listener = runtime.block_on(TcpListener::bind(address))?;
        let mut random = [0; TOKEN_BYTES];
        getrandom::fill(&mut random)?;
        let (sender, inbox) = mpsc::channel(INBOX_CAPACITY);
        let site = Arc::new(Site {
            token: BASE64_URL_SAFE_NO_PAD.encode(random),
            words: Mutex::default(),
            inbox: Inbox { sender, wake },
            permits: Arc::new(Semaphore::new(limits::MAX_CONNECTIONS)),
        });
        let server = Self {
            address: listener.local_addr()?,
            site: site.clone(),
            inbox,
            player: None,
        };
        thread::Builder::new().spawn(move || runtime.block_on(listener::accept(listener, site)))?;
        Ok(server)
    }

    /// Returns the page's URL, with the token, for a browser on this machine.
    pub fn url(&self) -> String {
        let host = match self.address.ip() {
            IpAddr::V4(Ipv4Addr::UNSPECIFIED) => Ipv4Addr::LOCALHOST.into(),
            IpAddr::V6(Ipv6Addr::UNSPECIFIED) => Ipv6Addr::LOCALHOST.into(),
            host => host,
        };
        let address = SocketAddr::new(host, self.address.port());
        format!("http://{address}/?token={}", self.site.token)
    }

    /// Sets the words of pages and refusals from now on. It is cheap enough to call every frame.
    pub fn set_words(&self, words: &Words) {
        *self.site.words() = words.clone();
    }

    /// Whether the player's browser offers full screen, as of the last [`Self::take_events`]. It is
    /// true until a page says otherwise.
    pub fn can_fill_screen(&self) -> bool {
        self.player
            .as_ref()
            .is_none_or(|player| player.can_fill_screen)
    }

    /// Takes the events since the last call. A page that joins or leaves puts the game out of view.
    pub fn take_events(&mut self) -> Vec<PageEvent> {
        let mut events = Vec::new();
        let out_of_view = || PageEvent::Intent(Intent::Visible(false));
        for (id, incoming) in iter::from_fn(|| self.inbox.try_recv().ok()).take(INBOX_CAPACITY) {
            let is_outdated = self.player.as_ref().is_some_and(|player| player.id > id);
            match (
                incoming,
                self.player.as_mut().filter(|player| player.id == id),
            ) {
                // An older connection may finish its handshake after a newer one.
                (Incoming::Joined(_), _) if is_outdated => {}
                (Incoming::Joined(outbox), _) => {
                    self.player = Some(Player::new(id, outbox));
                    events.push(out_of_view());
                }
                (Incoming::Report(Report::Event(event)), Some(player)) => {
                    player.is_sized |= matches!(event, PageEvent::Intent(Intent::Resize(_)));
                    events.push(event);
                }
                (Incoming::Report(Report::Shown), Some(player)) => {
                    player.frames_in_flight = player.frames_in_flight.saturating_sub(1);
                }
                (Incoming::Report(Report::CanFillScreen(can)), Some(player)) => {
                    player.can_fill_screen = can;
                }
                (Incoming::Left, Some(_)) => {
                    self.player = None;
                    events.push(out_of_view());
                }
                // A page that has been replaced no longer counts.
                (Incoming::Report(_) | Incoming::Left, None) => {}
                (Incoming::Report(Report::Beat), Some(_)) => {}
            }
        }
        events
    }

    /// Returns the time until the page can take a frame, or `None` until the page next reports.
    pub fn time_to_next_frame(&self) -> Option<Duration> {
        let player = self.player.as_ref()?;
        let [since_begun, since_sent] = player
            .last_frame
            .map_or([Duration::MAX; 2], |times| times.map(|time| time.elapsed()));
        let for_report = match player.frames_in_flight {
            0 => Duration::ZERO,
            _ => limits::SHOWN_TIMEOUT.saturating_sub(since_sent),
        };
        (player.is_sized && player.frames_in_flight < limits::MAX_FRAMES_IN_FLIGHT)
            .then(|| for_report.max(limits::MIN_FRAME_INTERVAL.saturating_sub(since_begun)))
    }

    /// Sends a frame whose drawing began at `begun`, and returns whether there was room for it.
    pub fn send_frame(&mut self, frame: Frame, begun: Instant) -> bool {
        let has_room = self.time_to_next_frame().is_some();
        let Some(player) = self.player.as_mut().filter(|_| has_room) else {
            return false;
        };
        let is_sent = player.outbox.try_send(Outgoing::Frame(frame)).is_ok();
        player.frames_in_flight += usize::from(is_sent);
        player.last_frame = Some([begun, Instant::now()]);
        is_sent
    }

    /// Starts or stops a sound on the page.
    pub fn play_sound(&mut self, sound: RemoteSound) {
        let Some(Player { clips, outbox, .. }) = &mut self.player else {
            return;
        };
        let send = |message| outbox.try_send(Outgoing::Message(message)).is_ok();
        match sound {
            RemoteSound::Play {
                channel,
                clip,
                pitch,
                gain,
                is_looped,
            } => {
                if clips.ensure(&clip, send) {
                    send(ToPage::Play {
                        voice: clip.name,
                        pitch,
                        volume: gain,
                        channel,
                        looped: is_looped,
                    });
                }
            }
            RemoteSound::Stop(channel) => self.send(ToPage::Stop { channel }),
        }
    }

    /// Sends the page a message, which is dropped if there is no page or it has fallen behind.
    pub fn send(&self, message: ToPage) {
        if let Some(player) = &self.player {
            let _ = player.outbox.try_send(Outgoing::Message(message));
        }
    }
}

impl Player {
    fn new(id: u64, outbox: Sender<Outgoing>) -> Self {
        Self {
            id,
            outbox,
            clips: SentClips::default(),
            is_sized: false,
            can_fill_screen: true,
            frames_in_flight: 0,
            last_frame: None,
        }
    }
}
