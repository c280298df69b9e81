//! The HTTP server that Competitive Companion sends to.

use crate::companion::{self, Arrival, Batch};
use crate::text::quoted;
use anyhow::{Context, Result, anyhow, ensure};
use std::collections::HashMap;
use std::io::{self, ErrorKind, Read};
use std::net::{Ipv4Addr, Ipv6Addr, TcpListener};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;
use tiny_http::{Method, Request, Response, Server};

/// The extension sends each problem to all of these.
const PORTS: [u16; 7] = [1327, 4244, 6174, 10042, 10043, 10045, 27121];
const MOST_MEGABYTES: usize = 16;
const EXTENSIONS: [&str; 3] = [
    "chrome-extension://",
    "moz-extension://",
    "safari-web-extension://",
];

/// Waits on this computer's loopback addresses for problems from the browser.
pub struct Listener {
    port: u16,
    servers: Vec<Arc<Server>>,
}

enum Event {
    /// The channel closes when the browser has its answer.
    Arrived(Box<Arrival>, Batch, Receiver<()>),
    Refused(String),
    Failed(io::Error),
}

impl Listener {
    /// Takes this port, or else the first free one of the extension's.
    pub fn bind(port: Option<u16>) -> Result<Listener> {
        let sockets = match port {
            Some(port) => sockets(port).with_context(|| format!("cannot listen on port {port}"))?,
            None => PORTS.into_iter().find_map(|port| sockets(port).ok()).with_context(|| {
                format!("none of the ports {PORTS:?} is free. Add another in the extension's options, and name it with --port")
            })?,
        };
        let port = sockets[0].local_addr()?.port();
        let server = |socket| {
            Server::from_listener(socket, None)
                .map(Arc::new)
                .map_err(|error| anyhow!(error))
        };
        let servers = sockets.into_iter().map(server).collect::<Result<_>>()?;
        Ok(Listener { port, servers })
    }

    /// The port that it listens on.
    pub fn port(&self) -> u16 {
        self.port
    }

    /// Waits for one whole batch: a problem, or all the problems of a contest.
    ///
    /// It refuses a request from a web page, one that is not a problem in JSON, and one over 16 MB.
    /// Then `refused` gets the reason, which is safe to print, and the waiting goes on.
    pub fn receive(
        self,
        mut arrived: impl FnMut(Arrival),
        mut refused: impl FnMut(String),
    ) -> Result<()> {
        let (sender, events) = mpsc::channel();
        for server in &self.servers {
            let (server, sender) = (Arc::clone(server), sender.clone());
            thread::spawn(move || serve(&server, &sender));
        }
        let mut batches = HashMap::<String, Vec<String>>::new();
        loop {
            match events.recv()? {
                Event::Refused(reason) => refused(reason),
                Event::Failed(error) => return Err(error).context("cannot listen any longer"),
                Event::Arrived(mut arrival, batch, answered) => {
                    // Some sites have a whole contest at one address.
                    let names = batches.entry(batch.id).or_default();
                    let repeats = names.iter().filter(|name| **name == arrival.name).count();
                    names.push(arrival.name.clone());
                    if repeats > 0 {
                        arrival.name += &format!("-{}", repeats + 1);
                    }
                    _ = answered.recv_timeout(Duration::from_secs(1));
                    arrived(*arrival);
                    if names.len() as u64 >= batch.size {
                        return Ok(());
                    }
                }
            }
        }
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        self.servers.iter().for_each(|server| server.unblock());
    }
}

/// The browser may take `localhost` for IPv4 or for IPv6, so the port must be free in both.
fn sockets(port: u16) -> io::Result<Vec<TcpListener>> {
    let ipv4 = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
    match TcpListener::bind((Ipv6Addr::LOCALHOST, ipv4.local_addr()?.port())) {
        Ok(ipv6) => Ok(vec![ipv4, ipv6]),
        Err(error) if error.kind() == ErrorKind::AddrInUse => Err(error),
        // This computer has no IPv6.
        Err(_) => Ok(vec![ipv4]),
    }
}

/// Each request has its own thread, so that one that stalls stops no other.
fn serve(server: &Server, events: &Sender<Event>) {
    let error = loop {
        let events = events.clone();
        match server.recv() {
            Ok(request) => thread::spawn(move || answer(request, &events)),
            Err(error) => break error,
        };
    };
    _ = events.send(Event::Failed(error));
}

fn answer(mut request: Request, events: &Sender<Event>) {
    let (_open_until_answered, answered) = mpsc::channel();
    let (event, status) = match problem(&mut request) {
        Ok((arrival, batch)) => (Event::Arrived(Box::new(arrival), batch, answered), 200),
        Err(error) => (Event::Refused(format!("{error:#}")), 400),
    };
    // These fail only when the other side has gone.
    _ = events.send(event);
    _ = request.respond(Response::empty(status));
}

fn problem(request: &mut Request) -> Result<(Arrival, Batch)> {
    let header = |name| {
        let mut headers = request.headers().iter();
        headers
            .find(|header| header.field.equiv(name))
            .map(|header| header.value.as_str())
    };
    if let Some(origin) = header("Origin") {
        let is_extension = EXTENSIONS.iter().any(|scheme| origin.starts_with(scheme));
        ensure!(is_extension, "it came from the web page {}", quoted(origin));
    }
    let media_type = header("Content-Type").and_then(|value| value.split(';').next());
    let is_json =
        media_type.is_some_and(|name| name.trim().eq_ignore_ascii_case("application/json"));
    ensure!(
        *request.method() == Method::Post && is_json,
        "it is not a POST of JSON"
    );

    let (most, mut body) = (MOST_MEGABYTES << 20, Vec::new());
    let stated = request.body_length().unwrap_or(0);
    if stated <= most {
        let mut reader = request.as_reader().take(most as u64 + 1);
        reader
            .read_to_end(&mut body)
            .context("its body broke off")?;
    }
    ensure!(
        stated.max(body.len()) <= most,
        "it is over {MOST_MEGABYTES} MB"
    );
    companion::read(&body)
}
