//! A screen reader's side of AT-SPI, on a D-Bus session that nobody else uses.

use crate::game::Home;
use atspi::{
    CoordType, ObjectRefOwned, Role, StateSet,
    proxy::{
        accessible::AccessibleProxy,
        action::ActionProxy,
        bus::{BusProxy, StatusProxy},
        component::ComponentProxy,
    },
};
use bloom_session::Vec2;
use bloom_tests::{Owned, eventually};
use fyrox::core::futures::{FutureExt, StreamExt, executor::block_on};
use std::{
    io::{BufRead, BufReader},
    process::Stdio,
};
use tempfile::TempDir;
use zbus::{
    Connection, MessageStream, Proxy,
    connection::Builder,
    proxy::{self, CacheProperties, Defaults},
    zvariant::{Structure, Value},
};

const REGISTRY: &str = "org.a11y.atspi.Registry";
const ROOT: &str = "/org/a11y/atspi/accessible/root";
const ANNOUNCEMENTS: &str = "type='signal',member='Announcement'";

pub struct Bus {
    /// The session's, for the game.
    pub address: String,
    session: Connection,
    accessibility: Connection,
    announcements: MessageStream,
    /// The services that it starts end with it.
    _daemon: Owned,
    _sockets: TempDir,
}

/// What a reader knows of one thing.
#[derive(Debug)]
pub struct Thing {
    pub role: Role,
    pub name: String,
    pub states: StateSet,
    object: ObjectRefOwned,
}

fn connect(address: &str) -> Connection {
    block_on(Builder::address(address).unwrap().build()).unwrap()
}

impl Bus {
    pub fn start(home: &Home) -> Self {
        let sockets = TempDir::new().unwrap();
        let mut daemon = home.display.command("dbus-daemon");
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

    fn below(&self, parent: &AccessibleProxy) -> zbus::Result<Vec<Thing>> {
        let mut things = Vec::new();
        for object in block_on(parent.get_children())? {
            let proxy: AccessibleProxy = self.proxy_of(&object);
            things.push(Thing {
                role: block_on(proxy.get_role())?,
                name: block_on(proxy.name())?,
                states: block_on(proxy.get_state())?,
                object: object.clone(),
            });
            things.extend(self.below(&proxy)?);
        }
        Ok(things)
    }

    /// Everything on the desktop. Reading it fails if a part goes meanwhile, and starts again.
    pub fn things(&self) -> Vec<Thing> {
        eventually("the tree", || self.below(&self.proxy(REGISTRY, ROOT)).ok())
    }

    #[track_caller]
    pub fn until(&self, what: &str, is_it: impl Fn(&Thing) -> bool) -> Thing {
        eventually(what, || self.things().into_iter().find(&is_it))
    }

    #[track_caller]
    pub fn find(&self, role: Role, name: &str) -> Thing {
        self.until(name, |thing| thing.role == role && thing.name == name)
    }

    pub fn press(&self, thing: &Thing) {
        let action: ActionProxy = self.proxy_of(&thing.object);
        assert!(block_on(action.do_action(0)).unwrap(), "{thing:?}");
    }

    pub fn focus(&self, thing: &Thing) {
        let component: ComponentProxy = self.proxy_of(&thing.object);
        assert!(block_on(component.grab_focus()).unwrap(), "{thing:?}");
    }

    /// Its middle, in the window.
    pub fn centre(&self, thing: &Thing) -> Vec2 {
        let component: ComponentProxy = self.proxy_of(&thing.object);
        let (x, y, width, height) = block_on(component.get_extents(CoordType::Window)).unwrap();
        Vec2::new((x + width / 2) as f32, (y + height / 2) as f32)
    }

    /// The next thing that the game has asked to have said.
    #[track_caller]
    pub fn listen(&mut self) -> String {
        let next = || self.announcements.next().now_or_never()?;
        let body = eventually("an announcement", next).unwrap().body();
        let event: Structure = body.deserialize().unwrap();
        let Value::Value(text) = &event.fields()[3] else {
            panic!("{event:?} has no text");
        };
        text.downcast_ref::<&str>().unwrap().to_owned()
    }
}
