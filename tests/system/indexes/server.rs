//! A web server for one folder, on loopback, which can be made to misbehave.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::{fs, io};

/// What goes wrong with a file.
#[derive(Clone, Copy)]
pub enum Mishap {
    /// Half is sent, and then the connection closes.
    Cut,
    /// Half is sent, and then nothing.
    Stall,
    /// It has no stated length, and no end.
    Flood,
}

#[derive(Default)]
struct State {
    requests: usize,
    /// With the end of the names that it befalls.
    mishap: Option<(&'static str, Mishap)>,
    is_stopped: bool,
}

pub struct Server {
    address: SocketAddr,
    state: Arc<Mutex<State>>,
    thread: Option<JoinHandle<()>>,
}

impl Server {
    pub fn start(folder: PathBuf) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let (address, state) = (
            listener.local_addr().unwrap(),
            Arc::<Mutex<State>>::default(),
        );
        let shared = state.clone();
        let thread = thread::spawn(move || {
            for stream in listener
                .incoming()
                .take_while(|_| !shared.lock().unwrap().is_stopped)
            {
                let (folder, mut state) = (folder.clone(), shared.lock().unwrap());
                state.requests += 1;
                let mishap = state.mishap;
                thread::spawn(move || answer(stream?, &folder, mishap));
            }
        });
        Self {
            address,
            state,
            thread: Some(thread),
        }
    }

    pub fn url(&self) -> String {
        format!("http://{}/games", self.address)
    }

    pub fn requests(&self) -> usize {
        self.state.lock().unwrap().requests
    }

    pub fn suffer(&self, mishap: Option<(&'static str, Mishap)>) {
        self.state.lock().unwrap().mishap = mishap;
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.state.lock().unwrap().is_stopped = true;
        let _ = TcpStream::connect(self.address);
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

fn answer(mut stream: TcpStream, folder: &Path, mishap: Option<(&str, Mishap)>) -> io::Result<()> {
    let lines = BufReader::new(&stream).lines().map_while(Result::ok);
    let head = Vec::from_iter(lines.take_while(|it| !it.is_empty()));
    let name = head
        .first()
        .and_then(|it| it.split(' ').nth(1)?.strip_prefix("/games/"));
    let name = name
        .unwrap_or_default()
        .replace("%20", " ")
        .replace("%C3%A9", "é");
    let Ok(body) = fs::read(folder.join(&name)) else {
        return stream.write_all(b"HTTP/1.0 404 Not Found\r\n\r\n");
    };
    let mishap = mishap.filter(|it| name.ends_with(it.0)).map(|it| it.1);
    stream.write_all(b"HTTP/1.0 200 OK\r\n")?;
    if let Some(Mishap::Flood) = mishap {
        stream.write_all(b"\r\n")?;
        return io::copy(&mut io::repeat(b' '), &mut stream).map(drop);
    }
    write!(stream, "Content-Length: {}\r\n\r\n", body.len())?;
    stream.write_all(&body[..body.len() / if mishap.is_some() { 2 } else { 1 }])?;
    match mishap {
        Some(Mishap::Stall) => stream.read(&mut [0]).map(drop),
        _ => Ok(()),
    }
}
