//! A D-Bus session that nobody else uses, and a screen reader's side of AT-SPI on it.

use atspi::proxy::{
    accessible::AccessibleProxy,
    action::ActionProxy,
    bus::{BusProxy, StatusProxy},
    component::ComponentProxy,
};
use atspi::{CoordType, ObjectRefOwned, Role, StateSet};
use bloom_tests::{Display, Owned, eventually};
use bloom_view::Vec2;
use std::io::{BufRead, BufReader};
use std::task::{Context, Poll, Waker};
use std::{pin::Pin, process::Stdio};
use tempfile::TempDir;
use zbus::export::futures_core::Stream;
use zbus::proxy::{self, CacheProperties, Defaults};
use zbus::zvariant::{Structure, Value};
use zbus::{Connection, MessageStream, Proxy, block_on, connection::Builder};

const REGISTRY: &str = "org.a11y.atspi.Registry";
const ROOT: &str = "/org/a11y/atspi/accessible/root";
const ANNOUNCEMENTS: &str = "type='signal',member='Announcement'";

pub struct Bus {
    /// The session bus's address, for the game.
    pub address: String,
    pub session: Connection,
    accessibility: Connection,
    announcements: MessageStream,
    /// The bus itself. The services that it starts end with it.
    _daemon: Owned,
    _sockets: TempDir,
}

/// What a screen reader knows of one accessible object.
#[derive(Debug)]
pub struct Node {
    pub role: Role,
    pub name: String,
    pub states: StateSet,
    object: ObjectRefOwned,
}

fn connect(address: &str) -> Connection {
    block_on(Builder::address(address).unwrap().build()).unwrap()
}

impl Bus {
    pub fn start(display: &Display) -> Self {
        let sockets = TempDir::new().unwrap();
        let mut daemon = display.command("dbus-daemon");
        daemon
            .args(["--session", "--nofork", "--print-address"])
            .arg(format!("--address=unix:dir={}", sockets.path().display()))
            .env("XDG_RUNTIME_DIR", sockets.path())
            .env("GSETTINGS_BACKEND", "memory");
        let spawned = daemon.stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut daemon =
            Owned(spawned.expect("dbus-daemon is missing: `cargo xtask test` installs it"));
        let mut lines = BufReader::new(daemon.0.stdout.as_mut().unwrap()).lines();
        let address = lines.next().unwrap().unwrap();
        let session = connect(&address);
        let asked = block_on(async { BusProxy::new(&session).await?.get_address().await });
        let accessibility =
            connect(&asked.expect("at-spi2-core is missing: `cargo xtask test` installs it"));
        let announcements = MessageStream::for_match_rule(ANNOUNCEMENTS, &accessibility, Some(999));
        Self {
            announcements: block_on(announcements).unwrap(),
            address,
            session,
            accessibility,
            _daemon: daemon,
            _sockets: sockets,
        }
    }

    /// Tells every program that a screen reader has started.
    pub fn switch_on(&self) {
        let status = block_on(StatusProxy::new(&self.session)).unwrap();
        block_on(status.set_is_enabled(true)).unwrap();
    }

    fn proxy<'a, P: From<Proxy<'a>> + Defaults>(&self, name: &'a str, path: &'a str) -> P {
        let builder =
            proxy::Builder::new(&self.accessibility).cache_properties(CacheProperties::No);
        let builder = builder.destination(name).unwrap().path(path).unwrap();
        block_on(builder.build()).unwrap()
    }

    fn proxy_of<'a, P: From<Proxy<'a>> + Defaults>(&self, object: &'a ObjectRefOwned) -> P {
        self.proxy(object.name_as_str().unwrap(), object.path_as_str())
    }

    fn descendants(&self, parent: &AccessibleProxy) -> zbus::Result<Vec<Node>> {
        let mut nodes = Vec::new();
        for object in block_on(parent.get_children())? {
            let proxy: AccessibleProxy = self.proxy_of(&object);
            nodes.push(Node {
                role: block_on(proxy.get_role())?,
                name: block_on(proxy.name())?,
                states: block_on(proxy.get_state())?,
                object: object.clone(),
            });
            nodes.extend(self.descendants(&proxy)?);
        }
        Ok(nodes)
    }

    /// Reads every node on the desktop, and starts again if one is removed meanwhile.
    pub fn nodes(&self) -> Vec<Node> {
        eventually("the tree", || {
            self.descendants(&self.proxy(REGISTRY, ROOT)).ok()
        })
    }

    /// The heading and the texts of the game's screen, a line each, without walking the whole tree.
    pub fn screen_text(&self) -> Option<String> {
        let first_child =
            |parent: AccessibleProxy| block_on(parent.get_children()).ok()?.into_iter().next();
        let program = first_child(self.proxy(REGISTRY, ROOT))?;
        let window = first_child(self.proxy_of(&program))?;
        let screen = first_child(self.proxy_of(&window))?;
        let screen: AccessibleProxy = self.proxy_of(&screen);
        let heading = block_on(screen.name()).ok()?;
        Some(heading + "\n" + &block_on(screen.description()).ok()?)
    }

    #[track_caller]
    pub fn wait_for(&self, what: &str, matches: impl Fn(&Node) -> bool) -> Node {
        eventually(what, || self.nodes().into_iter().find(&matches))
    }

    #[track_caller]
    pub fn find(&self, role: Role, name: &str) -> Node {
        self.wait_for(name, |node| node.role == role && node.name == name)
    }

    pub fn press(&self, node: &Node) {
        let action: ActionProxy = self.proxy_of(&node.object);
        assert!(block_on(action.do_action(0)).unwrap(), "{node:?}");
    }

    pub fn focus(&self, node: &Node) {
        let component: ComponentProxy = self.proxy_of(&node.object);
        assert!(block_on(component.grab_focus()).unwrap(), "{node:?}");
    }

    /// Returns a node's centre in the window.
    pub fn centre(&self, node: &Node) -> Vec2 {
        let component: ComponentProxy = self.proxy_of(&node.object);
        let (x, y, width, height) = block_on(component.get_extents(CoordType::Window)).unwrap();
        Vec2::new((x + width / 2) as f32, (y + height / 2) as f32)
    }

    /// Waits for the game's next announcement.
    #[track_caller]
    pub fn next_announcement(&mut self) -> String {
        let mut context = Context::from_waker(Waker::noop());
        let next = || match Pin::new(&mut self.announcements).poll_next(&mut context) {
            Poll::Ready(message) => message,
            Poll::Pending => None,
        };
        let body = eventually("an announcement", next).unwrap().body();
        let event: Structure = body.deserialize().unwrap();
        let Value::Value(text) = &event.fields()[3] else {
            panic!("{event:?} has no text");
        };
        text.downcast_ref::<&str>().unwrap().to_owned()
    }
}
