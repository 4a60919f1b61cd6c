//! A screen reader of a test's own, which knows a window only over AT-SPI.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::rc::Rc;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use atspi::{Role, State, StateSet};
use iced::futures::executor::{block_on, block_on_stream};
use zbus::export::serde::Serialize;
use zbus::zvariant::{DynamicType, OwnedObjectPath, Structure, Value};
use zbus::{Connection, Message, MessageStream};

use super::Display;
use crate::support::{User, Window, wait_for};

/// A session's bus that starts no service by itself.
const CONFIGURATION: &str = r#"<busconfig>
    <type>session</type>
    <listen>unix:tmpdir=/tmp</listen>
    <policy context="default">
        <allow send_destination="*"/> <allow receive_sender="*"/> <allow own="*"/>
    </policy>
</busconfig>"#;
const ROOT: &str = "/org/a11y/atspi/accessible/root";

/// A bus's name for a program, and the path of an object in it.
type Address = (String, OwnedObjectPath);
/// An object, its program, its parent, its place there, how many children it has, its interfaces,
/// name, role, description and states.
#[rustfmt::skip]
type Cached = (Address, Address, Address, i32, i32, Vec<String>, String, Role, String, StateSet);

pub struct Reader {
    bus: Connection,
    session: Connection,
    address: String,
    announcements: mpsc::Receiver<String>,
    display: Rc<Display>,
    _services: [Service; 2],
}

/// Anything that a reader finds in a window.
#[derive(Clone, Debug)]
pub struct Control {
    pub role: Role,
    pub name: String,
    pub description: String,
    pub states: StateSet,
    address: Address,
}

struct Service(Child);

impl Drop for Service {
    fn drop(&mut self) {
        // Asked politely, it removes its socket and ends what it has started.
        let _ = Command::new("kill").arg(self.0.id().to_string()).status();
        let _ = self.0.wait();
    }
}

fn connect(address: &str) -> Connection {
    block_on(zbus::connection::Builder::address(address).unwrap().build()).unwrap()
}

/// Calls `method`, which is named with its interface.
fn call(
    bus: &Connection,
    (program, path): (&str, &str),
    method: &str,
    arguments: &(impl Serialize + DynamicType),
) -> zbus::Result<Message> {
    let (interface, method) = method.rsplit_once('.').unwrap();
    block_on(bus.call_method(Some(program), path, Some(interface), method, arguments))
}

impl Reader {
    /// Starts a session's bus, AT-SPI on it, and a display.
    pub fn start(user: &User) -> Self {
        let display = Display::start();
        user.write("bus.conf", CONFIGURATION);
        let daemon = Command::new("dbus-daemon")
            .args(["--print-address", "--config-file"])
            .arg(user.path("bus.conf"))
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn();
        let mut daemon = Service(daemon.expect("D-Bus is not installed; tests/run installs it"));
        let mut lines = BufReader::new(daemon.0.stdout.take().unwrap()).lines();
        let address = lines.next().unwrap().unwrap();
        let launcher = Command::new("/usr/libexec/at-spi-bus-launcher")
            .arg("--launch-immediately")
            .env_clear()
            .envs([
                ("DBUS_SESSION_BUS_ADDRESS", &address),
                ("DISPLAY", &display.name),
            ])
            .env("GSETTINGS_BACKEND", "memory")
            .env("XDG_RUNTIME_DIR", display.screen.path())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn();
        let launcher = Service(launcher.expect("AT-SPI is not installed; tests/run installs it"));

        let session = connect(&address);
        let reply = wait_for("AT-SPI's bus", || {
            let launcher = ("org.a11y.Bus", "/org/a11y/bus");
            call(&session, launcher, "org.a11y.Bus.GetAddress", &()).ok()
        });
        let bus = connect(&reply.body().deserialize::<String>().unwrap());
        let reader = Self {
            announcements: overhear(&bus),
            bus,
            session,
            address,
            display,
            _services: [launcher, daemon],
        };
        reader.switch(true);
        reader
    }

    /// Tells the desktop's programs whether a reader is running.
    pub fn switch(&self, is_on: bool) {
        let setting = ("org.a11y.Status", "IsEnabled", Value::from(is_on));
        let set = "org.freedesktop.DBus.Properties.Set";
        call(
            &self.session,
            ("org.a11y.Bus", "/org/a11y/bus"),
            set,
            &setting,
        )
        .unwrap();
    }

    /// Opens the window that this reads. There can be one at a time.
    pub fn open(&self, user: &User, arguments: &[&str]) -> Window {
        let mut command = user.command(arguments);
        command.env("DBUS_SESSION_BUS_ADDRESS", &self.address);
        command.env_remove("AT_SPI_BUS_ADDRESS");
        Window::start(self.display.clone(), user, command)
    }

    /// All that is in the window, in reading order.
    pub fn controls(&self) -> Vec<Control> {
        let cached = || -> Option<Vec<Cached>> {
            let desktop = ("org.a11y.atspi.Registry", ROOT);
            let programs = call(
                &self.bus,
                desktop,
                "org.a11y.atspi.Accessible.GetChildren",
                &(),
            );
            let programs: Vec<Address> = programs.ok()?.body().deserialize().unwrap();
            let cache = (programs.last()?.0.as_str(), "/org/a11y/atspi/cache");
            let items = call(&self.bus, cache, "org.a11y.atspi.Cache.GetItems", &());
            Some(items.ok()?.body().deserialize().unwrap())
        };
        let mut cached = cached().unwrap_or_default();
        cached.sort_by_key(|it| it.3);
        under(ROOT, &cached)
    }

    /// Every name and description in the window, which includes all of its plain text.
    pub fn names(&self) -> Vec<String> {
        let controls = self.controls().into_iter();
        let names = controls.flat_map(|it| [it.name, it.description]);
        names.filter(|it| !it.is_empty()).collect()
    }

    /// Waits for the first control that `fits`.
    #[track_caller]
    pub fn wait_for(&self, what: &str, fits: impl Fn(&Control) -> bool) -> Control {
        wait_for(what, || self.controls().into_iter().find(&fits))
    }

    /// Waits for a control whose name starts with `name`.
    #[track_caller]
    pub fn find(&self, role: Role, name: &str) -> Control {
        self.wait_for(name, |it| it.role == role && it.name.starts_with(name))
    }

    /// Waits until the focus is on something with `part` in its name.
    #[track_caller]
    pub fn wait_for_focus(&self, part: &str) -> Control {
        let what = format!("the focus on `{part}`");
        self.wait_for(&what, |it| it.is(State::Focused) && it.name.contains(part))
    }

    /// Waits for an announcement with `part` in it, and forgets those before it.
    #[track_caller]
    pub fn hear(&self, part: &str) -> String {
        let mut passed = Vec::new();
        while let Ok(words) = self.announcements.recv_timeout(Duration::from_secs(60)) {
            if words.contains(part) {
                return words;
            }
            passed.push(words);
        }
        panic!("`{part}` was not among {passed:?}");
    }

    pub fn click(&self, control: &Control) {
        self.ask(control, "org.a11y.atspi.Action.DoAction", &0);
    }

    pub fn focus(&self, control: &Control) {
        self.ask(control, "org.a11y.atspi.Component.GrabFocus", &());
    }

    pub fn set_text(&self, field: &Control, text: &str) {
        self.ask(field, "org.a11y.atspi.EditableText.SetTextContents", &text);
    }

    pub fn text(&self, field: &Control) -> String {
        let reply = self.ask(field, "org.a11y.atspi.Text.GetText", &(0, -1));
        reply.body().deserialize().unwrap()
    }

    pub fn set_value(&self, slider: &Control, value: f64) {
        let setting = ("org.a11y.atspi.Value", "CurrentValue", Value::from(value));
        self.ask(slider, "org.freedesktop.DBus.Properties.Set", &setting);
    }

    /// The pixel in the window that is in its middle.
    pub fn middle(&self, control: &Control) -> (i32, i32) {
        let reply = self.ask(control, "org.a11y.atspi.Component.GetExtents", &1_u32);
        let (x, y, width, height): (i32, i32, i32, i32) = reply.body().deserialize().unwrap();
        (x + width / 2, y + height / 2)
    }

    fn ask(&self, of: &Control, method: &str, with: &(impl Serialize + DynamicType)) -> Message {
        let address = (of.address.0.as_str(), of.address.1.as_str());
        // An object is in the tree a moment before it answers.
        wait_for(method, || call(&self.bus, address, method, with).ok())
    }
}

impl Drop for Reader {
    fn drop(&mut self) {
        if thread::panicking() {
            eprintln!(
                "announced: {:?}",
                Vec::from_iter(self.announcements.try_iter())
            );
        }
    }
}

impl Control {
    pub fn is(&self, state: State) -> bool {
        self.states.contains(state)
    }
}

fn under(parent: &str, cached: &[Cached]) -> Vec<Control> {
    let is_child = |it: &&Cached| it.2.1.as_str() == parent && it.0.1.as_str() != ROOT;
    let family = cached.iter().filter(is_child).flat_map(|it| {
        let (address, .., name, role, description, states) = it.clone();
        let rest = under(address.1.as_str(), cached);
        let control = Control {
            role,
            name,
            description,
            states,
            address,
        };
        [control].into_iter().chain(rest)
    });
    family.collect()
}

/// The words of each announcement that is sent on `bus` from now on.
fn overhear(bus: &Connection) -> mpsc::Receiver<String> {
    let rule = "type='signal',interface='org.a11y.atspi.Event.Object',member='Announcement'";
    let events = block_on(MessageStream::for_match_rule(rule, bus, None)).unwrap();
    let (heard, announcements) = mpsc::channel();
    thread::spawn(move || {
        for event in block_on_stream(events).map_while(Result::ok) {
            let body = event.body();
            let fields = body.deserialize::<Structure>().unwrap().into_fields();
            let _ = heard.send(fields[3].downcast_ref::<String>().unwrap());
        }
    });
    announcements
}
