//! Drops a file on a window as a file manager does, by the XDND protocol.

use bloom_tests::{Display, Window, eventually};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use std::{error::Error, path::Path};
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    ClientMessageEvent, ConnectionExt, EventMask, PropMode, SELECTION_NOTIFY_EVENT,
    SelectionNotifyEvent, WindowClass,
};
use x11rb::{CURRENT_TIME, connection::Connection, wrapper::ConnectionExt as _};

x11rb::atom_manager! {
    Atoms: AtomsCookie {
        XdndActionCopy, XdndDrop, XdndEnter, XdndFinished, XdndPosition, XdndSelection,
        UriList: b"text/uri-list",
    }
}

const VERSION: u32 = 5;

/// Returns once the window has taken the file.
pub fn drop_file(display: &Display, window: &Window, path: &Path) -> Result<(), Box<dyn Error>> {
    let (x, screen) = x11rb::connect(Some(&display.name))?;
    let (atoms, target) = (Atoms::new(&x)?.reply()?, window.id.parse()?);
    let (source, root) = (x.generate_id()?, x.setup().roots[screen].root);
    let class = WindowClass::INPUT_ONLY;
    x.create_window(
        0,
        source,
        root,
        0,
        0,
        1,
        1,
        0,
        class,
        0,
        &Default::default(),
    )?;
    x.set_selection_owner(source, atoms.XdndSelection, CURRENT_TIME)?;
    let send = |kind, [a, b, c, d]: [u32; 4]| {
        let message = ClientMessageEvent::new(32, target, kind, [source, a, b, c, d]);
        x.send_event(false, target, EventMask::NO_EVENT, message)?
            .check()
    };
    let next_event = || x.poll_for_event().unwrap();

    send(atoms.XdndEnter, [VERSION << 24, atoms.UriList, 0, 0])?;
    send(
        atoms.XdndPosition,
        [0, 0, CURRENT_TIME, atoms.XdndActionCopy],
    )?;
    let request = eventually("the window to ask for the file", || match next_event()? {
        Event::SelectionRequest(request) => Some(request),
        _ => None,
    });
    let uri = format!(
        "file://{}\r\n",
        utf8_percent_encode(path.to_str().unwrap(), NON_ALPHANUMERIC)
    );
    x.change_property8(
        PropMode::REPLACE,
        target,
        request.property,
        request.target,
        uri.as_bytes(),
    )?;
    let answer = SelectionNotifyEvent {
        response_type: SELECTION_NOTIFY_EVENT,
        sequence: 0,
        time: request.time,
        requestor: target,
        selection: request.selection,
        target: request.target,
        property: request.property,
    };
    x.send_event(false, target, EventMask::NO_EVENT, answer)?;
    send(atoms.XdndDrop, [0, CURRENT_TIME, 0, 0])?;
    eventually("the window to take the file", || match next_event()? {
        Event::ClientMessage(it) if it.type_ == atoms.XdndFinished => Some(()),
        _ => None,
    });
    Ok(())
}
